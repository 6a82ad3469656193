"""Recognising text that was copied from a correction or a reference."""

from collections.abc import Iterable
from functools import lru_cache

import regex

COPIED_SHARE = 0.8
NEAR_COPY_SHARE = 0.6
NEAR_COPY_MIN_PHRASES = 20


@lru_cache(maxsize=128)
def _phrases(text: str) -> frozenset[tuple[str, ...]]:
    words = regex.findall(r"\w+", text.casefold())
    return frozenset(zip(words, words[1:], words[2:], strict=False)) or frozenset({tuple(words)})


def is_copied(sentence: str, corrections: Iterable[str]) -> bool:
    """Whether the sentence is a correction, part of one, or one with a few words added."""
    own = _phrases(sentence)
    return any(
        len(own & theirs) >= COPIED_SHARE * min(len(own), len(theirs))
        for theirs in map(_phrases, corrections)
    )


def is_near_copy(answer: str, reference: str) -> bool:
    """Whether the answer holds most of the reference, or is mostly a long stretch of it."""
    if not reference:
        return False
    own, theirs = _phrases(answer), _phrases(reference)
    smaller = min(max(len(own), NEAR_COPY_MIN_PHRASES), len(theirs))
    return len(own & theirs) >= NEAR_COPY_SHARE * smaller
