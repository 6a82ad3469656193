"""When a ladder of answers, or a set of paired answers, passes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

RUNGS = ("weak", "regular", "good", "perfect")

SMALLEST_STEP = 10
LOWEST_PERFECT = 90
HIGHEST_WEAK_TOTAL = 50
HIGHEST_WEAK_TAG = 30
LARGEST_SPREAD = 10
LARGEST_PAIR_DIFFERENCE = 10
SHARE_OF_PAIRS_ALIKE = Fraction(9, 10)


def ladder_problems(scores: Sequence[int], spread: int, for_tag: bool) -> Iterator[str]:
    """`scores` go from weak to perfect."""
    highest_weak = HIGHEST_WEAK_TAG if for_tag else HIGHEST_WEAK_TOTAL
    if scores[0] > highest_weak:
        yield f"weak is above {highest_weak}"
    for (lower, below), (upper, above) in pairwise(zip(RUNGS, scores, strict=True)):
        if above - below < SMALLEST_STEP:
            yield f"{upper} is not {SMALLEST_STEP} above {lower}"
    if scores[-1] < LOWEST_PERFECT:
        yield f"perfect is below {LOWEST_PERFECT}"
    if spread > LARGEST_SPREAD:
        yield f"the spread is above {LARGEST_SPREAD}"


def largest_gap(scores: Sequence[int]) -> int:
    return max(above - below for below, above in pairwise(scores))


def are_alike(first: int, second: int) -> bool:
    return abs(first - second) <= LARGEST_PAIR_DIFFERENCE


def enough_alike(alike: int, pairs: int) -> bool:
    return alike >= SHARE_OF_PAIRS_ALIKE * pairs
