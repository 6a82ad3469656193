import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE staff(id, name);
    CREATE TABLE requirements(role, course);
    CREATE TABLE certificates(staff_id, course, expires_on);
    INSERT INTO staff VALUES (1, 'renewed'), (2, 'lapsed'), (3, 'half'), (4, 'extra');
    INSERT INTO requirements VALUES ('driver', 'a'), ('driver', 'b'), ('cook', 'z');
    INSERT INTO certificates VALUES (1, 'a', 1), (1, 'a', 10), (1, 'b', 20), (1, 'b', 30),
        (2, 'a', 9), (2, 'b', 20), (3, 'a', 20), (3, 'a', 30),
        (4, 'a', NULL), (4, 'b', NULL), (4, 'c', NULL);
""")


def names(role):
    return [name for _, name in db.execute(query, {"role": role, "today": 10})]


assert names("driver") == ["extra", "renewed"]
assert names("unknown") == ["extra", "half", "lapsed", "renewed"]
