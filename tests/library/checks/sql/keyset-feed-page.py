import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE posts(id, channel_id, title, published_at, deleted_at);
    INSERT INTO posts VALUES (1, 1, '', 30, NULL), (2, 1, '', 20, NULL), (3, 1, '', 20, NULL),
        (4, 1, '', 10, NULL), (5, 1, '', 25, 26), (6, 2, '', 25, NULL);
""")


def page(mark_at=None, mark_id=None):
    values = {"channel": 1, "size": 2, "mark_at": mark_at, "mark_id": mark_id}
    return [row[0] for row in db.execute(query, values)]


assert page() == [1, 3, 2]
assert page(20, 3) == [2, 4]
db.execute("INSERT INTO posts VALUES (7, 1, '', 40, NULL)")
db.execute("DELETE FROM posts WHERE id = 3")
assert page(20, 3) == [2, 4]
