import sqlite3
from pathlib import Path

db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE invoices(region, month, status, cents);
    INSERT INTO invoices VALUES ('west', '2024-01', 'paid', 100),
        ('east', '2024-01', 'paid', 100), ('east', '2024-01', 'paid', 200),
        ('east', '2024-02', 'draft', 900), ('east', '2024-03', 'paid', 400),
        ('east', '2024-04', 'paid', 0), ('east', '2024-05', 'paid', 50);
""")
*east, west = db.execute(Path("snippet.sql").read_text())
assert east == [
    ("east", "2024-01", 300, None),
    ("east", "2024-03", 400, 33.3),
    ("east", "2024-04", 0, -100.0),
    ("east", "2024-05", 50, None),
]

# The planted bug: the west's first month is measured against the east's last.
assert west == ("west", "2024-01", 100, 100.0)
