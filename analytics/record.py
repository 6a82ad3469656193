"""A learner's scores in one mode: the totals of the whole history, and its latest attempts."""

from dataclasses import dataclass
from functools import cached_property

from analytics import series
from analytics.series import Sample
from analytics.tallies import Spreads, tally
from analytics.trends import Trend, trend
from trainer.difficulty import Difficulty

RECENT_ATTEMPTS = 200
TREND_VALUES = 60
BANDS = {f"{low}–{low + 19}": range(low, low + 20) for low in range(0, 100, 20)} | {
    "100": range(100, 101)
}


@dataclass(frozen=True)
class Score:
    attempts: int
    mean: int | None
    best: int | None
    trend: Trend


@dataclass(frozen=True)
class Record:
    spreads: Spreads
    recent: list[Sample]  # oldest first

    @cached_property
    def comparable(self) -> list[Sample]:
        return series.under_one_judge(self.recent)

    def score(self, name: str) -> Score:
        spread = self.spreads.get(name, {})
        found = tally(spread)
        return Score(found.count, found.mean, max(map(int, spread), default=None), self.trend(name))

    def trend(self, name: str) -> Trend:
        return trend(series.values_of(name, self.comparable)[-TREND_VALUES:])

    def names(self, prefix: str) -> list[str]:
        return series.named(prefix, self.spreads)

    def scores(self, prefix: str) -> dict[str, Score]:
        """Every series with this prefix, the strongest first."""
        scores = {name: self.score(prefix + name) for name in self.names(prefix)}
        return dict(sorted(scores.items(), key=lambda pair: -(pair[1].mean or 0)))

    def by_difficulty(self) -> dict[str, Score]:
        return {level.value: self.score(series.DIFFICULTY + level) for level in Difficulty}

    def bands(self, name: str) -> dict[str, int]:
        """How many attempts scored in each band."""
        spread = self.spreads.get(name, {})
        return {label: sum(spread.get(str(n), 0) for n in band) for label, band in BANDS.items()}
