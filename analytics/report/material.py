"""What a report is made from, and the figures that several blocks share."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from analytics.report.blocks import Example
from analytics.trends import mean
from grading.scoring import AXES, FALSE_STATEMENT_PENALTY, POINTS_PER_DEPTH_ITEM
from ledger.areas import AreaType
from ledger.habits.rates import frequent_slips
from ledger.patterns import Pattern, advance
from ledger.readings import Reading, attempts_by_area
from ledger.transitions import Status

PRESENT_ATTEMPTS = 100
WEAK_AXIS = 80


class Offer(NamedTuple):
    """A published snippet, as far as a task can ask for it."""

    tags: frozenset[str]
    kinds: frozenset[str]
    language: str
    difficulty: str


@dataclass(frozen=True)
class Material:
    earlier: Sequence[Reading]
    window: Sequence[Reading]
    previous_size: int  # of the window before this one, or 0
    ledger: Sequence[Pattern]  # as it stands after this window
    offers: Sequence[Offer]
    zone: tzinfo

    @cached_property
    def history(self) -> list[Reading]:
        return [*self.earlier, *self.window]

    @property
    def previous(self) -> Sequence[Reading]:
        return self.earlier[max(0, len(self.earlier) - self.previous_size) :]

    @property
    def present(self) -> Sequence[Reading]:
        """The window, or the end of a long one: who the learner is today."""
        return self.window[-PRESENT_ATTEMPTS:]

    @cached_property
    def axes(self) -> dict[str, int]:
        return {axis: mean(reading.axes[axis] for reading in self.present) for axis in AXES}

    @cached_property
    def errors(self) -> list[Pattern]:
        """Those seen in the window, the costliest first."""
        seen = [pattern for pattern in self.ledger if pattern.is_error and pattern.citations]
        return sorted(seen, key=lambda pattern: -self.cost(pattern))

    @cached_property
    def positives(self) -> list[Pattern]:
        """Those seen in the window. One that has just closed an error comes first."""
        closers = {p.resolved_by for p in self.ledger if has_just(p, Status.RESOLVED)}
        seen = [pattern for pattern in self.ledger if pattern.citations and not pattern.is_error]
        return sorted(seen, key=lambda p: (p.id not in closers, -len(p.citations)))

    @cached_property
    def suspects(self) -> list[Pattern]:
        """Frequent slips that could still be chance, the costliest first. No ledger holds them."""
        spoken_for = {pattern.area for pattern in self.errors + self.positives}
        slips = [slip for slip in frequent_slips(self.window) if slip.area not in spoken_for]
        return sorted(advance([], slips, 0, attempts_by_area(self.window)), key=self.cost)[::-1]

    def cost(self, error: Pattern) -> float:
        """The most that an error can have taken off the window's mean total."""
        cited = {citation.attempt for citation in error.citations}
        usual = fmean([r.total for r in self.window if r.id not in cited] or [100])
        return sum(_lost(error, r, usual) for r in self.window if r.id in cited) / len(self.window)


def _lost(error: Pattern, reading: Reading, usual_total: float) -> float:
    if error.area.type is AreaType.AXIS:
        return (100 - reading.axes[error.area.name]) / len(AXES)
    if error.area.type is AreaType.DEPTH:
        return min(POINTS_PER_DEPTH_ITEM, 100 - reading.axes["depth"]) / len(AXES)
    falsehood = FALSE_STATEMENT_PENALTY / len(AXES) if reading.errors else 0
    return max(usual_total - reading.total, falsehood)


def has_just(pattern: Pattern, status: Status) -> bool:
    """Whether the last window is the one that gave it this status."""
    statuses = [tally.status for tally in pattern.history[-2:]]
    return statuses[-1] == status and statuses != [status, status]


def examples(pattern: Pattern, most: int) -> list[Example]:
    """The latest citations, without the same words twice."""
    distinct = {c.quote: c for c in pattern.citations}.values()
    latest = sorted(distinct, reverse=True)[:most]
    return [Example(attempt=attempt, quote=quote, note=note) for attempt, quote, note in latest]
