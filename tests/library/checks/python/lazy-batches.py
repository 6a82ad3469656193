from itertools import count

from snippet import portions

assert list(portions(range(7), 3)) == [[0, 1, 2], [3, 4, 5], [6]]
assert list(portions([1, 2], 1)) == [[1], [2]]
assert list(portions([], 3)) == []

endless = count()
assert next(portions(endless, 2)) == [0, 1]
assert next(endless) == 2

refused = portions([1], 0)
try:
    next(refused)
except ValueError:
    pass
else:
    raise AssertionError("a size of 0 was accepted")
