"""Simulated learners, stored in bulk."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count, islice
from random import Random

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from analytics import rollups
from gamification.awards import replay
from practice.models import Card, Exposure
from practice.simulation.history import History
from practice.simulation.shelf import Shelved, shelved_library
from trainer.models import Attempt, Exercise, Grade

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
    """Give a learner who has no attempts this many, over both modes and ending today."""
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
    Exercise.objects.bulk_create(exercise for exercise, _ in history.exercises)
    _pin_tags(history)
    Attempt.objects.bulk_create(grade.attempt for grade in history.grades)
    Grade.objects.bulk_create(history.grades)
    Card.objects.bulk_create(card for cards in history.cards.values() for card in cards.values())
    Exposure.objects.bulk_create(
        Exposure(learner=history.learner, snippet_id=snippet, kind=kind, until=until)
        for (snippet, kind), until in history.exposures.items()
    )


def _pin_tags(history: History) -> None:
    """These are the most numerous rows, and making a model of each would double their cost."""
    pairs = [(e.pk, tag) for e, shelved in history.exercises for tag in shelved.tag_version_ids]
    table = Exercise.tag_versions.through._meta.db_table
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {table} (exercise_id, tagversion_id) VALUES (%s, %s)", pairs
        )
