import sqlite3
from pathlib import Path

db = sqlite3.connect(":memory:")
db.execute("CREATE TABLE visits(member_id, day_no)")
days = {1: [6, 4, 5, 5, 9, 10, 11, 12], 2: [1, 2, 4, 5], 3: [3, 3, 3]}
db.executemany("INSERT INTO visits VALUES (?, ?)", [(m, d) for m in days for d in days[m]])
rows = db.execute(Path("snippet.sql").read_text()).fetchall()
assert rows == [(1, 9, 12, 4), (1, 4, 6, 3)]
