"""A year of activity, as weeks of days."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

WEEKS = 53
SHADES = 4
QUIETEST_PEAK = 4  # so that a single attempt is never drawn as the busiest of days


class Cell(NamedTuple):
    day: date
    week: int
    attempts: int
    shade: int


@dataclass(frozen=True)
class HeatMap:
    cells: list[Cell]

    @property
    def active(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.attempts]

    def months(self) -> list[tuple[date, int, int]]:
        """Each month that had attempts, with its active days and its attempts."""
        days: Counter[date] = Counter()
        attempts: Counter[date] = Counter()
        for cell in self.active:
            month = cell.day.replace(day=1)
            days[month] += 1
            attempts[month] += cell.attempts
        return [(month, days[month], attempts[month]) for month in days]


def heat_map(attempts: Mapping[date, int], today: date) -> HeatMap:
    """From a Monday a year ago to today."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    days = [first + timedelta(days=n) for n in range((today - first).days + 1)]
    counts = [attempts.get(day, 0) for day in days]
    peak = max(QUIETEST_PEAK, *counts)
    return HeatMap(
        [
            Cell(day, n // 7, count, math.ceil(SHADES * count / peak))
            for n, (day, count) in enumerate(zip(days, counts, strict=True))
        ]
    )
