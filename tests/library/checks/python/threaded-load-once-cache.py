import threading
from concurrent.futures import Future, ThreadPoolExecutor

import snippet

waiting = threading.Semaphore(0)
calls = []


class WatchedFuture(Future):
    def result(self, timeout=None):
        waiting.release()
        return super().result(10)


snippet.Future = WatchedFuture


def load(key):
    """Finish only once both other callers are waiting, so that the calls truly overlap."""
    calls.append(key)
    if calls.count(key) == 1:
        assert waiting.acquire(timeout=10)
        assert waiting.acquire(timeout=10)
        if key == "flaky":
            raise OSError(key)


def three_callers(key):
    while waiting.acquire(blocking=False):
        pass
    with ThreadPoolExecutor(3) as pool:
        return [pool.submit(shelf.get, key) for _ in range(3)]


shelf = snippet.Shelf(load)
assert [call.result() for call in three_callers("good")] == [None] * 3
assert shelf.get("good") is None
assert [type(call.exception()) for call in three_callers("flaky")] == [OSError] * 3
assert shelf.get("flaky") is None
assert calls == ["good", "flaky", "flaky"]

snippet.Future = Future
nested = snippet.Shelf(lambda key: nested.get("inner") if key != "inner" else 7)
assert nested.get("outer") == 7

circular = snippet.Shelf(lambda key: circular.get(key))
stuck = threading.Thread(target=circular.get, args=["self"], daemon=True)
stuck.start()
stuck.join(0.05)
assert stuck.is_alive()
