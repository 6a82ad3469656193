import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()
db = sqlite3.connect(":memory:")
db.execute("CREATE TABLE page_stats(page, day, views, first_referrer, last_referrer)")


def hit(day, referrer):
    return db.execute(query, {"page": "/", "day": day, "hits": 3, "referrer": referrer}).fetchall()


try:
    hit(1, "a")
except sqlite3.OperationalError:
    db.execute("CREATE UNIQUE INDEX one_per_day ON page_stats(page, day)")
else:
    raise AssertionError("it ran without a unique constraint")

assert [hit(1, "a"), hit(1, "a"), hit(1, "b"), hit(1, None)] == [[(3,)], [(6,)], [(9,)], [(12,)]]
assert hit(2, "c") == [(3,)]
rows = db.execute("SELECT * FROM page_stats ORDER BY day").fetchall()
assert rows == [("/", 1, 12, "a", "b"), ("/", 2, 3, "c", "c")]
