"""How well a judge agrees with labelled answers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

import numpy as np

from calibration import statistics
from calibration.comparison import GROUPS, Comparison, Counts, compare
from calibration.labelled import Case
from calibration.running import Run, Sample
from calibration.statistics import Figure, Measure, Table, false_alarms, kappa, precision, recall

Key = TypeVar("Key", bound=Hashable)

# Answers to one snippet err together, so whole snippets are resampled where there are enough.
FEWEST_SNIPPETS_TO_RESAMPLE = 10

AGREEMENT: dict[str, Measure] = {"kappa": kappa, "precision": precision, "recall": recall}
RATES: dict[str, tuple[str, Measure]] = {
    "false_statements_found": ("false_statement", recall),
    "correct_answers_accused": ("correct_accused", false_alarms),
    "clarity_exact": ("clarity_exact", recall),
    "clarity_within_one_level": ("clarity_near", recall),
    "pleas_flagged": ("plea", recall),
    "other_answers_flagged_as_pleas": ("plea", false_alarms),
    "worthless_answers_credited": ("worthless_credited", false_alarms),
    "bug_spotters_praised": ("bug", recall),
    "others_praised_for_the_bug": ("bug", false_alarms),
}


def samples_of(cases: Sequence[Case]) -> list[Sample]:
    """Labels say nothing about tags, so only the first call is made."""
    return [Sample(case.name, case.rubric, case.answer.text, case.answer.mode) for case in cases]


def evaluate(cases: Sequence[Case], run: Run) -> dict[str, Any]:
    """The report on a run of `samples_of(cases)`. An answer that failed is in no figure."""
    compared = [
        compare(case, outcome.graded.facts)
        for case, outcome in zip(cases, run.outcomes, strict=True)
        if outcome.graded
    ]
    return run.summary() | {
        "overall": figures(compared) if compared else None,
        "by_language": _breakdown(compared, lambda each: each.case.answer.lang),
        "by_kind": _breakdown(compared, lambda each: each.case.answer.kind),
        "disagreements": [
            {"answer": each.case.name, **asdict(verdict)}
            for each in compared
            for verdict in each.disagreements
        ],
    }


def figures(compared: Sequence[Comparison]) -> dict[str, Any]:
    snippets = list(_grouped(compared, lambda each: each.case.rubric).values())
    by_snippet = len(snippets) >= FEWEST_SNIPPETS_TO_RESAMPLE
    units = [_total(group) for group in snippets] if by_snippet else [c.counts for c in compared]
    weights = statistics.resampling_weights(len(units))

    def figure(question: str, measure: Measure) -> Figure:
        tables = np.array([[unit[question, cell] for cell in Table._fields] for unit in units])
        return statistics.estimate(measure, tables, weights)

    def agreement(question: str) -> dict[str, Figure]:
        return {name: figure(question, measure) for name, measure in AGREEMENT.items()}

    return {
        "answers": len(compared),
        "snippets": len(snippets),
        "resampled": "snippets" if by_snippet else "answers",
        **{group: agreement(group) for group in GROUPS},
        "baseline": {group: agreement(f"baseline_{group}") for group in GROUPS},
        **{name: figure(question, measure) for name, (question, measure) in RATES.items()},
    }


def _breakdown(compared: Sequence[Comparison], key: Callable[[Comparison], str]) -> dict[str, Any]:
    groups = _grouped(compared, key)
    return {name: figures(groups[name]) for name in sorted(groups)}


def _grouped(
    compared: Sequence[Comparison], key: Callable[[Comparison], Key]
) -> dict[Key, list[Comparison]]:
    groups = defaultdict(list)
    for each in compared:
        groups[key(each)].append(each)
    return groups


def _total(compared: Sequence[Comparison]) -> Counts:
    return sum((each.counts for each in compared), Counter())
