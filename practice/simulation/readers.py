"""A simulated reader: what they notice in a snippet, and what they get wrong."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from trainer.modes import DepthKind, Mode
from trainer.rubric import BugKind, DepthItem, Item, Misconception, SnippetSpec

# Chances are sums of log-odds: the reader's skill, plus these.
HARDER_PER_MARK = 0.13
HARDCORE_STRICTNESS = 0.5
PURPOSE_EASE = 2.6
KEY_POINT_EASE = 1.2
DEPTH_EASE = -0.7
UNEXPECTED_KIND_EASE = -2.8
HINT_HELP = 0.8
FAMILIARITY = 1.2  # approached as a snippet is met again and again
WEAKNESS = 1.5
BUG_EASE = {BugKind.OBVIOUS: 0.3, BugKind.SUBTLE: -1.2}
MISTAKE_EASE = -2.9


@dataclass
class Reading:
    """What a reader has made of a snippet so far."""

    noticed: set[str] = field(default_factory=set)
    mistakes: list[Misconception] = field(default_factory=list)
    spotted_bug: bool = False


class Reader:
    """Improves with practice, but keeps a few weak tags and one blind spot."""

    def __init__(self, rng: Random, tags: Sequence[str]) -> None:
        self.rng = rng
        self.first_skill = rng.uniform(-0.3, 0.5)
        self.growth = rng.uniform(1.1, 1.8)
        self.weak_tags = frozenset(rng.sample(tags, len(tags) // 6))
        self.blind_spot = rng.choice([DepthKind.COMPLEXITY, DepthKind.EDGE_CASE, DepthKind.PATTERN])
        self.hint_habit = rng.uniform(0.06, 0.2)
        self.revising_habit = rng.uniform(0.25, 0.5)
        self.skill = self.first_skill
        self.pace = 1.0
        self._meetings: Counter[str] = Counter()
        self._eases: dict[tuple[str, Mode], dict[str, float]] = {}

    def start_day(self, progress: float) -> None:
        """`progress` runs from 0 to 1 over the history. Some days go better than others."""
        learnt = 1 - (1 - progress) ** 2
        self.skill = self.first_skill + self.growth * learnt + self.rng.gauss(0, 0.25)
        self.pace = 1 - 0.45 * learnt

    def wants_hint(self) -> bool:
        return self.rng.random() < self.hint_habit * self.pace

    def revises(self) -> bool:
        return self.rng.random() < self.revising_habit

    def seconds_to_read(self, spec: SnippetSpec) -> int:
        typical = 90 + 4 * spec.line_count + 9 * spec.difficulty.total
        return round(typical * self.pace * self.rng.lognormvariate(0, 0.22))

    def read(self, spec: SnippetSpec, mode: Mode, hinted: bool, before: Reading) -> Reading:
        """A second look keeps what the first found, and drops its corrected mistakes."""
        skill = self.skill - HARDER_PER_MARK * spec.difficulty.total + HINT_HELP * hinted
        skill -= HARDCORE_STRICTNESS * (mode is Mode.HARDCORE)
        skill += FAMILIARITY * (1 - 0.8 ** self._meetings[spec.slug])
        self._meetings[spec.slug] += 1
        if (spec.slug, mode) not in self._eases:
            self._eases[spec.slug, mode] = {i.id: self._ease(spec, i, mode) for i in spec.items}
        eases = self._eases[spec.slug, mode]
        noticed = {name for name, ease in eases.items() if self._happens(skill + ease)}
        prone = MISTAKE_EASE - skill + WEAKNESS / 2 * (not self.weak_tags.isdisjoint(spec.tags))
        mistakes = [m for m in spec.misconceptions if self._happens(prone)]
        spotted = bool(spec.bug and self._happens(skill + BUG_EASE[spec.bug.kind]))
        return Reading(
            before.noticed | noticed,
            [mistake for mistake in mistakes if mistake not in before.mistakes],
            before.spotted_bug or spotted,
        )

    def _ease(self, spec: SnippetSpec, item: Item, mode: Mode) -> float:
        ease = PURPOSE_EASE if item is spec.key_points[0] else KEY_POINT_EASE
        if isinstance(item, DepthItem):
            ease = DEPTH_EASE if item.kind in mode.expected_kinds else UNEXPECTED_KIND_EASE
            ease -= WEAKNESS * (item.kind is self.blind_spot)
        return ease - WEAKNESS * (not self.weak_tags.isdisjoint(item.tags or spec.tags))

    def _happens(self, log_odds: float) -> bool:
        return self.rng.random() < 1 / (1 + math.exp(-log_odds))
