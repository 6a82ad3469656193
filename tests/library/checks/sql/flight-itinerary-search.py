import sqlite3
from pathlib import Path

query = Path("snippet.sql").read_text()


def routes(legs, target):
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE legs(src, dst, departs, arrives, fare)")
    db.executemany("INSERT INTO legs VALUES (?, ?, ?, ?, ?)", legs)
    return [row[:2] for row in db.execute(query, {"origin": "A", "target": target})]


def chain(*places):
    return [(places[i], places[i + 1], i * 100, i * 100 + 10, 1) for i in range(len(places) - 1)]


network = [
    ("A", "Z", 0, 900, 100),
    ("A", "Z", 0, 50, 300),
    ("A", "Z", 0, 40, 400),
    ("A", "B", 0, 60, 40),
    ("B", "Z", 104, 200, 1),
    ("B", "Z", 105, 200, 60),
]
assert routes(network, "Z") == [("/A/Z/", 100), ("/A/B/Z/", 100), ("/A/Z/", 300)]
assert routes(chain(*"ABCDEF"), "E") == [("/A/B/C/D/E/", 4)]
assert routes(chain(*"ABCDEF"), "F") == []
assert routes(chain(*"ABAZ"), "Z") == [("/A/Z/", 1)]
assert routes(chain("A", "BC", "B"), "B") == [("/A/BC/B/", 2)]
assert routes(chain("A", "BC", "B_"), "B_") == []
