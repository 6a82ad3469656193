"""Tags whose points a learner misses far more, or far less, than their other points."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from ledger.areas import Area
from ledger.habits.chance import Rate
from ledger.patterns import Citation, Observation, Pattern, PatternType, find
from ledger.readings import Reading, tags_in

FEWEST_POINTS = 5
USUAL_SLIPS = (0.1, 0.9)  # a short run does not show that someone never, or always, misses
WEAK_GAP = 0.3
WEAK_SURPRISE = 3.6
STILL_WEAK_GAP = 0.1
STRONG_SLIPS = 0.2
STRONG_SURPRISE = -2.0

Weights = dict[tuple[tuple[str, ...], bool], float]  # of points, by tags and whether missed


class Standing(NamedTuple):
    usual: float  # the share of other points that are missed
    longer: Rate  # over the window and the attempts before it
    lately: Rate

    @property
    def surprise(self) -> float:
        return self.longer.surprise(self.usual)


def observe_topics(
    earlier: Sequence[Reading], window: Sequence[Reading], ledger: Sequence[Pattern]
) -> Iterator[Observation]:
    both, lately = _weights([*earlier, *window]), _weights(window)
    standings = {tag: _standing(tag, both, lately, set()) for tag in tags_in(window)}
    known = {tag: find(ledger, _weak_id(tag), PatternType.ERROR, tag) for tag in standings}
    weak: set[str] = set()
    # The worst goes first, and its points are set aside: they often carry other tags too.
    for tag in sorted(standings, key=lambda tag: -standings[tag].surprise):
        standing, entry = standings[tag], known[tag]
        live = bool(entry and entry.is_live)
        if _is_weak(standing, live) and _is_weak(_standing(tag, both, lately, weak), live):
            weak.add(tag.name)
            yield _weakness(tag, window)
        elif _is_strong(standing, overcoming=entry is not None):
            yield _strength(tag, window)


def _is_weak(standing: Standing, live: bool) -> bool:
    if standing.lately.slips < standing.usual + STILL_WEAK_GAP:
        return False
    gap = standing.longer.slips - standing.usual
    return live or (gap >= WEAK_GAP and standing.surprise >= WEAK_SURPRISE)


def _is_strong(standing: Standing, overcoming: bool) -> bool:
    if standing.lately.occasions < FEWEST_POINTS:
        return False
    if overcoming:
        return standing.lately.slips <= standing.usual
    return standing.lately.slips <= STRONG_SLIPS and standing.surprise <= STRONG_SURPRISE


def _weights(readings: Sequence[Reading]) -> Weights:
    weights: Weights = defaultdict(float)
    for reading in readings:
        for point in reading.points:
            weights[point.tags, not point.conveyed] += reading.weight
    return weights


def _standing(tag: Area, both: Weights, lately: Weights, set_aside: Set[str]) -> Standing:
    def rate(weights: Weights, tagged: bool) -> Rate:
        return Rate.of(
            (weight, missed)
            for (tags, missed), weight in weights.items()
            if (tag.name in tags) == tagged and set_aside.isdisjoint(tags)
        )

    others, longer = rate(both, tagged=False), rate(both, tagged=True)
    # With nothing to compare it with, a tag is as usual as can be.
    usual = others.slips if others.occasions >= FEWEST_POINTS else longer.slips
    least, most = USUAL_SLIPS
    return Standing(min(max(usual, least), most), longer, rate(lately, tagged=True))


def _weak_id(tag: Area) -> str:
    return f"weak-{tag.name}"


def _weakness(tag: Area, window: Sequence[Reading]) -> Observation:
    advice = (
        f"Slow down where “{tag.label}” comes in. Trace those lines with a small input, then "
        "reveal the answer and compare it with yours, sentence by sentence."
    )
    title, cited = f"Loses points on “{tag.label}”", _citations(tag, window, conveyed=False)
    return Observation(_weak_id(tag), PatternType.ERROR, tag, title, tuple(cited), advice)


def _strength(tag: Area, window: Sequence[Reading]) -> Observation:
    title, cited = f"Feels at home with “{tag.label}”", _citations(tag, window, conveyed=True)
    return Observation(f"strong-{tag.name}", PatternType.POSITIVE, tag, title, tuple(cited))


def _citations(tag: Area, window: Sequence[Reading], conveyed: bool) -> Iterator[Citation]:
    """The attempts that made, or missed, a fair part of the tag's points."""
    for reading in window:
        own = [point for point in reading.points if tag.name in point.tags]
        alike = [point for point in own if point.conveyed == conveyed]
        share = f"{len(alike)} of {len(own)} on “{tag.label}”"
        if conveyed and 2 * len(alike) > len(own):
            yield Citation(reading.id, alike[0].quote, f"Points made: {share}.")
        elif not conveyed and 3 * len(alike) > len(own):
            yield Citation(reading.id, reading.opening, f"Points missed: {share}.")
