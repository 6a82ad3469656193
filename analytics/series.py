"""An attempt as numbers. Each belongs to a named series, such as `depth` or `tag:loops`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from grading.scoring import AXES

TOTAL = "total"
READING = "reading"  # seconds to the first attempt
LENGTH = "length"  # characters in the answer
REVISION = "revision"  # the total, for an attempt that was not its exercise's first

# Prefixes. A tag holds its own score, a kind the percentage noticed, and the rest the total.
TAG = "tag:"
KIND = "kind:"
LANGUAGE = "language:"
DIFFICULTY = "difficulty:"
JUDGE = "judge:"

# Past this, the exercise was left open and not being read.
LONGEST_READING_SECONDS = 30 * 60

Values = dict[str, int]


@dataclass(frozen=True)
class Sample:
    """One counted attempt."""

    at: datetime
    values: Values

    @property
    def judge(self) -> str:
        return next(iter(named(JUDGE, self.values)))


@cache
def is_score(series: str) -> bool:
    """Whether it runs from 0 to 100."""
    return series not in (READING, LENGTH)


@cache
def is_charted(series: str) -> bool:
    return series in (TOTAL, READING, *AXES) or series.startswith((TAG, JUDGE))


def named(prefix: str, series: Iterable[str]) -> list[str]:
    """The names that follow a prefix."""
    return sorted(name.removeprefix(prefix) for name in series if name.startswith(prefix))


def prefixed(prefix: str, values: Mapping[str, int]) -> Values:
    return {prefix + name: value for name, value in values.items()}


def values_of(series: str, samples: Iterable[Sample]) -> list[int]:
    return [sample.values[series] for sample in samples if series in sample.values]


def under_one_judge(samples: list[Sample]) -> list[Sample]:
    """Those from the latest one's judge. A step between two judges says nothing of the learner."""
    if not samples:
        return []
    latest = JUDGE + samples[-1].judge
    return [sample for sample in samples if latest in sample.values]
