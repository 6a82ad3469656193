"""A series over time, as the points of a chart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from statistics import fmean

from analytics.series import JUDGE, Sample
from analytics.tallies import Tally

MOST_POINTS = 60
SMOOTHED_OVER = 5
FEWEST_DAYS = 10  # to be worth a chart by day


class Step(StrEnum):
    ATTEMPT = "attempt"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    def start_of(self, day: date) -> date:
        if self is Step.MONTH:
            return day.replace(day=1)
        return day - timedelta(days=day.weekday()) if self is Step.WEEK else day

    def label(self, day: date) -> str:
        return f"{day:%b %Y}" if self is Step.MONTH else f"{day.day} {day:%b %Y}"


@dataclass(frozen=True)
class Point:
    label: str
    tally: Tally
    judges: frozenset[str]


@dataclass(frozen=True)
class Timeline:
    step: Step
    points: Sequence[Point]

    def smoothed(self) -> list[float]:
        """The mean of each point and its neighbours."""
        means, reach = [p.tally.sum / p.tally.count for p in self.points], SMOOTHED_OVER // 2
        return [fmean(means[max(0, n - reach) : n + reach + 1]) for n in range(len(means))]

    def judge_changes(self) -> dict[int, str]:
        """By a point's index, the judge that took over there."""
        changes: dict[int, str] = {}
        current: frozenset[str] = frozenset()
        for index, point in enumerate(self.points):
            if not current and len(point.judges) == 1:
                current = point.judges
            elif new := point.judges - current:
                current, changes[index] = new, " and ".join(sorted(new))
        return changes


def timeline(
    name: str,
    recent: Sequence[Sample],
    days: Mapping[str, Mapping[date, Tally]],
    step: Step | None = None,
) -> Timeline:
    """`days` holds this series and, if they changed, the judges'.

    With no `step`, the finest that shows the whole history.
    """
    samples = [sample for sample in recent if name in sample.values]
    step = step or _best_fit(len(samples), days[name])
    if step is Step.ATTEMPT:
        return Timeline(step, [_of_attempt(name, sample) for sample in samples[-MOST_POINTS:]])
    return Timeline(step, _of_periods(name, days, step))


def _best_fit(recent: int, days: Mapping[date, Tally]) -> Step:
    all_at_hand = sum(day.count for day in days.values()) <= min(recent, MOST_POINTS)
    if all_at_hand or (recent and len(days) < FEWEST_DAYS):
        return Step.ATTEMPT
    fitting = (s for s in (Step.DAY, Step.WEEK) if len({*map(s.start_of, days)}) <= MOST_POINTS)
    return next(fitting, Step.MONTH)


def _of_attempt(name: str, sample: Sample) -> Point:
    label = Step.ATTEMPT.label(sample.at.date())
    return Point(label, Tally(1, sample.values[name]), frozenset({sample.judge}))


def _of_periods(name: str, days: Mapping[str, Mapping[date, Tally]], step: Step) -> list[Point]:
    periods: dict[date, list[date]] = defaultdict(list)
    for day in days[name]:
        periods[step.start_of(day)].append(day)
    judged = {key.removeprefix(JUDGE): days[key].keys() for key in days if key.startswith(JUDGE)}
    return [
        Point(
            step.label(start),
            sum((days[name][day] for day in periods[start]), Tally()),
            frozenset(j for j, active in judged.items() if not active.isdisjoint(periods[start])),
        )
        for start in sorted(periods)[-MOST_POINTS:]
    ]
