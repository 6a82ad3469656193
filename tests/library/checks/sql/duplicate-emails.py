import sqlite3
from pathlib import Path

db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE accounts(id, email);
    INSERT INTO accounts VALUES (3, 'Zed@x'), (2, ' zed@x '), (4, 'zed@x'), (5, 'z ed@x'),
        (6, NULL), (7, NULL), (8, ''), (9, '  '), (10, 'a@x'), (11, 'A@X');
""")
rows = db.execute(Path("snippet.sql").read_text()).fetchall()
assert rows == [("zed@x", 3, 2), ("", 2, 8), ("a@x", 2, 10)]
