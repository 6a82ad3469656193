import sqlite3
from pathlib import Path

db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE lots(id, sku, received_on, qty, unit_cost);
    CREATE TABLE sales(id, sku, sold_on, qty);
    INSERT INTO lots VALUES (2, 'a', 1, 10, 1), (1, 'a', 2, 5, 100), (3, 'b', 9, 2, 7);
    INSERT INTO sales VALUES (1, 'a', 3, 4), (2, 'a', 3, 8), (3, 'a', 4, 5), (4, 'a', 5, 2),
        (5, 'b', 1, 2), (6, 'b', 2, 1);
""")
assert db.execute(Path("snippet.sql").read_text()).fetchall() == [
    (1, 4, 0),
    (2, 206, 0),
    (3, 300, 2),
    (4, 0, 2),
    (5, 14, 0),
    (6, 0, 1),
]
