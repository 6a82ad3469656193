"""What the large NLI model can be asked. Each kind of question has a probe of the same name."""

from collections.abc import Iterator

import numpy as np

from grading.embedded.comparison import Comparison
from grading.embedded.runtime.models import Array, Pair

Place = tuple[int, ...]  # a sentence, or a sentence and a point
Question = tuple[tuple[str, Place], Pair]

VOICES, REFUTED, WEIGHED = "voices", "refuted", "weighed"
CONFIRMS, RESTATES = "confirms", "restates"

CONTEXT_GAIN = 0.06
CLAIMS_WEIGHED = 7


def places(marked: Array) -> list[Place]:
    return [tuple(place) for place in np.argwhere(marked).tolist()]


def checks(seen: Comparison, sentences: Array) -> Iterator[Question]:
    """Does it entail the nearest false claim? Do the two nearest true ones refute it?"""
    key = seen.key
    for (sentence,) in places(sentences):
        text, falsehoods = seen.sentences[sentence], seen.nearest(sentence, ~key.true)[:1]
        if falsehoods:
            yield (VOICES, (sentence,)), (text, key.texts[falsehoods[0]])
        truths = [*map(key.truth_behind, falsehoods), *seen.nearest(sentence, key.true)]
        yield (REFUTED, (sentence,)), (_joined(seen, list(dict.fromkeys(truths))[:2]), text)


def weighings(seen: Comparison, sentences: Array) -> Iterator[Question]:
    """Does it stand against many true claims? The one that settles it is often not the nearest."""
    for (sentence,) in places(sentences):
        truths = seen.nearest(sentence, seen.key.true)[:CLAIMS_WEIGHED]
        yield (WEIGHED, (sentence,)), (_joined(seen, truths), seen.sentences[sentence])


def confirmations(seen: Comparison, cells: Array) -> Iterator[Question]:
    """Does it entail the point? It is read with a neighbour that holds the rest of the claim."""
    before, after = seen.context_gains()
    for cell in places(cells):
        first = cell[0] - int(before[cell] > max(after[cell], CONTEXT_GAIN))
        count = 2 if max(before[cell], after[cell]) > CONTEXT_GAIN else 1
        premise = " ".join(seen.sentences[first : first + count])
        yield (CONFIRMS, cell), (premise, seen.key.texts[seen.phrasing[cell]])


def restatements(seen: Comparison, cells: Array) -> Iterator[Question]:
    """Does it entail the point in other words too? The point must have a second phrasing."""
    for sentence, point in places(cells):
        other = seen.nearest(sentence, seen.key.phrasings[point])[1]
        yield (RESTATES, (sentence, point)), (seen.sentences[sentence], seen.key.texts[other])


def _joined(seen: Comparison, claims: list[int]) -> str:
    return " ".join(seen.key.texts[claim] for claim in claims)
