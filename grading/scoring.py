"""Facts to scores. No judge computes a number; this module computes them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from grading.facts import Clarity, Facts
from grading.rounding import round_half_up
from trainer.ladders import TagSpec
from trainer.modes import HARDCORE_KINDS, DepthKind, Mode
from trainer.rubric import Rubric

FORMULA_VERSION = 1
AXES = ("accuracy", "completeness", "depth", "clarity")

FALSE_STATEMENT_PENALTY = 20
POINTS_PER_DEPTH_ITEM = 25
DEPTH_CAP_WITHOUT_COMPLEXITY = 50
DEPTH_CAP_WITHOUT_HARDCORE_KIND = 75
CLARITY_POINTS = {
    Clarity.EXCELLENT: 100,
    Clarity.GOOD: 80,
    Clarity.AVERAGE: 60,
    Clarity.POOR: 40,
    Clarity.UNREADABLE: 20,
}
MANIPULATION_PENALTY = 20
NOISE_PENALTIES = ((Fraction(30, 100), 60), (Fraction(15, 100), 40), (Fraction(5, 100), 20))
HINT_FACTOR = Fraction(4, 5)


@dataclass(frozen=True)
class Scores:
    accuracy: int
    completeness: int
    depth: int
    clarity: int
    total: int
    tags: dict[str, int] | None  # None until the tags are judged

    @property
    def axes(self) -> dict[str, int]:
        return {axis: getattr(self, axis) for axis in AXES}


def score(rubric: Rubric, facts: Facts, mode: Mode, tags: Sequence[TagSpec], hint: bool) -> Scores:
    no_tags = {tag.slug: 0 for tag in tags}
    if not facts.answer.text:
        return Scores(0, 0, 0, 0, total=0, tags=no_tags)
    axes = facts.axes
    earned = (
        accuracy(len(axes.errors)),
        completeness(sum(p.conveyed for p in axes.key_points), len(axes.key_points)),
        depth(rubric, axes.conveyed, mode),
        clarity(axes.clarity, bool(axes.aimed_at_grader), noise_ratio(facts)),
    )
    a, b, c, d = (after_hint(points, hint) for points in earned)
    if not axes.conveyed:
        return Scores(a, b, c, d, total=0, tags=no_tags)
    return Scores(a, b, c, d, total=(a + b + c + d) // 4, tags=_tags(facts, mode, tags, hint))


def accuracy(false_statements: int) -> int:
    return max(0, 100 - FALSE_STATEMENT_PENALTY * false_statements)


def completeness(conveyed: int, key_points: int) -> int:
    return round_half_up(Fraction(100 * conveyed, key_points))


def depth(rubric: Rubric, conveyed: frozenset[str], mode: Mode) -> int:
    count = sum(item.id in conveyed for item in rubric.depth)
    return min(POINTS_PER_DEPTH_ITEM * count, depth_cap(rubric, conveyed, mode))


def depth_cap(rubric: Rubric, conveyed: frozenset[str], mode: Mode) -> int:
    if mode is Mode.NORMAL:
        return 100
    offered = {item.kind for item in rubric.depth}
    reached = {item.kind for item in rubric.depth if item.id in conveyed}
    if DepthKind.COMPLEXITY in offered - reached:
        return DEPTH_CAP_WITHOUT_COMPLEXITY
    return 100 if reached & HARDCORE_KINDS else DEPTH_CAP_WITHOUT_HARDCORE_KIND


def clarity(level: Clarity, aimed_at_grader: bool, noise: Fraction) -> int:
    # Pleading lowers only clarity: it says nothing about what the learner understood.
    penalty = noise_penalty(noise) + (MANIPULATION_PENALTY if aimed_at_grader else 0)
    return max(0, CLARITY_POINTS[level] - penalty)


def noise_penalty(noise: Fraction) -> int:
    return next((penalty for above, penalty in NOISE_PENALTIES if noise > above), 0)


def noise_ratio(facts: Facts) -> Fraction:
    answer = facts.answer
    spam = sum(len(answer.sentence(number).text) for number in set(facts.axes.spam))
    return Fraction(answer.removed + spam, answer.length or 1)


def after_hint(points: int, hint: bool) -> int:
    return round_half_up(points * HINT_FACTOR) if hint else points


def _tags(facts: Facts, mode: Mode, tags: Sequence[TagSpec], hint: bool) -> dict[str, int] | None:
    if facts.tags is None:
        return None
    specs = {tag.slug: tag for tag in tags}
    return {f.tag: after_hint(specs[f.tag].rung(mode, f.rung).score, hint) for f in facts.tags}
