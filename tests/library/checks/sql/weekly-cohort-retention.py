import sqlite3
from pathlib import Path

db = sqlite3.connect(":memory:")
db.execute("CREATE TABLE events(user_id, week_no)")
weeks = {1: [10, 10, 11, 12, 12], 2: [12, 10], 3: [10, 18, 19], 4: [11]}
db.executemany("INSERT INTO events VALUES (?, ?)", [(u, w) for u in weeks for w in weeks[u]])
assert db.execute(Path("snippet.sql").read_text()).fetchall() == [
    (10, 0, 3, 100),
    (10, 1, 1, 33),
    (10, 2, 2, 67),
    (10, 8, 1, 33),
    (11, 0, 1, 100),
]
