"""The rounds in which a learner can still revise for XP."""

from django.utils import timezone

from accounts.models import User
from practice.models import Card, Exposure
from practice.reviews import exposures
from trainer.modes import Mode


def open_rounds(learner: User, mode: Mode) -> list[tuple[int, int]]:
    """Snippet id and round, for each snippet that is neither due again nor revealed."""
    now = timezone.now()
    revealed = exposures(learner, now).filter(kind=Exposure.Kind.REVEAL).values("snippet")
    cards = Card.objects.filter(learner=learner, mode=mode, due_at__gt=now)
    return list(cards.exclude(snippet__in=revealed).values_list("snippet", "round"))
