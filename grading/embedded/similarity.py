"""How alike sentences and claims are, by sentence vectors, aligned tokens and spelling."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from grading.embedded.key import Key
from grading.embedded.runtime.models import Array, Embedding
from grading.embedded.wording import Wording, share

Measures = dict[str, Array]

CENTRE_DAMPING = 8  # the mean of a few claims is mostly those claims, so it is trusted less
COMMON_TOKENS = 30  # the vocabulary is sorted by frequency, so an id tells how rare a token is
WEAKEST_SHARPNESS = 8
VIEWS = ("word", "sense")  # the embedder's middle layer keeps to the word, its last to the sense


class Measured(NamedTuple):
    each: Measures  # against each claim
    whole: Measures  # against the key as a whole
    found: Array  # for each token of the claims, its best match in the sentence


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def sentence_vector(embedding: Embedding, view: int = -1) -> Array:
    return unit(embedding.states[view].mean(axis=0, dtype=np.float32))


class Yardstick:
    """A key's claims, laid out so that a sentence is measured against them all at once."""

    def __init__(self, key: Key, embeddings: Sequence[Embedding]) -> None:
        self._key = key
        self._vectors = np.array([sentence_vector(embedding) for embedding in embeddings])
        self._centre = self._vectors.sum(axis=0) / (len(embeddings) + CENTRE_DAMPING)
        self._centred = unit(self._vectors - self._centre)
        self._tokens = np.concatenate([_tokens(embedding) for embedding in embeddings], axis=1)
        ids = [embedding.ids[1:] for embedding in embeddings]
        self._starts = np.cumsum([0, *map(len, ids[:-1])])
        self._rarity = _rarity(np.concatenate(ids))
        self._own = self._rarity * _ownership(key, ids)
        self._telling = self._rarity * _contrast(key, ids)

    def measure(self, embedding: Embedding, wording: Wording) -> Measured:
        vector, rarity = sentence_vector(embedding), _rarity(embedding.ids[1:])
        weights, true = rarity / rarity.sum(), self._key.true
        each = {
            "cosine": self._vectors @ vector,
            "centred": self._centred @ unit(vector - self._centre),
            "spelled": np.array([share(w.grams, wording.grams) for w in self._key.wordings]),
            "spelled_back": np.array([share(wording.grams, w.grams) for w in self._key.wordings]),
        }
        whole = {"topical": unit(self._centre) @ vector}
        alignments = _tokens(embedding) @ self._tokens.transpose(0, 2, 1)
        for view, alike in zip(VIEWS, alignments, strict=True):
            found = alike.max(axis=0)
            backed = np.maximum.reduceat(alike, self._starts, axis=1)  # own tokens by claims
            weakest = self._mean(np.exp(-WEAKEST_SHARPNESS * found), self._rarity)
            each |= {
                f"{view}_recall": self._mean(found, self._rarity),
                f"{view}_own": self.own_recall(found),
                f"{view}_telling": self._mean(found, self._telling),
                f"{view}_weakest": -np.log(weakest) / WEAKEST_SHARPNESS,
                f"{view}_precision": weights @ backed,
            }
            by_truth = backed[:, true].max(axis=1)
            by_falsehood_only = (backed.max(axis=1) - by_truth) * rarity
            whole |= {
                f"{view}_backed": weights @ by_truth,
                f"{view}_unbacked": ((1 - by_truth) * rarity).max(),
                f"{view}_false_words": by_falsehood_only.sum(),
                f"{view}_false_word": by_falsehood_only.max(),
            }
        return Measured(each, whole, found)

    def own_recall(self, found: Array) -> Array:
        """For each claim, how well the tokens that set it apart from other points were found."""
        return self._mean(found, self._own)

    def _mean(self, values: Array, weights: Array) -> Array:
        totals = np.add.reduceat(np.array([values * weights, weights]), self._starts, axis=1)
        return np.asarray(totals[0] / totals[1])


def _tokens(embedding: Embedding) -> Array:
    # The closing marker stays, with next to no weight, so that no text is without a token.
    return unit(embedding.states[:, 1:].astype(np.float32))


def _rarity(ids: Array) -> Array:
    return np.asarray(np.log1p(ids / COMMON_TOKENS).clip(0.01, 6) / 6, np.float32)


def _ownership(key: Key, ids: Sequence[Array]) -> Array:
    """Less for a token the more points use it."""
    vocabularies = [{t for own in compress(ids, row) for t in own} for row in key.phrasings]
    users = Counter(token for vocabulary in vocabularies for token in vocabulary)
    return np.array([1 / max(1, users[token]) for claim in ids for token in claim])


def _contrast(key: Key, ids: Sequence[Array]) -> Array:
    """Next to nothing for a token that the true and false versions of a claim share."""
    sides: dict[object, set[int]] = {}
    for claim, tokens in zip(key.claims, ids, strict=True):
        sides.setdefault((claim.point, claim.misconception, claim.true), set()).update(tokens)
    return np.array(
        [
            0.02
            if token in sides.get((claim.point, claim.misconception, not claim.true), ())
            else 1
            for claim, tokens in zip(key.claims, ids, strict=True)
            for token in tokens
        ]
    )
