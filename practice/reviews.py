"""Reviews, and the hints and reveals that last until the next one.

Whatever writes here does so in a transaction that has locked the learner.
"""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from practice.models import Card, Exposure
from practice.scheduling import schedule
from trainer.models import Exercise, Snippet
from trainer.modes import Mode


def card_of(exercise: Exercise) -> Card | None:
    return Card.objects.filter(
        learner=exercise.learner_id, mode=exercise.mode, snippet=exercise.version.snippet_id
    ).first()


def review_if_due(exercise: Exercise, total: int, now: datetime) -> Card:
    """The first result once a snippet is due is its review. Revisions don't move the date."""
    card = card_of(exercise)
    if card and now < card.due_at:
        return card
    learner, snippet_id = exercise.learner, exercise.version.snippet_id
    planned = schedule(card.memory if card else None, total, now, learner.zone)
    card = card or Card(learner=learner, mode=exercise.mode, snippet_id=snippet_id)
    card.memory, card.due_at, card.round = planned.memory, planned.due_at, card.round + 1
    card.save()
    Exposure.objects.filter(learner=learner, snippet=snippet_id, until=None).update(
        until=card.due_at
    )
    return card


def expose(exercise: Exercise, kind: Exposure.Kind, now: datetime) -> None:
    card = card_of(exercise)
    until = card.due_at if card and now < card.due_at else None
    exposure, created = Exposure.objects.get_or_create(
        learner=exercise.learner,
        snippet_id=exercise.version.snippet_id,
        kind=kind,
        defaults={"until": until},
    )
    if not created:
        # The other mode may already hold it for longer.
        exposure.until = until and max(until, exposure.until or until)
        exposure.save()


def exposures(learner: User | int, now: datetime) -> QuerySet[Exposure]:
    """Those in force."""
    return Exposure.objects.filter(Q(until=None) | Q(until__gt=now), learner=learner)


def in_force(exercise: Exercise, now: datetime) -> set[str]:
    """The kinds of exposure that an answer to this exercise would carry."""
    held = exposures(exercise.learner_id, now).filter(snippet=exercise.version.snippet_id)
    # An exercise's own hint or reveal stays on its page, however late the answer comes.
    own = {Exposure.Kind.HINT: exercise.hinted_at, Exposure.Kind.REVEAL: exercise.revealed_at}
    return {*held.values_list("kind", flat=True), *(kind for kind, when in own.items() if when)}


def due_count(learner: User, mode: Mode, among: QuerySet[Snippet]) -> int:
    due = Card.objects.filter(learner=learner, mode=mode, due_at__lte=timezone.now())
    return due.filter(snippet__in=among).count()
