"""Simulated learners, stored in bulk."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count, islice
from random import Random
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from accounts.models import User
from analytics import rollups
from gamification.awards import replay
from practice.models import Card, Exposure
from practice.simulation.history import History
from practice.simulation.shelf import Shelved, shelved_library
from trainer.bulk import insert, insert_rows
from trainer.models import Attempt, Exercise

NAME = "demo{}"


def simulate_learners(
    learners: int, attempts: int, password: str | None = None, seed: int | None = None
) -> Iterator[User]:
    """Make `demo1`, `demo2`, ... afresh, passing over any such name that a real person has."""
    library, rng = shelved_library(), Random(seed)
    hashed = make_password(password)
    real = User.objects.filter(simulated=False)
    names = (n for n in map(NAME.format, count(1)) if not real.filter(username__iexact=n).exists())
    for name in islice(names, learners):
        learner = User(username=name, password=hashed, simulated=True, on_leaderboard=True)
        with transaction.atomic():
            User.objects.filter(username=name, simulated=True).delete()
            learner.save()
            simulate_history(learner, attempts, rng.getrandbits(64), library)
        yield learner


@contextmanager
def _uncollected() -> Iterator[None]:
    """A history is a million live objects, which the collector would walk again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_uncollected()
@transaction.atomic
def simulate_history(
    learner: User, attempts: int, seed: int = 0, library: Sequence[Shelved] = ()
) -> None:
    """Give a learner who has opened no exercise a history in both modes, ending today."""
    now = timezone.now()
    history = History(learner, library or shelved_library(), Random(seed))
    history.play(attempts, now)
    _store(history)
    replay(learner)
    rollups.rebuild(learner)
    if history.exercises:
        learner.date_joined = history.exercises[0][0].opened_at
        learner.save(update_fields=["date_joined"])


def _store(history: History) -> None:
    learner = history.learner
    exercises, attempts = [e for e, _ in history.exercises], [g.attempt for g in history.grades]
    _insert_with_ids(exercises, Exercise.objects.filter(learner=learner))
    pins = [(e.pk, tag) for e, shelved in history.exercises for tag in shelved.tag_version_ids]
    insert_rows(Exercise.tag_versions.through, ["exercise_id", "tagversion_id"], pins)
    for attempt in attempts:
        attempt.exercise_id = attempt.exercise.pk
    _insert_with_ids(attempts, Attempt.objects.filter(learner=learner))
    for grade in history.grades:
        grade.attempt_id = grade.attempt.pk
    insert(history.grades)
    Card.objects.bulk_create(card for cards in history.cards.values() for card in cards.values())
    Exposure.objects.bulk_create(
        Exposure(learner=learner, snippet_id=snippet, kind=kind, until=until)
        for (snippet, kind), until in history.exposures.items()
    )


def _insert_with_ids(objects: Sequence[Model], stored: QuerySet[Any]) -> None:
    """Ids rise in the order of insertion, and `stored` holds no other rows."""
    insert(objects)
    for row, pk in zip(objects, stored.order_by("pk").values_list("pk", flat=True), strict=True):
        row.pk = pk
