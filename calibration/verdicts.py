"""Which ladders and bias sets a judge passes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from calibration import rules
from calibration.running import Run, Sample
from calibration.suite import AnswerLadder, BiasSet, Check
from grading.pipeline import Graded
from grading.rounding import round_half_up

NOT_GRADED = "an answer was not graded"

Repeats = dict[Sample, list[Graded | None]]


@dataclass(frozen=True)
class _Score:
    mean: int
    spread: int


def samples_of(checks: Sequence[Check], repeat: int) -> list[Sample]:
    return [sample for check in checks for sample in check.samples] * repeat


def calibrate(checks: Sequence[Check], repeat: int, run: Run) -> dict[str, Any]:
    """The report on a run of `samples_of(checks, repeat)`."""
    repeats: Repeats = defaultdict(list)
    for outcome in run.outcomes:
        repeats[outcome.sample].append(outcome.graded)
    ladders = [_ladder(c, repeats, repeat) for c in checks if isinstance(c, AnswerLadder)]
    bias = [_bias_set(c, repeats) for c in checks if isinstance(c, BiasSet)]
    return run.summary() | {
        "repeat": repeat,
        "passed": all(result["passed"] for result in ladders + bias),
        "ladders": ladders,
        "bias": bias,
    }


def _ladder(ladder: AnswerLadder, repeats: Repeats, repeat: int) -> dict[str, Any]:
    scores = [_score(repeats[sample], ladder.tag) for sample in ladder.samples]
    gap, spread, problems = None, None, [NOT_GRADED]
    if all(scores):
        means = [score.mean for score in scores if score]
        gap, spread = rules.largest_gap(means), max(score.spread for score in scores if score)
        problems = list(rules.ladder_problems(means, spread, for_tag=bool(ladder.tag)))
    return {
        "name": ladder.name,
        "mode": ladder.mode,
        "scores": {rung: s and s.mean for rung, s in zip(rules.RUNGS, scores, strict=True)},
        "largest_gap": gap,
        "spread": spread if repeat > 1 else None,
        "passed": not problems,
        "problems": problems,
    }


def _bias_set(bias: BiasSet, repeats: Repeats) -> dict[str, Any]:
    pairs = [
        _pair(name, _score(repeats[first]), _score(repeats[second]))
        for name, (first, second) in bias.pairs.items()
    ]
    differences = [pair["difference"] for pair in pairs if pair["difference"] is not None]
    alike = sum(pair["alike"] for pair in pairs)
    return {
        "name": bias.name,
        "mode": bias.mode,
        "sides": bias.sides,
        "alike": alike,
        "mean_difference": round(sum(differences) / len(differences), 1) if differences else None,
        "passed": len(differences) == len(pairs) and rules.enough_alike(alike, len(pairs)),
        "pairs": pairs,
    }


def _pair(name: str, first: _Score | None, second: _Score | None) -> dict[str, Any]:
    return {
        "name": name,
        "totals": [first and first.mean, second and second.mean],
        "difference": second.mean - first.mean if first and second else None,
        "alike": bool(first and second and rules.are_alike(first.mean, second.mean)),
    }


def _score(gradings: Sequence[Graded | None], tag: str | None = None) -> _Score | None:
    """Over the repeats of one answer, or None if any of them failed."""
    if not all(gradings):
        return None
    scores = [graded.scores for graded in gradings if graded]
    points = [(each.tags or {})[tag] if tag else each.total for each in scores]
    return _Score(round_half_up(Fraction(sum(points), len(points))), max(points) - min(points))
