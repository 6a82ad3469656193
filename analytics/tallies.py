"""Running totals that an attempt can be added to and taken out of again, stored as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from analytics.series import Values, is_charted, is_score
from grading.rounding import round_half_up

# By series, then by score: how many attempts.
Spreads = dict[str, dict[str, int]]
# By series, then by day of the month: how many attempts, and the sum of their values.
Days = dict[str, dict[str, list[int]]]

ADD, REMOVE = 1, -1


@dataclass(frozen=True)
class Tally:
    count: int = 0
    sum: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.count + other.count, self.sum + other.sum)

    @property
    def mean(self) -> int | None:
        return round_half_up(Fraction(self.sum, self.count)) if self.count else None


def tally(spread: Mapping[str, int]) -> Tally:
    return Tally(sum(spread.values()), sum(int(score) * n for score, n in spread.items()))


def change_spreads(spreads: Spreads, values: Values, sign: int) -> None:
    for series in filter(is_score, values):
        spread, score = spreads.setdefault(series, {}), str(values[series])
        if count := spread.pop(score, 0) + sign:
            spread[score] = count
        elif not spread:
            del spreads[series]


def change_days(days: Days, day_of_month: int, values: Values, sign: int) -> None:
    day = str(day_of_month)
    for series in filter(is_charted, values):
        by_day = days.setdefault(series, {})
        count, total = by_day.pop(day, (0, 0))
        if count + sign:
            by_day[day] = [count + sign, total + sign * values[series]]
        elif not by_day:
            del days[series]
