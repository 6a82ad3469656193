from snippet import as_row

assert as_row({"u": {"tags": ["ab", {"x": None}]}}) == {"u.tags.0": "ab", "u.tags.1.x": None}
assert as_row({"a": [], "b": {}}) == {}
assert as_row({"a": {"b": 1}, "a.b": 2}) == {"a.b": 2}

cycle = []
cycle.append(cycle)
try:
    as_row(cycle)
except RecursionError:
    pass
else:
    raise AssertionError("a cycle was flattened")
