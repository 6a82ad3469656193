from snippet import digest

rows = digest(
    [
        ("/z", 200, 10),
        ("/z", 399, 30),
        ("/z", 400, 900),
        ("/a", 200, 20),
        ("/down", 500, 5),
        ("/m", 200, 50),
    ]
)
assert [(row["path"], row["mean"]) for row in rows] == [("/m", 50), ("/z", 20), ("/a", 20)]
assert digest([]) == []

# The planted bug: the slowest accepted request to /z took 30 ms.
assert rows[1]["slowest"] == 10
