import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE customers(id, name, created_at, closed_at);
    CREATE TABLE orders(id, customer_id, placed_at);
    INSERT INTO customers VALUES (2, 'never', 5, NULL), (1, 'old orders', 5, NULL),
        (3, 'on the date', 1, NULL), (4, 'closed', 1, 9), (5, 'oldest', 0, NULL);
    INSERT INTO orders VALUES (1, 1, 8), (2, 1, 9), (3, 3, 10), (4, 3, 2);
""")


def ids(sql):
    return [row[0] for row in db.execute(sql, {"since": 10})]


assert ids(query) == [5, 1, 2]
assert (
    ids(query.replace("AND o.placed_at", "WHERE o.placed_at").replace("WHERE o.id", "AND o.id"))
    == []
)
db.executemany("INSERT INTO customers VALUES (?, '', 7, NULL)", [(n,) for n in range(10, 200)])
assert len(ids(query)) == 100
