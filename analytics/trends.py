"""Whether scores are moving. A difference that chance would explain is not a trend."""

import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from statistics import fmean, variance

from grading.rounding import round_half_up

FEWEST_VALUES = 10
SMALLEST_CHANGE = 5
# At this many standard errors, about one run in twenty of unchanging skill is called a trend.
STANDARD_ERRORS = 2.1


class Trend(StrEnum):
    RISING = "rising"
    FALLING = "falling"
    STEADY = "steady"
    UNKNOWN = "unknown"

    @property
    def label(self) -> str:
        return "too little data" if self is Trend.UNKNOWN else self.value


def mean(values: Iterable[float]) -> int:
    return round_half_up(fmean(values))


def halves(values: Sequence[float]) -> tuple[Sequence[float], Sequence[float]]:
    middle = len(values) // 2
    return values[:middle], values[middle:]


def trend(values: Sequence[float]) -> Trend:
    """The later half of some values, given oldest first, against the earlier half."""
    return trend_between(*halves(values))


def trend_between(earlier: Sequence[float], later: Sequence[float]) -> Trend:
    if min(len(earlier), len(later)) < FEWEST_VALUES // 2:
        return Trend.UNKNOWN
    change = fmean(later) - fmean(earlier)
    error = math.sqrt(variance(earlier) / len(earlier) + variance(later) / len(later))
    if abs(change) < max(SMALLEST_CHANGE, STANDARD_ERRORS * error):
        return Trend.STEADY
    return Trend.RISING if change > 0 else Trend.FALLING
