"""The ledger as values, and what one window's observations do to it."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ledger.areas import Area
from ledger.identity import SAME_PATTERN_OVERLAP, canonical_id, keywords, overlap
from ledger.transitions import LIVE, Outcome, State, Status, step
from trainer.fields import unused_name

LONGEST_QUOTE = 300


class PatternType(StrEnum):
    ERROR = "error"
    POSITIVE = "positive"


class Citation(NamedTuple):
    attempt: int
    quote: str  # the learner's own words
    note: str = ""  # written by code, from what the learner was shown


@dataclass(frozen=True)
class Observation:
    name: str  # an entry's id, or words from which to make one
    type: PatternType
    area: Area
    title: str
    citations: tuple[Citation, ...]
    advice: str = ""


class Tally(NamedTuple):
    """An entry after one window: seen in `count` of the `of` attempts that could show it."""

    window: int
    count: int  # type: ignore[assignment]
    of: int
    status: str
    archived: bool


@dataclass(frozen=True)
class Pattern:
    id: str
    keywords: frozenset[str]
    type: PatternType
    area: Area
    title: str
    advice: str = ""
    history: tuple[Tally, ...] = ()
    resolved_by: str | None = None
    citations: tuple[Citation, ...] = ()  # from the window being analysed, in order of id

    @property
    def state(self) -> State:
        if not self.history:
            return State()
        return State(Status(self.history[-1].status), self.history[-1].archived)

    @property
    def is_error(self) -> bool:
        return self.type is PatternType.ERROR

    @property
    def is_live(self) -> bool:
        return self.state.status in LIVE


def find(patterns: Iterable[Pattern], name: str, type: PatternType, area: Area) -> Pattern | None:
    """The entry with this id, or else the one in this area whose keywords overlap enough."""
    ids, words = (name, canonical_id(name)), keywords(name)
    near = [pattern for pattern in patterns if pattern.type is type and pattern.area == area]
    named = next((pattern for pattern in near if pattern.id in ids), None)
    best = max(near, key=lambda pattern: overlap(pattern.keywords, words), default=None)
    return named or (
        best if best and overlap(best.keywords, words) >= SAME_PATTERN_OVERLAP else None
    )


def gather(patterns: Sequence[Pattern], observations: Iterable[Observation]) -> list[Pattern]:
    """Add each observation's citations to its entry, which is made if there is none.

    No entry is made beside one that it overlaps, so stored entries never need merging later.
    """
    ledger = {pattern.id: replace(pattern, citations=()) for pattern in patterns}
    for seen in observations:
        if not seen.citations:
            continue
        entry = find(ledger.values(), seen.name, seen.type, seen.area) or _new(seen, ledger.keys())
        cited = {
            citation.attempt: citation._replace(quote=citation.quote[:LONGEST_QUOTE])
            for citation in seen.citations + entry.citations
        }
        ledger[entry.id] = replace(
            entry, citations=tuple(sorted(cited.values())), advice=entry.advice or seen.advice
        )
    return list(ledger.values())


def advance(
    patterns: Sequence[Pattern],
    observations: Iterable[Observation],
    window: int,
    attempts_in: Mapping[Area, Set[int]],
) -> list[Pattern]:
    """The ledger after a window. `attempts_in` holds the window's attempts by area."""
    gathered = gather(patterns, observations)
    seen_positives = [pattern for pattern in gathered if pattern.citations and not pattern.is_error]
    # Where an area has several, the most often seen comes last and stays.
    counters = {p.area: p.id for p in sorted(seen_positives, key=lambda p: len(p.citations))}
    return [
        _advanced(p, window, attempts_in.get(p.area, set()), counters.get(p.area)) for p in gathered
    ]


def _advanced(pattern: Pattern, window: int, in_area: Set[int], counter: str | None) -> Pattern:
    cited = {citation.attempt for citation in pattern.citations}
    if cited:
        outcome = Outcome.SEEN
    elif not in_area:
        outcome = Outcome.UNTESTED
    else:
        outcome = Outcome.COUNTERED if counter and pattern.is_error else Outcome.UNSEEN
    state = step(pattern.state, outcome)
    closes = outcome is Outcome.COUNTERED and pattern.state.status is not Status.RESOLVED
    tally = Tally(window, len(cited), len(in_area | cited), state.status.value, state.archived)
    return replace(
        pattern,
        history=(*pattern.history, tally),
        resolved_by=counter if closes else pattern.resolved_by,
    )


def _new(seen: Observation, taken: Set[str]) -> Pattern:
    """An id that another type or area has is told apart by a number."""
    free = unused_name(canonical_id(seen.name), taken)
    return Pattern(free, keywords(seen.name), seen.type, seen.area, seen.title)
