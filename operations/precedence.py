"""Which of a process's threads uses the database next."""

import threading
from contextvars import ContextVar

# When the POST that this thread serves arrived, by the monotonic clock. Otherwise 0.
posted_at: ContextVar[float] = ContextVar("posted_at", default=0)


class Gate:
    """A semaphore that lets the oldest request in first, and what is no POST before any.

    A submission comes back to it many times. Served in plain order, a burst would move in step:
    all would compute, and then all would wait for the provider with the processor idle.
    """

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: dict[threading.Event, float] = {}
        self._lock = threading.Lock()

    def enter(self, timeout: float) -> bool:
        """Whether a place was had in time. Only then must the caller `leave`."""
        with self._lock:
            if self._free:
                self._free -= 1
                return True
            admitted = threading.Event()
            self._waiting[admitted] = posted_at.get()
        admitted.wait(timeout)
        with self._lock:
            self._waiting.pop(admitted, None)
            return admitted.is_set()

    def leave(self) -> None:
        with self._lock:
            if self._waiting:
                first = min(self._waiting, key=self._waiting.__getitem__)
                del self._waiting[first]
                first.set()
            else:
                self._free += 1


class Place:
    """One connection's place at a gate. Giving up one that it does not hold does nothing."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._held = False

    def take(self, timeout: float) -> None:
        """After the timeout the caller goes ahead without one: the gate only sets an order."""
        self._held = self._gate.enter(timeout)

    def give_up(self) -> None:
        if self._held:
            self._held = False
            self._gate.leave()
