import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
values = {"campaign": 1, "embargoed": "XX"}
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE contacts(email, country);
    CREATE TABLE optouts(email, campaign_id);
    CREATE TABLE deliveries(email NOT NULL, outcome);
    INSERT INTO contacts VALUES ('fine', 'FR'), ('fine', 'DE'), ('this', 'FR'), ('other', 'FR'),
        ('all', 'FR'), ('two', 'FR'), ('three', 'FR'), ('embargo', 'XX'), ('unknown', NULL);
    INSERT INTO optouts VALUES ('this', 1), ('other', 2), ('all', NULL), (NULL, 1);
    INSERT INTO deliveries VALUES ('two', 'bounced'), ('two', 'bounced'), ('two', 'sent'),
        ('three', 'bounced'), ('three', 'sent'), ('three', 'bounced'), ('three', 'bounced'),
        ('three', 'sent');
""")
assert sorted(db.execute(query, values)) == [("fine",), ("other",), ("two",)]
assert db.execute(query.replace("o.email IS NOT NULL", "TRUE"), values).fetchall() == []
