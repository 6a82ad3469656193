"""Simulated learners, stored in bulk."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from analytics import rollups
from gamification.awards import replay
from practice.models import Card, Exposure
from practice.simulation.history import History, Shelved
from trainer.library import current_tag_versions, published
from trainer.models import Attempt, Exercise, Grade, SnippetVersion

NAME = "demo{}"


class EmptyLibraryError(Exception):
    def __init__(self) -> None:
        super().__init__("No snippet is published, so there is nothing to practise.")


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


def shelved_library() -> list[Shelved]:
    versions = list(SnippetVersion.objects.filter(pk__in=published().values("current")))
    if not versions:
        raise EmptyLibraryError
    ladders = list(current_tag_versions({tag for v in versions for tag in v.spec.tags}))
    return [
        Shelved(version, [ladder for ladder in ladders if ladder.spec.slug in version.spec.tags])
        for version in sorted(versions, key=lambda version: version.pk)
    ]


def _store(history: History) -> None:
    pinned = Exercise.tag_versions.through
    Exercise.objects.bulk_create(exercise for exercise, _ in history.exercises)
    pinned.objects.bulk_create(
        pinned(exercise_id=exercise.pk, tagversion_id=tag.pk)
        for exercise, shelved in history.exercises
        for tag in shelved.tags
    )
    Attempt.objects.bulk_create(grade.attempt for grade in history.grades)
    Grade.objects.bulk_create(history.grades)
    Card.objects.bulk_create(card for cards in history.cards.values() for card in cards.values())
    Exposure.objects.bulk_create(
        Exposure(learner=history.learner, snippet_id=snippet, kind=kind, until=until)
        for (snippet, kind), until in history.exposures.items()
    )
