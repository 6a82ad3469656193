"""An answer's sentences against a rubric's claims, as far as that goes without the NLI model."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from grading.embedded.key import Key
from grading.embedded.runtime.models import Array, Models
from grading.embedded.similarity import Measures, Yardstick
from grading.embedded.wording import Wording, bare


class Comparison:
    """Arrays have a row for each sentence, of which there is at least one."""

    def __init__(self, key: Key, sentences: Sequence[str], models: Models) -> None:
        self.key, self.sentences = key, sentences
        self.wordings = [Wording.of(sentence) for sentence in sentences]
        yardstick = Yardstick(key, models.embed(key.texts))
        measured = list(map(yardstick.measure, models.embed(sentences), self.wordings))
        self.each = _stacked([m.each for m in measured])
        self.whole = _stacked([m.whole for m in measured])
        self.closeness = self.each["closeness"] = _closeness(self.each)
        # A claim may be spread over two sentences, or cut in two where a run-on was split.
        found = [measured[0].found, *(m.found for m in measured), measured[-1].found]
        self.with_previous, self.with_next = (
            np.array([yardstick.own_recall(np.maximum(*two)) for two in zip(found[1:-1], others)])  # noqa: B905
            for others in (found, found[2:])
        )

    def nearest(self, sentence: int, claims: Array) -> list[int]:
        """The marked claims, nearest first."""
        order = np.argsort(-self.closeness[sentence], kind="stable")
        return [int(claim) for claim in order if claims[claim]]

    def by_point(self, values: Array, claims: Array) -> Array:
        """For each point, the highest value among its marked claims."""
        return np.stack([values[:, row].max(axis=1, initial=-1) for row in claims], axis=1)

    def said(self, attribute: str) -> Array:
        return np.array([getattr(wording, attribute) for wording in self.wordings], float)

    def claimed(self, attribute: str) -> Array:
        return np.array([getattr(wording, attribute) for wording in self.key.wordings], float)

    @cached_property
    def phrasing(self) -> Array:
        """For each point, the claim that is its nearest true phrasing."""
        masked = (np.where(row, self.closeness, -np.inf) for row in self.key.phrasings)
        return np.stack([values.argmax(axis=1) for values in masked], axis=1)

    @cached_property
    def topic(self) -> Array:
        """The point that each sentence is most nearly about, rightly or wrongly."""
        about = self.key.about
        mean = self.closeness @ about.T / about.sum(axis=1)
        return np.asarray((mean + self.by_point(self.closeness, about)).argmax(axis=1))

    @cached_property
    def agreement(self) -> Array:
        """For each point: 1 if both give the same complexity, -1 if different ones, else 0."""
        stated = [self.key.complexities(row) for row in self.key.phrasings]
        given = [wording.complexities for wording in self.wordings]
        return np.array([[1 if a & b else -bool(a and b) for b in stated] for a in given])

    @cached_property
    def quotes(self) -> Array:
        """For each claim: is the sentence that very claim? No model is needed to judge those."""
        claims = np.array([bare(text) for text in self.key.texts])
        return np.array([claims == bare(sentence) for sentence in self.sentences])

    def context_gains(self) -> tuple[Array, Array]:
        """For each point, how much more of it is found with the previous or the next sentence."""
        alone, before, after = (
            self.by_point(recall, self.key.phrasings)
            for recall in (self.each["sense_own"], self.with_previous, self.with_next)
        )
        return before - alone, after - alone


def _stacked(rows: Sequence[Measures]) -> Measures:
    return {name: np.array([row[name] for row in rows], np.float32) for name in rows[0]}


def _closeness(each: Measures) -> Array:
    """One figure for how alike two texts are, used to choose what the NLI model reads."""
    parts = {"sense_own": 0.45, "word_own": 0.2, "centred": 0.25, "spelled": 0.1}
    return np.asarray(sum(weight * each[name] for name, weight in parts.items()))
