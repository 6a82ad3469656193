import sqlite3
from pathlib import Path

db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE tickets(team, status, created_at);
    INSERT INTO tickets VALUES ('web', 'open', 5), ('web', 'open', 6), ('web', 'waiting', 6),
        ('web', 'closed', 6), (NULL, NULL, 7), (NULL, 'spam', 7), ('idle', 'open', 4);
""")
web, unassigned = db.execute(Path("snippet.sql").read_text(), {"since": 5})
assert (*web[:3], web[4]) == ("web", 2, 1, 4)
assert unassigned == ("unassigned", 0, 0, 0, 2)

# The planted bug: the team has one closed ticket.
assert web[3] == 2
