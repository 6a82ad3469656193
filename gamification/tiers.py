"""The tiers that a mode's XP climbs through."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tier:
    name: str
    floor: int

    @property
    def slug(self) -> str:
        return self.name.lower()

    def __str__(self) -> str:
        return self.name


TIERS = (
    Tier("Bronze", 0),
    Tier("Silver", 1_000),
    Tier("Gold", 3_000),
    Tier("Platinum", 7_500),
    Tier("Diamond", 15_000),
    Tier("Master", 28_000),
    Tier("Grandmaster", 48_000),
    Tier("Legend", 75_000),
)


def tier_at(xp: int) -> Tier:
    return next(tier for tier in reversed(TIERS) if xp >= tier.floor)


def tier_above(xp: int) -> Tier | None:
    return next((tier for tier in TIERS if xp < tier.floor), None)
