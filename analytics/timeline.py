"""A series over time, as the points of a chart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from statistics import fmean

from analytics.series import JUDGE, Sample
from analytics.tallies import Tally
from grading.rounding import round_half_up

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

    def smoothed(self) -> list[int | None]:
        """The mean of each point and those just before it, once there are enough."""
        means = [point.tally.sum / point.tally.count for point in self.points]
        return [
            round_half_up(fmean(means[end - SMOOTHED_OVER : end])) if end >= SMOOTHED_OVER else None
            for end in range(1, len(means) + 1)
        ]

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

    With no `step`, the one that shows most.
    """
    samples = [sample for sample in recent if name in sample.values]
    if step is None:
        all_fit = sum(day.count for day in days[name].values()) <= min(len(samples), MOST_POINTS)
        too_few_days = samples and len(days[name]) < FEWEST_DAYS
        step = Step.ATTEMPT if all_fit or too_few_days else Step.DAY
    if step is Step.ATTEMPT:
        return Timeline(step, [_of_attempt(name, sample) for sample in samples[-MOST_POINTS:]])
    return Timeline(step, _of_periods(name, days, step))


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
