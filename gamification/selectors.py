"""A learner's rewards, ready to show."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Sum
from django.utils import timezone

from accounts.models import User
from gamification.achievements import Achievement
from gamification.awards import progress_of
from gamification.books import record_of
from gamification.catalogue import ACHIEVEMENTS
from gamification.models import Balance, Unlock, XpEntry
from gamification.ranking import percentile_of
from gamification.streaks import Days
from gamification.tiers import Tier, tier_above, tier_at
from trainer.modes import Mode

NEAREST = 3


@dataclass(frozen=True)
class Standing:
    """XP and tier belong to one mode. A streak takes in both."""

    xp: int
    streak: int
    best_streak: int
    practised_today: bool

    @property
    def tier(self) -> Tier:
        return tier_at(self.xp)

    @property
    def next_tier(self) -> Tier | None:
        return tier_above(self.xp)

    @property
    def to_next(self) -> int | None:
        return self.next_tier.floor - self.xp if self.next_tier else None

    @property
    def percent(self) -> int:
        """Of the way from this tier to the next."""
        if self.next_tier is None:
            return 100
        return 100 * (self.xp - self.tier.floor) // (self.next_tier.floor - self.tier.floor)


@dataclass(frozen=True)
class Badge:
    """An achievement as it stands for one learner."""

    achievement: Achievement
    progress: int  # out of the achievement's goal
    unlocked_at: datetime | None = None
    mode: Mode | None = None  # the one that its XP went to

    @property
    def unlocked(self) -> bool:
        return self.unlocked_at is not None


def standing(learner: User, mode: Mode) -> Standing:
    days, today = Days(progress_of(learner).days), learner.day_of(timezone.now())
    return Standing(_xp(learner, mode), days.streak(today), days.best_streak, today in days)


def xp_paid(attempt_ids: Collection[int]) -> dict[int, int]:
    """What each attempt has paid, with corrections and without achievement bonuses."""
    entries = XpEntry.objects.filter(attempt__in=attempt_ids).exclude(kind=XpEntry.Kind.ACHIEVEMENT)
    sums = entries.values_list("attempt").annotate(Sum("amount"))
    return dict.fromkeys(attempt_ids, 0) | dict(sums)


def badges(learner: User, mode: Mode) -> list[Badge]:
    """Every achievement. `mode` only says where the learner's rank is measured."""
    record = record_of(progress_of(learner))
    record.percentile = percentile_of(learner, mode, _xp(learner, mode))
    unlocks = {unlock.achievement: unlock for unlock in Unlock.objects.filter(learner=learner)}

    def badge(achievement: Achievement) -> Badge:
        if unlock := unlocks.get(achievement.key):
            return Badge(achievement, achievement.goal, unlock.unlocked_at, Mode(unlock.mode))
        return Badge(achievement, min(achievement.measure(record), achievement.goal))

    return [badge(achievement) for achievement in ACHIEVEMENTS.values()]


def nearest(every: Collection[Badge]) -> list[Badge]:
    """The locked ones with least left to do, taking rarity as the size of the task."""

    def left(badge: Badge) -> float:
        return badge.achievement.xp * (1 - badge.progress / badge.achievement.goal)

    return sorted((b for b in every if b.progress and not b.unlocked), key=left)[:NEAREST]


def _xp(learner: User, mode: Mode) -> int:
    balance = Balance.objects.filter(learner=learner, mode=mode)
    return balance.values_list("xp", flat=True).first() or 0
