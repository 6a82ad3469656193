"""Opening an exercise, taking its hint and revealing its answer."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from practice.choosing import Wanted, choose
from practice.reviews import record_hint, record_reveal
from trainer.library import current_tag_versions
from trainer.models import Attempt, Exercise
from trainer.modes import Mode


def exercises_of(learner: User) -> QuerySet[Exercise]:
    return Exercise.objects.filter(learner=learner).select_related("version", "learner")


def attempts_of(learner: User) -> QuerySet[Attempt]:
    return Attempt.objects.filter(learner=learner).select_related("exercise__version")


def start_exercise(learner: User, mode: Mode, wanted: Wanted) -> Exercise:
    choice = choose(learner, mode, wanted)
    with transaction.atomic():
        exercise = Exercise.objects.create(
            learner=learner, mode=mode, version_id=choice.version_id, reason=choice.reason
        )
        tag_versions = current_tag_versions(exercise.version.spec.tags)
        exercise.tag_versions.add(*tag_versions.values_list("pk", flat=True))
    return exercise


@transaction.atomic
def take_hint(exercise: Exercise) -> str:
    """The snippet's hint. Asking for one that it doesn't have costs nothing."""
    hint = exercise.version.spec.hint
    if hint:
        exercise.learner.lock()
        now = timezone.now()
        exercise.hinted_at = exercise.hinted_at or now
        exercise.save(update_fields=["hinted_at"])
        record_hint(exercise, now)
    return hint


@transaction.atomic
def reveal(exercise: Exercise) -> None:
    """Asking again changes nothing until the review is due, and after that is a new reveal."""
    exercise.learner.lock()
    now = timezone.now()
    exercise.revealed_at = exercise.revealed_at or now
    exercise.save(update_fields=["revealed_at"])
    record_reveal(exercise, now)
