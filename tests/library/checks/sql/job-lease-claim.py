import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE jobs(id, state, priority, run_at, held_by, held_until, tries DEFAULT 0, payload);
    INSERT INTO jobs(id, state, priority, run_at, payload) VALUES
        (1, 'queued', 1, 0, 'low'), (2, 'queued', 5, 10, 'high'),
        (3, 'queued', 9, 99999, 'later'), (4, 'done', 9, 0, 'done');
""")


def claim(now, sql=query):
    return db.execute(sql, {"worker": "w", "now": now}).fetchall()


def job():
    return db.execute("SELECT state, held_until FROM jobs WHERE id = 2").fetchone()


assert claim(10) == [(2, "high", 1)]
assert job() == ("running", 70)

# A racing worker whose subquery chose the same row is stopped by the outer test.
stale_choice = query[: query.index("SELECT id")] + "2" + query.partition("LIMIT 1")[2]
assert claim(10, stale_choice) == []

assert claim(10) == [(1, "low", 1)]
assert claim(70) == []
db.execute("DELETE FROM jobs WHERE id = 1")
for attempt in range(2, 6):
    now = job()[1] + 1
    assert claim(now) == [(2, "high", attempt)]
    assert job()[1] == now + 60 * attempt
assert claim(9000) == []
assert job()[0] == "running"
