"""Tags on which a learner scores well below, or well above, their own other tags."""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from ledger.areas import Area
from ledger.patterns import Citation, Observation, Pattern, PatternType, find
from ledger.readings import Reading, tags_in

FEWEST_SCORES = 2
LEAST_SPREAD = 15  # a few equal scores do not show that a learner never varies
WEAK_GAP = 30
WEAK_STANDARD_ERRORS = 3.0
STILL_WEAK_GAP = 10
STRONG_GAP = 10
STRONG_STANDARD_ERRORS = 2.0
STRONG_SCORE = 75


class Standing(NamedTuple):
    """A tag's scores against the learner's tag scores on snippets without it."""

    others: float
    gap: float  # above the others, over the window and the attempts before it
    standard_errors: float
    window_gap: float


def observe_topics(
    earlier: Sequence[Reading], window: Sequence[Reading], ledger: Sequence[Pattern]
) -> Iterator[Observation]:
    standings = {tag: s for tag in tags_in(window) if (s := _standing(tag, earlier, window))}
    weak: set[Area] = set()
    # The worst goes first: it drags down the tags that it shares snippets with.
    for tag in sorted(standings, key=lambda tag: standings[tag].standard_errors):
        standing = standings[tag]
        known = find(ledger, _weak_id(tag), PatternType.ERROR, tag)
        apart = (
            _standing(tag, _without(weak, earlier), _without(weak, window)) if weak else standing
        )
        if apart and _is_weak(apart, live=bool(known and known.is_live)):
            weak.add(tag)
            yield _weakness(tag, window, standing.others)
        elif _is_strong(standing, _scored(tag, window), overcoming=known is not None):
            yield _strength(tag, window, standing.others)


def _is_weak(standing: Standing, live: bool) -> bool:
    if standing.window_gap > -STILL_WEAK_GAP:
        return False
    return live or (standing.gap <= -WEAK_GAP and standing.standard_errors <= -WEAK_STANDARD_ERRORS)


def _is_strong(standing: Standing, scored: Sequence[Reading], overcoming: bool) -> bool:
    if len(scored) < FEWEST_SCORES:
        return False
    if overcoming:
        return standing.window_gap >= 0
    return (
        standing.window_gap >= max(STRONG_GAP, STRONG_SCORE - standing.others)
        and standing.standard_errors >= STRONG_STANDARD_ERRORS
    )


def _standing(tag: Area, earlier: Sequence[Reading], window: Sequence[Reading]) -> Standing | None:
    both = [*earlier, *window]
    others = [
        score for r in both if tag.name not in r.tag_scores for score in r.tag_scores.values()
    ]
    own, lately = _scored(tag, both), _scored(tag, window)
    if not lately or min(len(own), len(others)) < FEWEST_SCORES:
        return None
    usual, occasions = fmean(others), sum(reading.weight for reading in own)
    gap = _mean(tag, own) - usual
    error = max(LEAST_SPREAD, pstdev(others)) / math.sqrt(occasions)
    return Standing(usual, gap, gap / error, _mean(tag, lately) - usual)


def _scored(tag: Area, readings: Sequence[Reading]) -> list[Reading]:
    return [reading for reading in readings if tag.name in reading.tag_scores]


def _mean(tag: Area, readings: Sequence[Reading]) -> float:
    return fmean([r.tag_scores[tag.name] for r in readings], [r.weight for r in readings])


def _without(tags: set[Area], readings: Sequence[Reading]) -> list[Reading]:
    return [reading for reading in readings if tags.isdisjoint(reading.tags)]


def _weak_id(tag: Area) -> str:
    return f"weak-{tag.name}"


def _weakness(tag: Area, window: Sequence[Reading], usual: float) -> Observation:
    low = [r for r in _scored(tag, window) if r.tag_scores[tag.name] < usual]
    advice = (
        f"Slow down where “{tag.label}” comes in. Trace those lines with a small input, then "
        "reveal the answer and compare it with yours, sentence by sentence."
    )
    title = f"Loses points on “{tag.label}”"
    return Observation(_weak_id(tag), PatternType.ERROR, tag, title, _cite(tag, low), advice)


def _strength(tag: Area, window: Sequence[Reading], usual: float) -> Observation:
    high = [r for r in _scored(tag, window) if r.tag_scores[tag.name] >= usual]
    title = f"Feels at home with “{tag.label}”"
    return Observation(f"strong-{tag.name}", PatternType.POSITIVE, tag, title, _cite(tag, high))


def _cite(tag: Area, readings: Sequence[Reading]) -> tuple[Citation, ...]:
    return tuple(
        Citation(r.id, r.opening, f"This answer scored {r.tag_scores[tag.name]} on “{tag.label}”.")
        for r in readings
    )
