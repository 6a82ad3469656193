import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE customers(id, name);
    CREATE TABLE orders(id, customer_id, total, status);
    INSERT INTO customers VALUES (1, 'Zoe'), (2, 'Amy'), (3, 'Unpaid');
    INSERT INTO orders VALUES (4, 1, 100, 'paid'), (3, 1, 100, 'paid'), (2, 1, 100, 'paid'),
        (1, 1, 100, 'paid'), (5, 2, 10, 'paid'), (6, 2, 20, 'paid'), (7, 2, 99, 'open'),
        (8, 3, 50, 'open');
""")
amy = [("Amy", 6, 20), ("Amy", 5, 10)]
assert db.execute(query).fetchall() == amy + [("Zoe", n, 100) for n in (1, 2, 3)]
with_rank = query.replace("ROW_NUMBER", "RANK").replace("total DESC, id", "total DESC")
assert len(db.execute(with_rank).fetchall()) == 6
