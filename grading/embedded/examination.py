"""The cascade: from a comparison to the odds that each point is conveyed and each sentence false.

An NLI call costs as much as embedding a whole answer, so calls go where the doubt is. Cheap
measures give a `prior`. In the first round the small NLI model reads each sentence against the
points it may convey. In the second, the large one, at three times the cost, reads what is still
in doubt and checks the suspect sentences.
Each stage is computed when first asked for, which lets `fit_judge` fit the heads in order.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from grading.embedded.comparison import Comparison
from grading.embedded.features import answer_features, point_features, sentence_features
from grading.embedded.heads import Features, Heads, probability, table
from grading.embedded.runtime.catalog import LARGE_NLI, NLI, Source
from grading.embedded.runtime.models import Array, Inference, Models, Pair

Cell = tuple[int, int]  # a sentence and a point
Name = TypeVar("Name")

# All in log-odds.
WORTH_READING = -3.0
RUNNER_UP_WITHIN = 1.5
IN_DOUBT = 1.5
SUSPECT = -1.8

MIN_READINGS = 6  # so that a short answer to a short rubric is read in full
CONTEXT_GAIN = 0.06
KEPT_FOR_FALSEHOOD = ("stray", "has_falsehoods", "wrong_complexity", "early_max", "foreign_share")
CHECKS = VOICES, REFUTED = "voices", "refuted"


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
    def first_readings(self) -> dict[Cell, Inference]:
        seen, texts = self.seen, self._key.texts
        cells = _cells(self.read)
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

    def checks(self, above: float = SUSPECT) -> dict[str, dict[int, Inference]]:
        """For each of `CHECKS`, its reading of each sentence that is this suspect."""
        pairs = {
            (check, sentence): pair
            for sentence in np.flatnonzero(self.suspicion > above).tolist()
            for check, pair in self._checks(sentence).items()
        }
        readings = self._entail(pairs, LARGE_NLI).items()
        return {check: {s: r for (c, s), r in readings if c == check} for check in CHECKS}

    @cached_property
    def falsehood_features(self) -> Features:
        features = {name: self.suspicion_features[name] for name in KEPT_FOR_FALSEHOOD}
        for check, readings in self.checks().items():
            grid = self._grid(readings, self._rows.shape, check)
            features |= {f"{check}_{name}": values for name, values in grid.items()}
        return features | {"suspicion": self.suspicion}

    @property
    def falsehood(self) -> Array:
        checked = self._apply("falsehood", self.falsehood_features)
        return np.where(self.suspicion > SUSPECT, checked, self.suspicion)

    def doubts(self, within: float = IN_DOUBT) -> dict[Cell, Inference]:
        """A second reading of each point's best sentence, where the odds are this close to even."""
        early, gains = self.early, self.seen.context_gains()
        doubtful = (early == early.max(axis=0)) & (abs(early) < within)
        return self._entail({c: self._second_pair(c, gains) for c in _cells(doubtful)}, LARGE_NLI)

    @cached_property
    def credit_features(self) -> Features:
        second = self._grid(self.doubts(), self.prior.shape, "confirms")
        return {
            **self.early_features,
            **{f"second_{name}": values for name, values in second.items()},
            "early": self.early,
            "read_again": np.asarray(second["entails"]) != 0,
            "falsehood": probability(self.falsehood)[:, None],
            "stray": probability(self.stray),
        }

    @cached_property
    def credit(self) -> Array:
        return self._where_read(self._apply("credit", self.credit_features))

    def _checks(self, sentence: int) -> dict[str, Pair]:
        """Does it entail the nearest false claim? Do the nearest true ones refute it?"""
        key, text = self._key, self.seen.sentences[sentence]
        falsehoods = self.seen.nearest(sentence, ~key.true)[:1]
        truths = [*map(key.truth_behind, falsehoods), *self.seen.nearest(sentence, key.true)]
        evidence = " ".join(key.texts[claim] for claim in list(dict.fromkeys(truths))[:2])
        voices = {VOICES: (text, key.texts[falsehoods[0]])} if falsehoods else {}
        return voices | {REFUTED: (evidence, text)}

    def _second_pair(self, cell: Cell, gains: tuple[Array, Array]) -> Pair:
        """With a neighbouring sentence, if that holds the rest of the claim."""
        sentence, seen = cell[0], self.seen
        before, after = gains[0][cell], gains[1][cell]
        first = sentence - int(before > max(after, CONTEXT_GAIN))
        count = 2 if max(before, after) > CONTEXT_GAIN else 1
        return " ".join(seen.sentences[first : first + count]), self._key.texts[seen.phrasing[cell]]

    def _entail(self, pairs: Mapping[Name, Pair], source: Source) -> dict[Name, Inference]:
        return dict(zip(pairs, self._models.entail(list(pairs.values()), source), strict=True))

    def _grid(
        self, readings: Mapping[Any, Inference], shape: tuple[int, ...], *probes: str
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


def _cells(marked: Array) -> list[Cell]:
    return [(int(sentence), int(point)) for sentence, point in np.argwhere(marked)]
