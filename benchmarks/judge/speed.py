"""Seconds and memory."""

import json
import resource
import statistics
import subprocess
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import report
from calibration.labelled import Case
from grading.cleaning import MAX_ANSWER_CHARACTERS
from grading.embedded.runtime.catalog import NLI
from grading.judge import Judge
from grading.pipeline import Graded, grade

WORDS, ANSWERS = 120, 6
TIMES_FASTER, MEGABYTES = 10, 1200


def measure(judge: Judge, cases: Sequence[Case], baseline_python: str | None) -> None:
    judge.prepare()
    nearest = sorted(cases, key=lambda case: abs(len(case.answer.text.split()) - WORDS))
    chosen = list({case.rubric: case for case in nearest[::-1]}.values())
    chosen = sorted(chosen, key=nearest.index)[: 2 * ANSWERS]
    cold, warm = chosen[::2], chosen[1::2]
    for case in warm:
        judge.warm(case.rubric)
    for what, some in (("rubric new to the process", cold), ("rubric read in advance", warm)):
        graded = [grade(judge, case.rubric, case.answer.text) for case in some]
        words = statistics.mean(len(case.answer.text.split()) for case in some)
        seconds = statistics.mean(each.seconds for each in graded)
        report(f"{words:.0f} words, {what}", f"{seconds:.2f} s", "none", True)
        if baseline_python:
            slow = _baseline_seconds(baseline_python, some, graded)
            figure, times = f"{slow:.1f} s, {slow / seconds:.1f}x", slow / seconds
            report("  transformers on all pairs", figure, f"{TIMES_FASTER}x", times >= TIMES_FASTER)
    _measure_growth(judge, cases)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    report(
        "peak memory of the whole process", f"{peak:.0f} MB", f"{MEGABYTES} MB", peak < MEGABYTES
    )


def _baseline_seconds(python: str, cases: Sequence[Case], graded: Sequence[Graded]) -> float:
    pairs = [
        [(s.text, item.text) for s in each.facts.answer.sentences for item in case.rubric.items]
        for case, each in zip(cases, graded, strict=True)
    ]
    command = [python, "-P", Path(__file__).with_name("baseline.py"), NLI.repository, NLI.revision]
    lines = "".join(f"{json.dumps(some)}\n" for some in [pairs[0][:16], *pairs])  # one to warm up
    printed = subprocess.run(command, input=lines, text=True, stdout=subprocess.PIPE, check=True)
    return statistics.mean(map(float, printed.stdout.split()[1:]))


def _measure_growth(judge: Judge, cases: Sequence[Case]) -> None:
    """A long answer is many answers about one snippet, joined."""
    rubrics = list(dict.fromkeys(case.rubric for case in cases))
    lengths, seconds = (MAX_ANSWER_CHARACTERS // 8, MAX_ANSWER_CHARACTERS), []
    for length, some in zip(lengths, (rubrics[:3], rubrics[3:6]), strict=True):
        times = []
        for rubric in some:
            judge.warm(rubric)
            own = " ".join(case.answer.text for case in cases if case.rubric == rubric)
            text = f"{own} {own.lower()} {own.upper()}"[:length]
            times.append(grade(judge, rubric, text).seconds)
        seconds.append(statistics.mean(times))
    figure = f"{seconds[0]:.2f} s, {seconds[1]:.2f} s"
    what = f"{lengths[0]} and {lengths[1]} characters"
    report(what, figure, "8x at most", seconds[1] <= 8 * seconds[0])
