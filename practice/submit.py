"""Submitting an answer: saved first, then judged, then rewarded."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from grading.cleaning import accept
from grading.judge import JudgeBusyError
from jobs.queue import enqueue
from practice import tasks
from practice.judging import grade_attempt
from practice.models import Exposure
from practice.reviews import in_force
from trainer.models import Attempt, Exercise
from trainer.modes import Mode


class EmptyAnswerError(ValueError):
    def __init__(self) -> None:
        super().__init__("The answer is empty. Say in your own words what the code does.")


class TooManyAttemptsError(Exception):
    def __init__(self) -> None:
        super().__init__(
            f"The limit is {settings.ATTEMPTS_PER_MINUTE} attempts a minute. "
            "Wait a moment, then send this one again."
        )


def submit_attempt(
    exercise: Exercise, answer: str, key: str, both_calls: bool = False
) -> tuple[Attempt, bool]:
    """The attempt, and whether it is new. Sending one `key` again finds the first attempt."""
    answer = accept(answer)
    if not answer.strip():
        raise EmptyAnswerError
    attempt, created = _save(exercise, answer, key)
    if attempt.status == Attempt.Status.PENDING:
        attempt = _grade_or_queue(attempt, both_calls)
    return attempt, created


def retry_attempt(attempt: Attempt) -> Attempt:
    """Judge an attempt that was not graded. Any other is left as it is."""
    failed = Attempt.objects.filter(pk=attempt.pk, status=Attempt.Status.FAILED)
    failed.update(status=Attempt.Status.PENDING, error="")
    return _grade_or_queue(attempt)


@transaction.atomic
def _save(exercise: Exercise, answer: str, key: str) -> tuple[Attempt, bool]:
    exercise.learner.lock()
    earlier_keys = set(exercise.attempts.values_list("submission_key", flat=True))
    if key in earlier_keys:
        return exercise.attempts.get(submission_key=key), False
    now = timezone.now()
    _check_pace(exercise, now)
    exposures = in_force(exercise, now)
    reading = max(0, round((now - exercise.opened_at).total_seconds()))
    attempt = exercise.attempts.create(
        learner=exercise.learner,
        mode=exercise.mode,
        snippet_id=exercise.version.snippet_id,
        submission_key=key,
        answer=answer,
        submitted_at=now,
        reading_seconds=None if earlier_keys else reading,
        hinted=Exposure.Kind.HINT in exposures,
        practice=Attempt.Practice.REVEALED if Exposure.Kind.REVEAL in exposures else "",
    )
    return attempt, True


def _check_pace(exercise: Exercise, now: datetime) -> None:
    recent = Attempt.objects.filter(
        learner=exercise.learner_id,
        mode__in=list(Mode),  # names the index's second column
        submitted_at__gt=now - timedelta(minutes=1),
    )
    if recent.count() >= settings.ATTEMPTS_PER_MINUTE:
        raise TooManyAttemptsError


def _grade_or_queue(attempt: Attempt, both_calls: bool = False) -> Attempt:
    try:
        if grade_attempt(attempt, patient=False, both_calls=both_calls):
            return attempt
    except JudgeBusyError:
        enqueue(tasks.grade, attempt.pk)
    return Attempt.objects.select_related("exercise__version").get(pk=attempt.pk)
