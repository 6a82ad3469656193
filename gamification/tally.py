"""What achievements count.

Each round leaves marks, taken from its best attempt, and a learner's tally is the sum of their
rounds' marks. So a revision, late tags and a regrade are all one step: take the round's old marks
away and add its new ones.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from gamification.xp import worth
from trainer.difficulty import Difficulty
from trainer.modes import DepthKind, Mode

QUICK_SECONDS = 90

Marks = dict[str, dict[str, int]]  # group -> value -> how many times

_TAG_GROUPS = {mode: (f"tag attempts {mode}", f"tag points {mode}") for mode in Mode}


@dataclass(frozen=True)
class Deed:
    """A counted attempt under its current grade, reduced to what rewards rest on."""

    attempt_id: int
    submitted_at: datetime
    mode: Mode
    snippet_id: int
    round: int
    language: str
    difficulty: Difficulty
    total: int
    axes: Mapping[str, int]
    tags: Mapping[str, int]
    depth_kinds: Sequence[DepthKind]  # one for each depth item conveyed
    bug_found: str  # its kind, or ""
    reading_seconds: int | None

    @property
    def worth(self) -> int:
        return worth(self.total, self.mode, self.difficulty)


def marks_of(deeds: Sequence[Deed]) -> Marks:
    """The marks of one round, whose attempts are given in order."""
    scoring = [deed for deed in deeds if deed.total > 0]
    if not scoring:
        return {}
    best = max(scoring, key=lambda deed: deed.total)
    seconds = best.reading_seconds if best is deeds[0] else None
    values = {
        "mode": best.mode,
        "snippet": best.snippet_id,
        "language": best.language,
        "visit": "review" if best.round > 1 else "first",
        "total": best.total,
        f"total {best.mode}": best.total,
        f"total {best.difficulty}": best.total,
        f"total {best.mode} {best.difficulty}": best.total,
        "total quick": best.total if seconds is not None and seconds <= QUICK_SECONDS else None,
        "gain": best.total - scoring[0].total or None,
        "bug": best.bug_found or None,
        **best.axes,
    }
    marks = {group: {str(value): 1} for group, value in values.items() if value is not None}
    counts, sums = _TAG_GROUPS[best.mode]
    return marks | {
        "kind": dict(Counter(map(str, best.depth_kinds))),
        "tag": dict.fromkeys(best.tags, 1),
        counts: dict.fromkeys(best.tags, 1),
        sums: dict(best.tags),
    }


class Tally:
    def __init__(self, marks: Marks) -> None:
        self.marks = marks

    def replace(self, old: Marks, new: Marks) -> None:
        self._add(old, -1)
        self._add(new, 1)

    def count(self, group: str, value: object = None) -> int:
        """How many marks the group has, or how many of one value."""
        values = self.marks.get(group, {})
        return sum(values.values()) if value is None else values.get(str(value), 0)

    def distinct(self, group: str) -> int:
        return len(self.marks.get(group, ()))

    def highest(self, group: str) -> int:
        return max(map(int, self.marks.get(group, ())), default=0)

    def at_least(self, group: str, floor: int) -> int:
        return sum(n for value, n in self.marks.get(group, {}).items() if int(value) >= floor)

    def best_tag_mean(self, attempts: int) -> int:
        """Rounded down, among tags with that many attempts in one mode."""
        best = 0
        for counts, sums in _TAG_GROUPS.values():
            points = self.marks.get(sums, {})
            for tag, count in self.marks.get(counts, {}).items():
                if count >= attempts and points.get(tag, 0) // count > best:
                    best = points[tag] // count
        return best

    def _add(self, marks: Marks, sign: int) -> None:
        for group, values in marks.items():
            held = self.marks.setdefault(group, {})
            for value, times in values.items():
                held[value] = held.get(value, 0) + sign * times
                if not held[value]:
                    del held[value]
            if not held:
                del self.marks[group]
