"""Reviews, and the hints and reveals that last until the next one.

Whatever writes here does so in a transaction that has locked the learner.
"""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from practice.models import Card, Exposure
from practice.scheduling import schedule
from trainer.models import Attempt, Exercise, Snippet
from trainer.modes import Mode


def card_of(exercise: Exercise) -> Card | None:
    return Card.objects.filter(
        learner=exercise.learner_id, mode=exercise.mode, snippet=exercise.version.snippet_id
    ).first()


def review_if_due(exercise: Exercise, card: Card | None, total: int, now: datetime) -> Card:
    """The first result once a snippet is due is its review. Revisions don't move the date."""
    if card and now < card.due_at:
        return card
    learner, snippet_id = exercise.learner, exercise.version.snippet_id
    planned = schedule(card.memory if card else None, total, now, learner.zone)
    card = card or Card(learner=learner, mode=exercise.mode, snippet_id=snippet_id)
    card.memory, card.due_at, card.round = planned.memory, planned.due_at, card.round + 1
    card.save()
    revealed_meanwhile = Q(kind=Exposure.Kind.REVEAL, until__gt=now, until__lt=card.due_at)
    own = Exposure.objects.filter(learner=learner, snippet=snippet_id)
    own.filter(Q(until=None) | revealed_meanwhile).update(until=card.due_at)
    return card


def record_hint(exercise: Exercise, now: datetime) -> None:
    card = card_of(exercise)
    _expose(exercise, Exposure.Kind.HINT, card.due_at if card and now < card.due_at else None)


def record_reveal(exercise: Exercise, now: datetime) -> None:
    """With no attempt since the snippet fell due, a reveal is its review, and a failed one."""
    card = card_of(exercise)
    if _awaits_its_review(exercise, card):
        # That grade may never come, so meanwhile the reveal lasts as long as after a failure.
        until = schedule(card.memory if card else None, 0, now, exercise.learner.zone).due_at
    else:
        until = review_if_due(exercise, card, 0, now).due_at
    _expose(exercise, Exposure.Kind.REVEAL, until)


def _awaits_its_review(exercise: Exercise, card: Card | None) -> bool:
    """Whether an attempt that is not graded yet will be the review once it is."""
    ungraded = exercise.attempts.filter(practice="").exclude(status=Attempt.Status.GRADED)
    return (ungraded.filter(submitted_at__gte=card.due_at) if card else ungraded).exists()


def _expose(exercise: Exercise, kind: Exposure.Kind, until: datetime | None) -> None:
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
