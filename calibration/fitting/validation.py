"""Grading the training part with heads that never saw the snippet in question."""

from collections.abc import Sequence
from typing import Any

from tqdm import tqdm

from calibration.comparison import compare
from calibration.evaluation import figures
from calibration.fitting.examples import as_labelled
from calibration.fitting.fit import Fit, fold
from calibration.labelled import Case
from grading.embedded.judge import EmbeddedJudge
from grading.embedded.runtime.models import Models
from grading.embedded.turns import Turns
from grading.facts import Facts
from grading.pipeline import grade


def cross_validated(fit: Fit, cases: Sequence[Case], models: Models) -> dict[str, Any]:
    judges = [EmbeddedJudge(lambda: models, heads, Turns()) for heads in fit.heads]

    def facts(case: Case) -> Facts:
        judge = judges[fold(as_labelled(case).snippet)]
        return grade(judge, case.rubric, case.answer.text, case.answer.mode).facts

    return figures([compare(case, facts(case)) for case in tqdm(cases, "validating")])
