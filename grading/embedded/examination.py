"""The cascade: from a comparison to the odds that each point is conveyed and each sentence false.

An NLI call costs as much as embedding a whole answer, so calls go where the doubt is. Cheap
measures give a `prior`. The first round reads each sentence against the points it may convey. The
second reads again what is still in doubt, and checks suspect sentences against the false claims.
Each stage is computed when first asked for, which lets `fit_judge` fit the heads in order.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from grading.embedded.comparison import Comparison
from grading.embedded.features import answer_features, point_features, sentence_features
from grading.embedded.heads import Features, Heads, probability, table
from grading.embedded.runtime.models import Array, Inference, Models, Pair

Cell = tuple[int, int]  # a sentence and a point
Name = TypeVar("Name")

# All in log-odds.
WORTH_READING = -3.0
RUNNER_UP_WITHIN = 1.5
IN_DOUBT = (-1.8, 1.8)
SUSPECT = -2.8

MIN_READINGS = 6  # so that a short answer to a short rubric is read in full
CONTEXT_GAIN = 0.06
CHECKS = ("falsehood", "rival", "reverse")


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

    @cached_property
    def stray_features(self) -> Features:
        return answer_features(self.seen, self.prior)

    @cached_property
    def stray(self) -> float:
        """The log-odds that the answer is about other code."""
        return float(self._apply("stray", self.stray_features))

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
        return self._entail({c: (seen.sentences[c[0]], texts[seen.phrasing[c]]) for c in cells})

    @cached_property
    def _first(self) -> Features:
        return self._grid(self.first_readings, ("conveys", "denies"), self.prior.shape)

    @cached_property
    def early_features(self) -> Features:
        return {**self.prior_features, **self._first, "prior": self.prior}

    @cached_property
    def early(self) -> Array:
        return self._where_read(self._apply("early", self.early_features))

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

    @cached_property
    def checks(self) -> dict[Cell, Inference]:
        """By suspect sentence and place in `CHECKS`."""
        suspects = map(int, np.flatnonzero(self.suspicion > SUSPECT))
        return self._entail({(s, n): pair for s in suspects for n, pair in self._checks(s).items()})

    @cached_property
    def falsehood_features(self) -> Features:
        features = {**self.suspicion_features, "suspicion": self.suspicion}
        grid = self._grid(self.checks, ("voices", "refuted"), (len(self._rows), len(CHECKS)))
        for name, values in grid.items():
            features |= {f"{c}_{name}": np.asarray(values)[:, n] for n, c in enumerate(CHECKS)}
        return features

    @property
    def falsehood(self) -> Array:
        checked = self._apply("falsehood", self.falsehood_features)
        return np.where(self.suspicion > SUSPECT, checked, self.suspicion)

    @cached_property
    def second_readings(self) -> dict[Cell, Inference]:
        early, (low, high) = self.early, IN_DOUBT
        doubtful = (early == early.max(axis=0)) & (early > low) & (early < high)
        gains = self.seen.context_gains()
        pairs = {cell: self._second_pair(cell, gains) for cell in _cells(doubtful)}
        return self._entail({cell: pair for cell, pair in pairs.items() if pair})

    @cached_property
    def credit_features(self) -> Features:
        readings = self.first_readings | self.second_readings
        second = self._grid(readings, ("conveys", "denies"), self.prior.shape)
        return {
            **self.early_features,
            **{f"second_{name}": values for name, values in second.items()},
            "falsehood": probability(self.falsehood)[:, None],
            "stray": probability(self.stray),
        }

    @cached_property
    def credit(self) -> Array:
        return self._where_read(self._apply("credit", self.credit_features))

    def voiced(self, sentence: int, above: float) -> int | None:
        """The listed false claim that a suspect sentence repeats, if there is one."""
        claims = self.seen.nearest(sentence, ~self._key.true)
        odds = {
            claim: np.asarray(self.falsehood_features[f"{check}_voices"])[sentence]
            for check, claim in zip(CHECKS[:2], claims, strict=False)
        }
        return max((c for c in odds if odds[c] > above), key=odds.__getitem__, default=None)

    def _checks(self, sentence: int) -> dict[int, Pair]:
        """Does it entail one of the two nearest false claims? Do the nearest true ones refute it?"""
        key, text = self._key, self.seen.sentences[sentence]
        falsehoods = self.seen.nearest(sentence, ~key.true)[:2]
        truths = [key.truth_behind(claim) for claim in falsehoods[:1]]
        truths = list(dict.fromkeys(truths + self.seen.nearest(sentence, key.true)))[:2]
        pairs = {place: (text, key.texts[claim]) for place, claim in enumerate(falsehoods)}
        return pairs | {CHECKS.index("reverse"): (" ".join(key.texts[c] for c in truths), text)}

    def _second_pair(self, cell: Cell, gains: tuple[Array, Array]) -> Pair | None:
        """With a neighbour if that holds the rest of the claim, or else against another phrasing."""
        (sentence, point), seen = cell, self.seen
        nearest, *others = seen.nearest(sentence, self._key.phrasings[point])
        before, after = gains[0][cell], gains[1][cell]
        if max(before, after) > CONTEXT_GAIN:
            first = sentence - int(before > after)
            return " ".join(seen.sentences[first : first + 2]), self._key.texts[nearest]
        return (seen.sentences[sentence], self._key.texts[others[0]]) if others else None

    def _entail(self, pairs: Mapping[Name, Pair]) -> dict[Name, Inference]:
        return dict(zip(pairs, self._models.entail(list(pairs.values())), strict=True))

    def _grid(
        self, readings: Mapping[Cell, Inference], probes: tuple[str, ...], shape: tuple[int, ...]
    ) -> Features:
        """What the NLI model and the probes on its states make of each reading; 0 without one."""
        grid = {name: np.zeros(shape, np.float32) for name in ("entails", "contradicts", *probes)}
        for cell, reading in readings.items():
            entailment, neutral, contradiction = reading.logits
            grid["entails"][cell] = entailment - np.logaddexp(neutral, contradiction)
            grid["contradicts"][cell] = contradiction - np.logaddexp(neutral, entailment)
            for probe in probes:
                grid[probe][cell] = self.heads[probe](reading.states.astype(np.float32))
        return grid

    def _where_read(self, log_odds: Array) -> Array:
        """What was not read keeps its prior, and is never credited."""
        return np.where(self.read, log_odds, np.minimum(self.prior, WORTH_READING))

    def _apply(self, head: str, features: Features) -> Array:
        return self.heads[head](table(features))


def _cells(marked: Array) -> list[Cell]:
    return [(int(sentence), int(point)) for sentence, point in np.argwhere(marked)]
