"""When two names mean one pattern."""

import re
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256

from anyascii import anyascii

MAX_ID_WORDS = 8
MAX_WORD_LENGTH = 16
SAME_PATTERN_OVERLAP = Fraction(2, 3)
NAMELESS = "pattern"

_SUFFIX = re.compile(r"v\d+|details?|explanations?|descriptions?|again|issues?")
# An entry's type already says whether something is lacking, so those words tell none apart.
_FILLER = re.compile(r"an?|the|of|in|on|to|for|and|or|is|it|miss(es|ed|ing)?|omit(s|ted)?|skips?")


def canonical_id(name: str) -> str:
    """Lower-case ASCII words between hyphens, without suffixes such as `-v2`."""
    found = re.findall(r"[a-z0-9]+", anyascii(name).lower().replace("'", ""))
    words = [word[:MAX_WORD_LENGTH] for word in found[:MAX_ID_WORDS]]
    while len(words) > 1 and _SUFFIX.fullmatch(words[-1]):
        words.pop()
    return "-".join(words) or NAMELESS


@lru_cache(maxsize=4096)
def belief_id(statement: str) -> str:
    """For a mistake about a rubric's statement, by its wording. The id gives none of it away.

    An author's own id will not do: `sorted` names different beliefs in different snippets.
    """
    wording = " ".join(statement.casefold().split()).rstrip(".")
    return f"belief-{sha256(wording.encode()).hexdigest()[:10]}"


def keywords(name: str) -> frozenset[str]:
    words = canonical_id(name).split("-")
    telling = [word for word in words if not _FILLER.fullmatch(word)] or words
    return frozenset(word.removesuffix("s") or word for word in telling)


def overlap(one: frozenset[str], other: frozenset[str]) -> Fraction:
    return Fraction(len(one & other), len(one | other))
