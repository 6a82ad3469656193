"""What an achievement is: a description, and a measure that must reach a goal."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from gamification.streaks import Days
from gamification.tally import Tally

FEWEST_RANKED = 100


class Category(StrEnum):
    ATTEMPTS = "attempts"
    SCORES = "scores"
    STREAKS = "streaks"
    AXIS_MASTERY = "axis_mastery"
    SPECIAL = "special"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Rarity(IntEnum):
    """Its value is the XP that it pays."""

    COMMON = 10
    UNCOMMON = 25
    RARE = 50
    EPIC = 100
    LEGENDARY = 250

    @property
    def slug(self) -> str:
        return self.name.lower()


@dataclass
class Record:
    """All that an achievement may look at."""

    tally: Tally
    days: Days
    percentile: int = 0


@dataclass(frozen=True)
class Achievement:
    key: str
    name: str
    description: str
    category: Category
    rarity: Rarity
    icon: str
    measure: Callable[[Record], int]
    goal: int

    @property
    def xp(self) -> int:
        return self.rarity.value

    def is_met(self, record: Record) -> bool:
        return self.measure(record) >= self.goal


def percentile(behind: int, ranked: int) -> int:
    """The percentage of ranked learners who have less XP. A small field proves nothing."""
    return 100 * behind // ranked if ranked >= FEWEST_RANKED else 0
