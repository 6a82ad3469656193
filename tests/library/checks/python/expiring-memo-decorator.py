from contextlib import suppress

from snippet import steady

now = 0
calls = []
cached = steady(10, clock=lambda: now)


@cached
def record(x):
    calls.append(now)
    if x == "bad":
        raise ValueError(x)


@cached
def echo(x=None, page=None):
    return x or page


for moment in (0, 6, 10, 19):
    now = moment
    assert record(1) is None
assert calls == [0, 10]
assert echo(1) == 1

record.reset()
record(1)
for _ in range(2):
    with suppress(ValueError):
        record("bad")
assert len(calls) == 5

# The planted bug: the second call should return 2.
assert echo(page=1) == 1
assert echo(page=2) == 1
