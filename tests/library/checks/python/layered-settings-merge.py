from copy import deepcopy

from snippet import resolve

base = {"db": {"host": "a", "opts": {"x": 1, "y": 2}}, "l": [1, 2], "n": 5, "k": [0], "g": 1}
patch = {"db": {"opts": {"x": 0}}, "l": [3], "n": {"m": 1}, "g": None, "new": False}
before = deepcopy((base, patch))

result = resolve(base, patch)
assert result == {
    "db": {"host": "a", "opts": {"x": 0, "y": 2}},
    "l": [3],
    "n": {"m": 1},
    "k": [0],
    "new": False,
}
result["l"].append(9)
result["k"].append(9)
assert (base, patch) == before
