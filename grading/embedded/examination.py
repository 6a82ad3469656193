"""The cascade: from a comparison to the odds that each point is conveyed and each sentence false.

An NLI call costs as much as embedding a whole answer, so calls go where the doubt is. Cheap
measures give a `prior`. In the first round the small NLI model reads each sentence against the
points it may convey. In the second, the large one, at three times the cost, reads what is still
in doubt and checks the suspect sentences. In the third it takes another view of the close calls.
Each stage is computed when first asked for, which lets `fit_judge` fit the heads in order.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from grading.embedded import questions
from grading.embedded.comparison import Comparison
from grading.embedded.features import answer_features, point_features, sentence_features
from grading.embedded.heads import Features, Heads, probability, table
from grading.embedded.questions import Place, Question
from grading.embedded.runtime.catalog import LARGE_NLI, NLI, Source
from grading.embedded.runtime.models import Array, Inference, Models, Pair

Name = TypeVar("Name")
Readings = dict[tuple[str, Place], Inference]

# All in log-odds.
WORTH_READING = -3.0
RUNNER_UP_WITHIN = 1.5
IN_DOUBT = 1.5
SUSPECT = -1.8
CLOSE_CALL = 1.2

MIN_READINGS = 6  # so that a short answer to a short rubric is read in full
KEPT_FOR_FALSEHOOD = ("stray", "has_falsehoods", "wrong_complexity", "early_max", "foreign_share")


class Examination:
    def __init__(self, seen: Comparison, models: Models, heads: Heads) -> None:
        self.seen, self.heads, self._models = seen, heads, models
        self._key = seen.key
        self._rows = np.arange(len(seen.sentences))

    # Before any reading

    @cached_property
    def prior_features(self) -> Features:
        return point_features(self.seen)

    @cached_property
    def prior(self) -> Array:
        return self._apply("prior", self.prior_features)

    # The first round

    @cached_property
    def read(self) -> Array:
        """Which sentences are read against which points."""
        prior = self.prior
        rank = np.argsort(np.argsort(-prior, axis=0, kind="stable"), axis=0)
        leading = (rank < 2) & (prior > prior.max(axis=0) - RUNNER_UP_WITHIN)
        chosen = leading & (prior > WORTH_READING)
        chosen[self._rows, self.seen.topic] = True
        order = np.argsort(-(prior + 100 * chosen + 50 * (rank == 0)), axis=None, kind="stable")
        chosen.flat[order[:MIN_READINGS]] = True
        return np.asarray(chosen)

    @cached_property
    def first_readings(self) -> dict[Place, Inference]:
        seen, texts = self.seen, self._key.texts
        cells = questions.places(self.read)
        pairs = {cell: (seen.sentences[cell[0]], texts[seen.phrasing[cell]]) for cell in cells}
        return self._entail(pairs, NLI)

    @cached_property
    def _first(self) -> Features:
        return self._grid(self.first_readings, self.prior.shape, "conveys", "denies")

    @cached_property
    def early_features(self) -> Features:
        return {**self.prior_features, **self._first, "prior": self.prior}

    @cached_property
    def early(self) -> Array:
        return self._where_read(self._apply("early", self.early_features))

    @cached_property
    def stray_features(self) -> Features:
        return answer_features(self.seen, self.prior, self.early)

    @cached_property
    def stray(self) -> float:
        """The log-odds that the answer is about other code."""
        return float(self._apply("stray", self.stray_features))

    @cached_property
    def suspicion_features(self) -> Features:
        features = {**sentence_features(self.seen), "stray": max(self.stray, -6)}
        for name, values in {**self._first, "early": self.early, "prior": self.prior}.items():
            features[f"{name}_of_topic"] = np.asarray(values)[self._rows, self.seen.topic]
            features[f"{name}_max"] = np.where(self.read, values, -np.inf).max(axis=1)
        return features

    @cached_property
    def suspicion(self) -> Array:
        return self._apply("suspicion", self.suspicion_features)

    # The second round

    def checks(self, wider: float = 0) -> Iterable[Question]:
        return questions.checks(self.seen, self.suspicion > SUSPECT - wider)

    def doubts(self, wider: float = 0) -> Iterable[Question]:
        return questions.confirmations(self.seen, _best_within(self.early, IN_DOUBT + wider))

    @cached_property
    def _second(self) -> Readings:
        return self.ask([*self.checks(), *self.doubts()])

    @cached_property
    def falsehood_features(self) -> Features:
        return {
            **{name: self.suspicion_features[name] for name in KEPT_FOR_FALSEHOOD},
            **self._heard(self._second, questions.VOICES, self._rows.shape),
            **self._heard(self._second, questions.REFUTED, self._rows.shape),
            "suspicion": self.suspicion,
        }

    @property
    def checked(self) -> Array:
        """The odds of falsehood so far."""
        checked = self._apply("falsehood", self.falsehood_features)
        return np.where(self.suspicion > SUSPECT, checked, self.suspicion)

    @cached_property
    def credit_features(self) -> Features:
        return {
            **self.early_features,
            **self._heard(self._second, questions.CONFIRMS, self.prior.shape),
            "early": self.early,
            "read_again": _best_within(self.early, IN_DOUBT),
            "falsehood": probability(self.checked)[:, None],
            "stray": probability(self.stray),
        }

    @cached_property
    def confirmed(self) -> Array:
        """The odds of credit so far."""
        return self._where_read(self._apply("credit", self.credit_features))

    # The third round

    def close_sentences(self, wider: float = 0) -> Array:
        return np.asarray((self.suspicion > SUSPECT) & (abs(self.checked) < CLOSE_CALL + wider))

    def close_cells(self, wider: float = 0) -> Array:
        rephrased = self._key.phrasings.sum(axis=1) > 1
        return np.asarray(_best_within(self.confirmed, CLOSE_CALL + wider) & rephrased)

    @cached_property
    def _third(self) -> Readings:
        weighings = questions.weighings(self.seen, self.close_sentences())
        return self.ask([*weighings, *questions.restatements(self.seen, self.close_cells())])

    @cached_property
    def last_falsehood_features(self) -> Features:
        heard = self._heard(self._third, questions.WEIGHED, self._rows.shape)
        return {**heard, "so_far": self.checked}

    @property
    def falsehood(self) -> Array:
        weighed = self._apply("last_falsehood", self.last_falsehood_features)
        return np.where(self.close_sentences(), weighed, self.checked)

    @cached_property
    def last_credit_features(self) -> Features:
        heard = self._heard(self._third, questions.RESTATES, self.prior.shape)
        return {**heard, "so_far": self.confirmed}

    @cached_property
    def credit(self) -> Array:
        restated = self._apply("last_credit", self.last_credit_features)
        change = np.where(self.close_cells(), restated - self.confirmed, 0)
        # What a point's best sentence loses, its others lose too.
        return np.asarray(self.confirmed + change.clip(min=0) + change.min(axis=0, initial=0))

    def ask(self, asked: Iterable[Question]) -> Readings:
        """All at once, so that no core waits for another."""
        return self._entail(dict(asked), LARGE_NLI)

    def _heard(self, readings: Readings, kind: str, shape: tuple[int, ...]) -> Features:
        own = {place: reading for (asked, place), reading in readings.items() if asked == kind}
        return {f"{kind}_{name}": values for name, values in self._grid(own, shape, kind).items()}

    def _entail(self, pairs: Mapping[Name, Pair], source: Source) -> dict[Name, Inference]:
        return dict(zip(pairs, self._models.entail(list(pairs.values()), source), strict=True))

    def _grid(
        self, readings: Mapping[Place, Inference], shape: tuple[int, ...], *probes: str
    ) -> Features:
        """What an NLI model and the probes on its states make of each reading; 0 without one."""
        grid = {name: np.zeros(shape, np.float32) for name in ("entails", "contradicts", *probes)}
        for place, reading in readings.items():
            entailment, neutral, contradiction = reading.logits
            grid["entails"][place] = entailment - np.logaddexp(neutral, contradiction)
            grid["contradicts"][place] = contradiction - np.logaddexp(neutral, entailment)
            for probe in probes:
                grid[probe][place] = self.heads[probe](reading.states.astype(np.float32))
        return grid

    def _where_read(self, log_odds: Array) -> Array:
        """What was not read keeps its prior, and is never credited."""
        return np.where(self.read, log_odds, np.minimum(self.prior, WORTH_READING))

    def _apply(self, head: str, features: Features) -> Array:
        return self.heads[head](table(features))


def _best_within(log_odds: Array, margin: float) -> Array:
    """Each point's best sentence, where the odds are this close to even."""
    return np.asarray((log_odds == log_odds.max(axis=0)) & (abs(log_odds) < margin))
