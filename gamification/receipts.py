"""What one attempt earned, and why."""

from dataclasses import dataclass

from gamification.achievements import Achievement
from gamification.catalogue import ACHIEVEMENTS
from gamification.models import Unlock, XpEntry
from gamification.selectors import Standing, standing
from gamification.tiers import Tier, tier_at
from gamification.xp import MULTIPLIERS, worth
from trainer.difficulty import Difficulty
from trainer.models import Attempt, Grade
from trainer.modes import Mode


@dataclass(frozen=True)
class Receipt:
    multiplier: float
    worth: int  # what it would have paid as the first of its round
    paid: int
    correction: int  # the part of `paid` that came from later changes of grade
    tier_reached: Tier | None
    unlocked: list[Achievement]
    standing: Standing  # today's

    @property
    def paid_earlier(self) -> int:
        return self.worth - self.paid


def receipt(attempt: Attempt, grade: Grade) -> Receipt:
    mode, difficulty = Mode(attempt.mode), Difficulty(attempt.exercise.version.difficulty)
    now = standing(attempt.learner, mode)
    entries = list(XpEntry.objects.filter(attempt=attempt))
    keys = Unlock.objects.filter(attempt=attempt).order_by("pk").values_list("achievement")
    crossed = [
        tier
        for entry in entries
        if entry.balance - entry.amount < (tier := tier_at(entry.balance)).floor <= now.xp
    ]
    return Receipt(
        multiplier=MULTIPLIERS[mode][difficulty],
        worth=worth(grade.total, mode, difficulty),
        paid=sum(entry.amount for entry in entries if entry.kind != XpEntry.Kind.ACHIEVEMENT),
        correction=sum(entry.amount for entry in entries if entry.kind == XpEntry.Kind.CORRECTION),
        tier_reached=max(crossed, key=lambda tier: tier.floor, default=None),
        unlocked=[ACHIEVEMENTS[key] for (key,) in keys],
        standing=now,
    )
