"""Asking for another look: a learner's appeal, and staff's audits and regrades."""

import random
from collections.abc import Iterable

from django.db import transaction
from django.db.models import Exists, Max, Min, OuterRef, QuerySet

from accounts.models import User
from appeals import tasks
from appeals.models import Case, Opinion, Regrade
from jobs.queue import enqueue
from llm.profiles import is_configured
from trainer.models import Attempt, Grade

MAX_OPEN_APPEALS = 20  # per learner, so that nobody can bury the queue
MAX_AUDITS = 50
MAX_REGRADES = 200


class RefusedError(Exception):
    """The message says why nothing was opened."""


class NoSuchItemError(ValueError):
    pass


@transaction.atomic
def appeal(attempt: Attempt, reason: str, item: int | None = None) -> Case:
    count = len(attempt.exercise.version.spec.items)
    if item is not None and not 1 <= item <= count:
        raise NoSuchItemError(f"This snippet's items have the positions 1 to {count}.")
    attempt.learner.lock()
    if attempt.grade is None:
        raise RefusedError("This attempt has no grade to contest yet.")
    waiting = Case.objects.filter(
        kind=Case.Kind.APPEAL, status=Case.Status.OPEN, attempt__learner=attempt.learner_id
    )
    if waiting.filter(attempt=attempt).exists():
        raise RefusedError("This attempt already has an open appeal.")
    if waiting.count() >= MAX_OPEN_APPEALS:
        raise RefusedError(f"You have {MAX_OPEN_APPEALS} open appeals. Wait for one to be decided.")
    return _open(Case.Kind.APPEAL, attempt.grade, reason=reason, item=item)


@transaction.atomic
def audit(count: int) -> list[Case]:
    """Open audits on a random sample of real, judged answers that no one has looked at."""
    if not 1 <= count <= MAX_AUDITS:
        raise RefusedError(f"Audit between 1 and {MAX_AUDITS} attempts at a time.")
    eligible = Grade.objects.filter(
        ~Exists(Case.objects.filter(attempt=OuterRef("attempt"))),
        is_current=True,
        attempt__learner__simulated=False,
    )
    return [_open(Case.Kind.AUDIT, grade) for grade in _sample(eligible, count)]


def ask_again(case: Case) -> None:
    """Queue a second opinion for a case that has none. Calls that finished are not repeated."""
    opinion, _ = Opinion.objects.get_or_create(case=case)
    failed = Opinion.objects.filter(pk=opinion.pk, status=Opinion.Status.FAILED)
    failed.update(status=Opinion.Status.QUEUED, error="")
    enqueue(tasks.opinion, opinion.pk)


@transaction.atomic
def request_regrades(attempts: QuerySet[Attempt], staff: User | None) -> int:
    """Queue those that have a grade, and say how many that was."""
    graded = attempts.filter(status=Attempt.Status.GRADED).values_list("pk", flat=True)
    chosen = list(graded[: MAX_REGRADES + 1])
    if len(chosen) > MAX_REGRADES:
        raise RefusedError(f"Regrade at most {MAX_REGRADES} attempts at a time.")
    for pk in chosen:
        regrade, _ = Regrade.objects.get_or_create(
            attempt_id=pk, status=Regrade.Status.QUEUED, defaults={"requested_by": staff}
        )
        enqueue(tasks.regrade, regrade.pk)
    return len(chosen)


@transaction.atomic
def retry_regrades(regrades: QuerySet[Regrade], staff: User | None) -> int:
    """A new request takes the place of each that failed. Says how many were queued."""
    failed = regrades.filter(status=Regrade.Status.FAILED)
    count = request_regrades(Attempt.objects.filter(pk__in=failed.values("attempt")), staff)
    failed.delete()
    return count


def _open(kind: Case.Kind, grade: Grade, **details: object) -> Case:
    case = Case.objects.create(kind=kind, attempt_id=grade.attempt_id, grade=grade, **details)
    if is_configured():
        ask_again(case)
    return case


def _sample(grades: QuerySet[Grade], count: int) -> Iterable[Grade]:
    """A uniform sample. Drawing ids spares sorting the whole table, unless few of them qualify."""
    bounds = Grade.objects.aggregate(first=Min("pk"), last=Max("pk"))
    ids = range(bounds["first"] or 0, (bounds["last"] or 0) + 1)
    drawn = grades.filter(pk__in=random.sample(ids, min(len(ids), 10 * count)))
    return (drawn if drawn.count() >= count else grades).order_by("?")[:count]
