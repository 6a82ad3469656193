"""The rule behind "Next": due reviews, then new snippets where they help most, then the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from statistics import fmean

from trainer.modes import DepthKind

# A level is on the scale of a snippet's difficulty marks, 0 to 15.
FIRST_LEVEL = 3
COMFORTABLE_TOTAL = 70
POINTS_PER_MARK = 6
NEAR_LEVEL = 2

WEAK_BELOW = 65
WEAK_AFTER_ATTEMPTS = 2

# What draws a new snippet forward. Chance breaks near ties, but never outweighs a need.
ERROR_PULL = 4.0
WEAK_PULL = 2.0  # doubling as the tag's mean falls to 0
CHANCE_PULL = 1.5
DRAG_PER_MARK = 0.7


@dataclass(frozen=True)
class Traits:
    marks: int
    tags: frozenset[str]
    kinds: frozenset[DepthKind]
    planted_bug: bool


@dataclass(frozen=True)
class Candidate:
    snippet_id: int
    traits: Traits
    due_at: datetime | None = None  # None if it is unseen
    revealed: bool = False
    opened_at: datetime | None = None  # if that was lately


@dataclass(frozen=True)
class Slip:
    """A live error from the ledger: what can provoke it, and where it has already shown."""

    about: str
    tags: frozenset[str] = frozenset()
    kind: DepthKind | None = None
    seen_in: frozenset[int] = frozenset()

    def lurks_in(self, candidate: Candidate) -> bool:
        traits = candidate.traits
        fits = self.kind in traits.kinds or not self.tags.isdisjoint(traits.tags)
        return fits and candidate.snippet_id not in self.seen_in


@dataclass(frozen=True)
class Needs:
    level: float | None = None  # None before the first attempt
    weak_tags: Mapping[str, float] = field(default_factory=dict)  # mean score by tag
    slips: Sequence[Slip] = ()
    tag_names: Mapping[str, str] = field(default_factory=dict)


def level_from(recent: Sequence[tuple[int, int]]) -> float | None:
    """From the marks and total of recent attempts: where the learner would score comfortably."""
    levels = [marks + (total - COMFORTABLE_TOTAL) / POINTS_PER_MARK for marks, total in recent]
    return fmean(levels) if levels else None


def weak_tags(means: Mapping[str, tuple[float, int]]) -> dict[str, float]:
    return {
        tag: mean
        for tag, (mean, attempts) in means.items()
        if mean < WEAK_BELOW and attempts >= WEAK_AFTER_ATTEMPTS
    }


def pick(
    candidates: Sequence[Candidate], needs: Needs, now: datetime, bug_share: float, rng: Random
) -> Candidate:
    wants_bug = rng.random() < bug_share
    last_opened = max(filter(None, (_passed_over(c, now) for c in candidates)), default=None)

    def place(candidate: Candidate) -> tuple[object, ...]:
        opened = _passed_over(candidate, now)
        waiting = (opened == last_opened and bool(opened), candidate.revealed)
        if opened:
            return (*waiting, 3, opened)
        if candidate.due_at:
            return (*waiting, 0 if candidate.due_at <= now else 2, candidate.due_at)
        pull = _pull(candidate, needs) + CHANCE_PULL * rng.random()
        return (*waiting, 1, candidate.traits.planted_bug != wants_bug, -pull)

    return min(candidates, key=place)


def reason(candidate: Candidate, needs: Needs, now: datetime) -> str:
    """It speaks only of the learner and of tags or kinds, so it gives no answer or bug away."""
    if candidate.revealed:
        return "You have seen this one's answer, so it is for practice and pays no XP."
    if candidate.due_at and candidate.due_at <= now:
        return "This one is due for review, so see how much of it stayed with you."
    if candidate.due_at:
        return "You have met this one and its review is not due yet, so try to beat your best."
    if slip := _slip_in(candidate, needs):
        return f"Your analysis found a recurring slip with {slip.about}, and this is a new chance."
    if tag := _weakest_tag(candidate, needs):
        name = needs.tag_names.get(tag, tag)
        return f"{name} is a topic where you have room to grow, and this one is new to you."
    if _distance(candidate, needs) <= NEAR_LEVEL:
        return (
            "This is a gentle one to start with."
            if needs.level is None
            else "This one is new to you, and about your level."
        )
    return "This one is new to you."


def _passed_over(candidate: Candidate, now: datetime) -> datetime | None:
    """When it was last opened, unless it has fallen due since."""
    opened, due = candidate.opened_at, candidate.due_at
    return None if opened and due and opened < due <= now else opened


def _pull(candidate: Candidate, needs: Needs) -> float:
    pull = ERROR_PULL if _slip_in(candidate, needs) else 0
    if tag := _weakest_tag(candidate, needs):
        pull += WEAK_PULL * (2 - needs.weak_tags[tag] / WEAK_BELOW)
    return pull - DRAG_PER_MARK * _distance(candidate, needs)


def _distance(candidate: Candidate, needs: Needs) -> float:
    return abs(candidate.traits.marks - (FIRST_LEVEL if needs.level is None else needs.level))


def _slip_in(candidate: Candidate, needs: Needs) -> Slip | None:
    return next((slip for slip in needs.slips if slip.lurks_in(candidate)), None)


def _weakest_tag(candidate: Candidate, needs: Needs) -> str | None:
    weak = sorted(candidate.traits.tags & needs.weak_tags.keys())
    return min(weak, key=needs.weak_tags.__getitem__, default=None)
