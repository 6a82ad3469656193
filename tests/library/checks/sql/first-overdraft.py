import sqlite3
from pathlib import Path

db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE entries(id, account_id, posted_on, kind, cents);
    INSERT INTO entries VALUES
        (9, 'a', 1, 'credit', 100), (1, 'a', 2, 'debit', 40), (2, 'a', 3, 'debit', 90),
        (3, 'a', 4, 'debit', 500), (4, 'a', 5, 'refund', 900),
        (5, 'zero', 1, 'refund', 10), (6, 'zero', 2, 'debit', 10),
        (8, 'tie', 1, 'credit', 50), (7, 'tie', 1, 'debit', 20);
""")
assert sorted(db.execute(Path("snippet.sql").read_text())) == [("a", 3, 30), ("tie", 1, 20)]
