"""An example under examination, and the labelled rows that each head draws from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from calibration.fitting.examples import Example
from grading.embedded import questions
from grading.embedded.clarity import LEVELS, clarity_features
from grading.embedded.comparison import Comparison
from grading.embedded.examination import SUSPECT, Examination
from grading.embedded.heads import Features, Heads, table
from grading.embedded.key import Key
from grading.embedded.runtime.models import Array, Inference, Models
from grading.embedded.screening import Screened, screen
from grading.pipeline import read_answer

Rows = list[tuple[Array, float]]  # measurements, and the label that goes with them

# In log-odds. The large model's probes learn from more readings than grading would ask for.
WIDER_DOUBT, WIDER_SUSPICION = 0.3, 1.0
QUOTED = 0.8  # the share of an item's wording that one sentence has


@dataclass(frozen=True)
class Trial:
    example: Example
    screened: Screened
    exam: Examination
    conveyed: Array  # by point
    known: Array  # by point: whether `conveyed` can be trusted
    false: Array  # by sentence

    @classmethod
    def of(cls, example: Example, models: Models, heads: Heads) -> Self | None:
        answer, key = read_answer(example.labels.text, example.rubric), Key(example.rubric)
        screened = screen(key, answer.sentences, models, heads)
        if not screened.genuine:
            return None
        seen = Comparison(key, [sentence.text for sentence in screened.genuine], models)
        conveyed = np.array([point.id in example.conveyed for point in key.points])
        partly_labelled = example.origin == "reference"  # nothing says which depth items it has
        if partly_labelled:
            conveyed |= seen.by_point(seen.each["spelled"], key.phrasings).max(axis=0) > QUOTED
        return cls(
            example,
            screened,
            Examination(seen, models, heads),
            conveyed=conveyed,
            known=conveyed | (not partly_labelled),
            false=np.array([example.is_false(s, answer.text) for s in screened.genuine]),
        )

    def cells(self, estimate: Array, among: Array | bool = True) -> Array:
        """1 where a sentence conveys a point, 0 where it does not, and NaN where none can tell.

        The labels name no sentence, so a conveyed point goes to the likeliest true one.
        """
        labels = np.tile(np.where(self.conveyed | ~self.known, np.nan, 0), (len(self.false), 1))
        likeliest = np.where(among, estimate - 20 * self.false[:, None], -np.inf).argmax(axis=0)
        labels[likeliest[self.conveyed], self.conveyed] = 1
        if self.example.origin == "misplaced":  # "It takes O(n) time" is true of many snippets
            labels[self.exam.seen.agreement > 0] = np.nan
        return np.where(among, labels, np.nan)

    def first_prior(self) -> Rows:
        features = self.exam.prior_features
        return _labelled(features, self.cells(np.asarray(features["closeness_mean"])))

    def prior(self) -> Rows:
        features = self.exam.prior_features
        return _labelled(features, self.cells(self.exam.heads["prior"](table(features))))

    def stray(self) -> Rows:
        if not self.conveyed.any() and self.example.labels.kind != "offtopic":
            return []
        return [(table(self.exam.stray_features), not self.conveyed.any())]

    def conveys(self) -> Rows:
        labels, readings = self.cells(self.exam.prior, self.exam.read), self.exam.first_readings
        return _probed([(r, labels[c]) for c, r in readings.items() if not np.isnan(labels[c])])

    def denies(self) -> Rows:
        topic, readings = self.exam.seen.topic, self.exam.first_readings
        return _probed(
            [
                (r, self.false[s])
                for (s, p), r in readings.items()
                if p == topic[s] or not self.false[s]
            ]
        )

    def early(self) -> Rows:
        exam = self.exam
        estimate = exam.prior + exam.early_features["conveys"]
        return _labelled(exam.early_features, self.cells(estimate, exam.read))

    def suspicion(self) -> Rows:
        return _labelled(self.exam.suspicion_features, self.false)

    def voices(self) -> Rows:
        return self._about_sentences(self.exam.checks(WIDER_SUSPICION), questions.VOICES)

    def refuted(self) -> Rows:
        return self._about_sentences(self.exam.checks(WIDER_SUSPICION), questions.REFUTED)

    def falsehood(self) -> Rows:
        labels = np.where(self.exam.suspicion > SUSPECT, self.false, np.nan)
        return _labelled(self.exam.falsehood_features, labels)

    def confirms(self) -> Rows:
        return self._about_points(self.exam.doubts(WIDER_DOUBT))

    def credit(self) -> Rows:
        return _labelled(self.exam.credit_features, self.cells(self.exam.early, self.exam.read))

    def weighed(self) -> Rows:
        asked = questions.weighings(self.exam.seen, self.exam.close_sentences(WIDER_SUSPICION))
        return self._about_sentences(asked, questions.WEIGHED)

    def restates(self) -> Rows:
        cells = self.exam.close_cells(WIDER_DOUBT)
        return self._about_points(questions.restatements(self.exam.seen, cells))

    def last_falsehood(self) -> Rows:
        labels = np.where(self.exam.close_sentences(), self.false, np.nan)
        return _labelled(self.exam.last_falsehood_features, labels)

    def last_credit(self) -> Rows:
        labels = np.where(self.exam.close_cells() & self.known, self.conveyed, np.nan)
        return _labelled(self.exam.last_credit_features, labels)

    def clarity(self) -> Rows:
        level = self.example.labels.clarity
        if level is None or self.example.origin == "unpunctuated":
            return []
        return [(table(clarity_features(self.exam, self.screened)), LEVELS.index(level))]

    def _about_sentences(self, asked: Iterable[questions.Question], kind: str) -> Rows:
        readings = self.exam.ask(asked).items()
        return _probed([(r, self.false[place]) for (own, place), r in readings if own == kind])

    def _about_points(self, asked: Iterable[questions.Question]) -> Rows:
        readings = self.exam.ask(asked).items()
        return _probed([(r, self.conveyed[p]) for (_, (_, p)), r in readings if self.known[p]])


def _labelled(features: Features, labels: Array) -> Rows:
    known = ~np.isnan(labels)
    return list(zip(table(features)[known], labels[known], strict=True))


def _probed(readings: Sequence[tuple[Inference, float]]) -> Rows:
    return [(reading.states, label) for reading, label in readings]
