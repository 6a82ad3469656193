"""How a learner's numbers bear on one another, where there are enough of them to say."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation

from analytics import series
from analytics.series import Sample
from analytics.trends import FEWEST_VALUES, STANDARD_ERRORS, Trend, mean, trend_between
from grading.scoring import AXES
from trainer.difficulty import Difficulty

FEWEST_PAIRS = 20
FEWEST_IN_GROUP = FEWEST_VALUES // 2
WEAKEST_LINK = 0.2
NOON, EVENING, MORNING = 12, 18, 5


@dataclass(frozen=True)
class Question:
    title: str
    x: str
    y: str
    if_together: str
    if_opposed: str


QUESTIONS = (
    Question(
        "Does more time help?",
        series.READING,
        series.TOTAL,
        "You score higher when you take longer.",
        "Your quicker readings score higher.",
    ),
    Question(
        "Does saying more help?",
        series.LENGTH,
        series.TOTAL,
        "Your longer answers score higher.",
        "Your shorter answers score higher.",
    ),
    Question(
        "Does speed cost accuracy?",
        series.READING,
        "accuracy",
        "You make more false statements when you hurry.",
        "Your false statements come on the snippets that take you longest.",
    ),
    Question(
        "Do the basics lead to depth?",
        "completeness",
        "depth",
        "When you cover the key points, you go deeper too.",
        "When you go deep, you leave out key points.",
    ),
)
NO_LINK = "No clear link so far."


@dataclass(frozen=True)
class Link:
    question: Question
    pairs: list[tuple[int, int]]
    r: float
    finding: str


@dataclass(frozen=True)
class Group:
    name: str
    attempts: int
    mean: int


@dataclass(frozen=True)
class Comparison:
    title: str
    groups: list[Group]
    finding: str


def first_attempts(samples: Sequence[Sample]) -> list[Sample]:
    """A revision repeats most of its first attempt, so it is no fresh evidence."""
    return [sample for sample in samples if series.REVISION not in sample.values]


def links(samples: Sequence[Sample]) -> list[Link]:
    firsts = first_attempts(samples)
    return [link for question in QUESTIONS if (link := _link(question, firsts))]


def comparisons(samples: Sequence[Sample]) -> list[Comparison]:
    found = (
        _compare("First attempts and revisions", samples, _turn),
        _compare("Time of day", first_attempts(samples), _part_of_day),
    )
    return [comparison for comparison in found if comparison]


def axes_by_difficulty(samples: Sequence[Sample]) -> dict[str, dict[str, int]]:
    """The mean of each axis, for each difficulty with enough attempts."""
    table = {}
    for level in Difficulty:
        group = [sample for sample in samples if series.DIFFICULTY + level in sample.values]
        if len(group) >= FEWEST_IN_GROUP:
            table[level.value] = {axis: mean(series.values_of(axis, group)) for axis in AXES}
    return table


def _link(question: Question, samples: Sequence[Sample]) -> Link | None:
    x, y = question.x, question.y
    pairs = [(s.values[x], s.values[y]) for s in samples if x in s.values]
    if len(pairs) < FEWEST_PAIRS:
        return None
    try:
        r = correlation([pair[0] for pair in pairs], [pair[1] for pair in pairs])
    except StatisticsError:  # one of the two never varied
        return None
    error = math.sqrt(max(0, 1 - r * r) / (len(pairs) - 2))
    if abs(r) < max(WEAKEST_LINK, STANDARD_ERRORS * error):
        return Link(question, pairs, r, NO_LINK)
    return Link(question, pairs, r, question.if_together if r > 0 else question.if_opposed)


def _compare(
    title: str, samples: Sequence[Sample], group_of: Callable[[Sample], str]
) -> Comparison | None:
    totals: dict[str, list[int]] = {}
    for sample in samples:
        totals.setdefault(group_of(sample), []).append(sample.values[series.TOTAL])
    groups = [
        Group(name, len(t), mean(t)) for name, t in totals.items() if len(t) >= FEWEST_IN_GROUP
    ]
    if len(groups) < 2:
        return None
    groups.sort(key=lambda group: (-group.mean, group.name))
    best, worst = groups[0], groups[-1]
    if trend_between(totals[worst.name], totals[best.name]) is not Trend.RISING:
        return Comparison(title, groups, "No clear difference so far.")
    gap = best.mean - worst.mean
    return Comparison(title, groups, f"{best.name} score {gap} more than {worst.name.lower()}.")


def _turn(sample: Sample) -> str:
    return "Revisions" if series.REVISION in sample.values else "First attempts"


def _part_of_day(sample: Sample) -> str:
    if MORNING <= sample.at.hour < NOON:
        return "Mornings"
    return "Afternoons" if NOON <= sample.at.hour < EVENING else "Evenings and nights"
