"""Streaks: runs of calendar days. Which day a moment falls on is the caller's business."""

from calendar import SUNDAY
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from itertools import pairwise


class Days:
    """The days on which a learner practised, as `date.toordinal` numbers them."""

    def __init__(self, ordinals: Iterable[int] = ()) -> None:
        self.ordinals = frozenset(ordinals)

    def __len__(self) -> int:
        return len(self.ordinals)

    def __contains__(self, day: date) -> bool:
        return day.toordinal() in self.ordinals

    def plus(self, day: date) -> "Days":
        return self if day in self else Days(self.ordinals | {day.toordinal()})

    def minus(self, day: date) -> "Days":
        return Days(self.ordinals - {day.toordinal()})

    def streak(self, today: date) -> int:
        """A streak that reached yesterday is alive until today is over."""
        return self._run_ending(today.toordinal()) or self._run_ending(today.toordinal() - 1)

    @cached_property
    def best_streak(self) -> int:
        ends = (day for day in self.ordinals if day + 1 not in self.ordinals)
        return max(map(self._run_ending, ends), default=0)

    @cached_property
    def longest_break(self) -> int:
        """The most days away that the learner has come back from."""
        return max((b - a - 1 for a, b in pairwise(sorted(self.ordinals))), default=0)

    @cached_property
    def full_weekends(self) -> int:
        sundays = (day for day in self.ordinals if date.fromordinal(day).weekday() == SUNDAY)
        return sum(sunday - 1 in self.ordinals for sunday in sundays)

    def _run_ending(self, day: int) -> int:
        length = 0
        while day - length in self.ordinals:
            length += 1
        return length
