"""Fitting every head, in the order in which the cascade uses them.

A head's inputs include earlier heads' outputs, which must be as uncertain here as they will be on
a new snippet. So each head is also fitted once per fold, without that fold's snippets, and an
example only ever meets heads that never saw its snippet.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from calibration.fitting import learners
from calibration.fitting.examples import Example, as_labelled
from calibration.fitting.screen import ScreenData
from calibration.fitting.trials import Rows, Trial
from calibration.fitting.variants import variants
from calibration.labelled import Case
from grading.embedded.examination import Examination
from grading.embedded.heads import Head, Heads, table
from grading.embedded.runtime.models import Array, Models
from grading.embedded.screening import THRESHOLDS

FOLDS = 4
VARIANT_WEIGHT = 0.6
# Of the correct answers in the training part. The target is 5% on others, so this leaves room.
ACCUSED_SHARE = 0.04
CALLED_STRAY_SHARE = 0.004
# An answer under the wrong snippet conveys nothing, but any of its sentences may still be true.
TAUGHT_BY_MISPLACED = ("prior", "conveys", "early", "stray", "credit")


@dataclass(frozen=True)
class Stage:
    head: str
    rows: Callable[[Trial], Rows]
    learner: Callable[[Array, Array, Array], Head]


STAGES = (
    Stage("prior", Trial.first_prior, learners.linear),
    Stage("prior", Trial.prior, learners.network),
    Stage("conveys", Trial.conveys, learners.probe),
    Stage("denies", Trial.denies, learners.probe),
    Stage("early", Trial.early, learners.network),
    Stage("stray", Trial.stray, learners.linear),
    Stage("suspicion", Trial.suspicion, learners.network),
    Stage("voices", Trial.voices, learners.probe),
    Stage("refuted", Trial.refuted, learners.probe),
    Stage("falsehood", Trial.falsehood, learners.linear),
    Stage("confirms", Trial.confirms, learners.probe),
    Stage("credit", Trial.credit, learners.network),
    Stage("weighed", Trial.weighed, learners.probe),
    Stage("restates", Trial.restates, learners.probe),
    Stage("last_falsehood", Trial.last_falsehood, learners.linear),
    Stage("last_credit", Trial.last_credit, learners.linear),
    Stage("clarity", Trial.clarity, learners.regression),
)


def fold(snippet: str) -> int:
    return zlib.crc32(snippet.encode()) % FOLDS


class Fit:
    """`heads[n]` never saw fold n. The last set saw everything, and is the one to ship."""

    def __init__(self, cases: Sequence[Case], models: Models) -> None:
        examples = [as_labelled(case) for case in cases]
        examples += list(variants(examples))
        self.heads = [Heads() for _ in range(FOLDS + 1)]
        self._fit_screen([e for e in examples if e.origin == "labelled"], models)
        trials = (
            Trial.of(example, models, self.heads[fold(example.snippet)])
            for example in tqdm(examples, "comparing")
        )
        self.trials = [trial for trial in trials if trial]

    def run(self, stages: Sequence[Stage] = STAGES) -> Heads:
        for stage in stages:
            self._fit_stage(stage)
            if stage.head == "stray":
                self._draw_stray_line()
            if stage.head == "falsehood":
                self._draw_falsehood_line(stage.head, lambda exam: exam.checked)
            if stage.head == "last_falsehood":
                self._draw_falsehood_line(stage.head, _as_last_decided)
        return self.heads[-1]

    def _fit_screen(self, examples: Sequence[Example], models: Models) -> None:
        data = ScreenData(examples, models)
        folds = np.array([fold(snippet) for snippet in data.snippets])
        for held_out, heads in enumerate(self.heads):
            heads.update({kind: data.fit(kind, folds != held_out) for kind in THRESHOLDS})

    def _fit_stage(self, stage: Stage) -> None:
        trials = [
            trial
            for trial in self.trials
            if trial.example.origin != "misplaced" or stage.head in TAUGHT_BY_MISPLACED
        ]
        drawn = [
            (row, label, _weight(trial.example), fold(trial.example.snippet))
            for trial in tqdm(trials, stage.head)
            for row, label in stage.rows(trial)
        ]
        rows, labels, weights, folds = map(np.array, zip(*drawn, strict=True))
        for held_out, heads in enumerate(self.heads):
            kept = folds != held_out
            heads[stage.head] = stage.learner(rows[kept], labels[kept], weights[kept])

    def _draw_stray_line(self) -> None:
        exams = [trial.exam for trial in self.trials if trial.conveyed.any()]
        odds = [exam.heads["stray"](table(exam.stray_features)) for exam in exams]
        self._move_line("stray", np.quantile(odds, 1 - CALLED_STRAY_SHARE))

    def _draw_falsehood_line(self, head: str, odds_of: Callable[[Examination], Array]) -> None:
        odds = [
            odds_of(trial.exam).max()
            for trial in self.trials
            if trial.example.origin == "labelled" and not trial.example.labels.errors
        ]
        self._move_line(head, np.quantile(odds, 1 - ACCUSED_SHARE))

    def _move_line(self, head: str, to: float) -> None:
        for heads in self.heads:
            heads[head] = learners.shifted(heads[head], -to)


def _as_last_decided(exam: Examination) -> Array:
    """Only the close calls depend on where the last line lies."""
    return np.where(exam.close_sentences(), exam.falsehood, 30 * np.sign(exam.checked))


def _weight(example: Example) -> float:
    return 1 if example.origin == "labelled" else VARIANT_WEIGHT
