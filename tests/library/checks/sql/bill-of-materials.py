import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
order = {"product": "bike", "batch": 5}
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE links(parent_id, child_id, qty);
    CREATE TABLE stock(part_id PRIMARY KEY, on_hand);
    INSERT INTO links VALUES ('bike', 'wheel', 2), ('bike', 'bolt', 4), ('bike', 'seat', 1),
        ('wheel', 'bolt', 2), ('wheel', 'hub', 1), ('hub', 'ball', 9);
    INSERT INTO stock VALUES ('bolt', 15), ('wheel', 10), ('seat', 5);
""")
assert db.execute(query, order).fetchall() == [("ball", 90), ("bolt", 25)]
assert dict(db.execute(query.replace("UNION ALL", "UNION"), order))["bolt"] == 5

db.execute("INSERT INTO links VALUES ('hub', 'wheel', 1)")
db.set_progress_handler(lambda: True, 200_000)
try:
    db.execute(query, order).fetchall()
except sqlite3.OperationalError as error:
    assert "interrupted" in str(error)
else:
    raise AssertionError("the walk ended despite a cycle")
