"""Serving answers one at a time, in the order they came."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from grading.judge import JudgeBusyError

MAX_WAITING = 24


class Turns:
    """One answer keeps every core busy, so taking turns costs nothing and bounds the memory."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._issued = self._served = 0

    @property
    def waiting(self) -> int:
        """How many stand behind the one being served."""
        return max(0, self._issued - self._served - 1)

    @contextmanager
    def take(self, patient: bool) -> Iterator[None]:
        with self._changed:
            if not patient and self.waiting > MAX_WAITING:
                raise JudgeBusyError(f"The judge is busy: {self.waiting} answers are waiting.")
            ticket = self._issued
            self._issued += 1
            self._changed.wait_for(lambda: self._served == ticket)
        try:
            yield
        finally:
            with self._changed:
                self._served += 1
                self._changed.notify_all()
