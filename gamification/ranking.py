"""Learners compared by XP. Simulated learners are only ever compared with each other."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from gamification.achievements import percentile
from gamification.models import Balance
from gamification.tiers import Tier, tier_at
from trainer.modes import Mode

LEADERBOARD_SIZE = 50


@dataclass(frozen=True)
class Place:
    rank: int
    username: str
    xp: int
    is_own: bool

    @property
    def tier(self) -> Tier:
        return tier_at(self.xp)


def percentile_of(learner: User, mode: Mode, xp: int) -> int:
    """Everyone with XP is ranked, whether or not they are shown on the leaderboard."""
    others = _ranked(learner, mode).exclude(learner=learner)
    field = others.aggregate(size=Count("xp"), behind=Count("xp", filter=Q(xp__lt=xp)))
    return percentile(field["behind"], field["size"] + 1)


def leaderboard(learner: User, mode: Mode) -> list[Place]:
    """The leaders among those who opted in, then the learner if they are further down.

    Equal XP shares a rank.
    """
    listed = _ranked(learner, mode).filter(learner__on_leaderboard=True, learner__is_active=True)
    rows = listed.order_by("-xp", "pk").values_list("learner__username", "xp")
    leaders = list(rows[:LEADERBOARD_SIZE])
    scores = [xp for _, xp in leaders]
    places = [
        Place(scores.index(xp) + 1, name, xp, name == learner.username) for name, xp in leaders
    ]
    if not any(place.is_own for place in places) and (own := rows.filter(learner=learner).first()):
        name, xp = own
        places.append(Place(listed.filter(xp__gt=xp).count() + 1, name, xp, is_own=True))
    return places


def _ranked(learner: User, mode: Mode) -> QuerySet[Balance]:
    return Balance.objects.filter(mode=mode, xp__gt=0, simulated=learner.simulated)
