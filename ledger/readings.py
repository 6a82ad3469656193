"""A graded attempt as an analysis sees it: nothing here gives a snippet away."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from grading.facts import Clarity
from grading.scoring import AXES
from ledger.areas import Area, axis_area, depth_area
from trainer.modes import DepthKind

# A revised answer mostly repeats the first, and is written after seeing what was missed.
REVISION_WEIGHT = 0.3


class Point(NamedTuple):
    """A rubric item without its text. `quote` is the learner's, if they conveyed it."""

    kind: DepthKind | None  # None for a key point
    lines: tuple[int, int] | None
    tags: tuple[str, ...]
    conveyed: bool
    quote: str

    @property
    def place(self) -> str:
        if self.lines is None:
            return ""
        first, last = self.lines
        return f" on line {first}" if first == last else f" on lines {first}–{last}"


class Mistake(NamedTuple):
    """A false statement of the learner's, and the correction that they were shown."""

    quote: str
    correction: str
    belief: str | None  # its `belief_id`, if it voices a misconception or denies a point


@dataclass(frozen=True)
class Reading:
    id: int
    snippet: int
    submitted_at: datetime
    revision: bool  # not the first attempt at its snippet since the last review
    language: str
    difficulty: str
    tags: tuple[Area, ...]
    judge: str

    total: int
    axes: Mapping[str, int]
    tag_scores: Mapping[str, int]

    sentences: tuple[str, ...]
    key_points: tuple[Point, ...]
    depth: tuple[Point, ...]  # of the kinds that the mode expects, and any other that was conveyed
    errors: tuple[Mistake, ...]
    traps: frozenset[str]  # the `belief_id` of each mistake that the snippet invites
    clarity: Clarity
    not_explaining: tuple[str, ...]  # pasted code, bare keywords, text aimed at the grader

    @property
    def weight(self) -> float:
        """How much it says about a habit."""
        return REVISION_WEIGHT if self.revision else 1

    @property
    def points(self) -> tuple[Point, ...]:
        return self.key_points + self.depth

    @property
    def opening(self) -> str:
        return self.sentences[0] if self.sentences else ""

    @property
    def ending(self) -> str:
        return self.sentences[-1] if self.sentences else ""

    @cached_property
    def areas(self) -> tuple[Area, ...]:
        kinds = dict.fromkeys(point.kind for point in self.depth if point.kind)
        return (*self.tags, *map(depth_area, kinds), *map(axis_area, AXES))


def attempts_by_area(readings: Iterable[Reading]) -> dict[Area, set[int]]:
    found = defaultdict(set)
    for reading in readings:
        for area in reading.areas:
            found[area].add(reading.id)
    return dict(found)


def tags_in(readings: Iterable[Reading]) -> list[Area]:
    return sorted({tag for reading in readings for tag in reading.tags}, key=str)
