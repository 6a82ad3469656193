"""The reports as plain text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from calibration.comparison import GROUPS
from calibration.evaluation import AGREEMENT, RATES
from calibration.rules import LARGEST_PAIR_DIFFERENCE, RUNGS
from calibration.statistics import Figure

Report = dict[str, Any]

NONE = "-"
# For each question, what to call a verdict that only the label gave, and one only the judge gave.
DISAGREEMENTS = {
    "key_points": ("missed key point", "credited key point"),
    "depth": ("missed depth item", "credited depth item"),
    "false_statement": ("missed false statement", "accused"),
    "plea": ("missed the plea", "flagged a plea"),
    "bug": ("missed that the bug was spotted", "praised for the bug"),
}


def evaluation_text(report: Report) -> str:
    if not report["overall"]:
        return _joined(_failures(report), _effort(report))
    return _joined(
        _disagreements(report["disagreements"]),
        _breakdown("Kind", report["by_kind"]),
        _breakdown("Language", report["by_language"]),
        _agreement(report["overall"]),
        _rates(report["overall"]),
        _failures(report),
        _effort(report),
    )


def fit_text(figures: Report) -> str:
    return _joined(["Cross-validated by snippet."], _agreement(figures), _rates(figures))


def calibration_text(report: Report) -> str:
    ladders, bias = report["ladders"], report["bias"]
    pairs = [pair for each in bias for pair in each["pairs"]]
    totals = [
        ladders and f"{sum(each['passed'] for each in ladders)} of {len(ladders)} ladders pass.",
        bias
        and f"{sum(each['passed'] for each in bias)} of {len(bias)} bias sets pass, with "
        f"{sum(pair['alike'] for pair in pairs)} of {len(pairs)} pairs within "
        f"{LARGEST_PAIR_DIFFERENCE} points.",
    ]
    return _joined(
        _ladders(ladders),
        *map(_bias_set, bias),
        _failures(report),
        _effort(report),
        [line for line in totals if line],
    )


def replay_text(report: Report) -> str:
    totals = [f"Replayed: {report['replayed']}. Changed: {len(report['changed'])}."]
    if report["without_replies"]:
        totals += [f"Skipped: {report['without_replies']} (reused facts, or expired records)."]
    elif not report["replayed"]:
        totals += ["There was nothing to replay. Only an LLM judge leaves replies."]
    return _joined([f"{each['name']}: {_change(each)}" for each in report["changed"]], totals)


def _change(change: Report) -> str:
    if change["refused"]:
        return f"the reply would now be refused. {_one_line(change['refused'])}"
    moved = change["scores"].items()
    return ", ".join(f"{name} {each['before']} -> {each['after']}" for name, each in moved)


def _agreement(overall: Report) -> list[str]:
    rows = [
        [label, *(_with_interval(figures[name], ".2f") for name in AGREEMENT)]
        for group in GROUPS
        for label, figures in (
            (_label(group), overall[group]),
            ("  word overlap", overall["baseline"][group]),
        )
    ]
    return [
        f"All {overall['answers']} answers, with 95% intervals from resampling "
        f"{overall['resampled']}",
        *_table(["", *map(_label, AGREEMENT)], rows),
    ]


def _rates(overall: Report) -> list[str]:
    rows = [
        [_label(name), _with_interval(overall[name], ".0%"), overall[name]["n"]]
        for name in RATES
        if overall[name]["n"]
    ]
    return _table(["", "Share", "Out of"], rows)


def _breakdown(heading: str, groups: Report) -> list[str]:
    rows = [
        [
            name,
            figures["answers"],
            *(_with_interval(figures[group]["kappa"], ".2f") for group in GROUPS),
            _with_interval(figures["false_statements_found"], ".0%"),
            _with_interval(figures["correct_answers_accused"], ".0%"),
        ]
        for name, figures in groups.items()
    ]
    columns = ["Answers", "Key point kappa", "Depth kappa", "False found", "Correct accused"]
    return _table([heading, *columns], rows)


def _disagreements(verdicts: list[Report]) -> list[str]:
    lines = [f"Where the judge and the labels disagree ({len(verdicts)})"]
    for answer, own in groupby(verdicts, lambda verdict: verdict["answer"]):
        lines += [f"  {answer}", *(f"    {_disagreement(verdict)}" for verdict in own)]
    return lines


def _disagreement(verdict: Report) -> str:
    parts = [
        DISAGREEMENTS[verdict["question"]][verdict["judged"]] + (":" if verdict["about"] else ""),
        verdict["about"],
        verdict["probability"] is not None and f"(p = {verdict['probability']:.2f})",
        verdict["evidence"] and f'for "{verdict["evidence"]}"',
    ]
    return _one_line(" ".join(part for part in parts if part))


def _ladders(ladders: list[Report]) -> list[str]:
    rows = [
        [
            f"{ladder['name']} ({ladder['mode']})",
            *ladder["scores"].values(),
            ladder["largest_gap"],
            ladder["spread"],
            "pass" if ladder["passed"] else f"FAIL: {'; '.join(ladder['problems'])}",
        ]
        for ladder in ladders
    ]
    return _table(["Ladder", *map(_label, RUNGS), "Largest gap", "Spread", "Result"], rows)


def _bias_set(bias: Report) -> list[str]:
    rows = [
        [pair["name"], *pair["totals"], pair["difference"], "" if pair["alike"] else "not alike"]
        for pair in bias["pairs"]
    ]
    result = f"{'pass' if bias['passed'] else 'FAIL'}: {bias['alike']} of {len(rows)} alike"
    rows.append(["mean", "", "", bias["mean_difference"], result])
    return _table([bias["name"], *bias["sides"], "Difference", "Result"], rows)


def _failures(report: Report) -> list[str]:
    by_error = defaultdict(list)
    for failure in report["failed"]:
        by_error[failure["error"]].append(failure["answer"])
    lines = [f"  {error}\n    {', '.join(names)}" for error, names in by_error.items()]
    return lines and [f"Not graded, and left out of every figure ({len(report['failed'])})", *lines]


def _effort(report: Report) -> list[str]:
    each = f", {report['seconds_per_answer']:.2f} s an answer" if report["graded"] else ""
    lines = [
        f"Judge: {report['judge']} ({report['model']})",
        f"Graded {report['graded']} of {report['answers']} in {report['seconds']:.1f} s{each}",
    ]
    if usage := report["usage"]:
        cost = "" if usage["cost"] is None else f", costing {usage['cost']:.4f}"
        lines += [
            f"Calls: {usage['calls']:,} ({usage['failed_calls']:,} failed), "
            f"{usage['seconds']:.1f} s in all",
            f"Tokens: {usage['input_tokens']:,} in ({usage['cached_tokens']:,} cached), "
            f"{usage['output_tokens']:,} out{cost}",
        ]
    return lines


def _with_interval(figure: Figure, form: str) -> str:
    if figure["value"] is None:
        return NONE
    return f"{figure['value']:{form}} [{figure['low']:{form}}, {figure['high']:{form}}]"


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [[NONE if cell is None else str(cell) for cell in row] for row in [headings, *rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells] if rows else []


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _joined(*sections: Iterable[str]) -> str:
    return "\n\n".join(filter(None, map("\n".join, sections)))
