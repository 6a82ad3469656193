"""Each kind of job, as an operator sees it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from analytics.analyses import NotNowError, retry_analysis
from analytics.report.running import waiting_analyses
from authoring import tasks as authoring_tasks
from authoring.drafting import reviews
from authoring.models import Review
from jobs.queue import enqueue
from ledger.models import Analysis
from practice import tasks as practice_tasks
from practice.judging import pending_attempts, untagged_grades
from trainer.models import Attempt

Rows = Callable[[], QuerySet[Any]]


@dataclass(frozen=True)
class Kind:
    name: str
    label: str
    unfinished: Rows
    failed: Rows
    retry: Callable[[Any], None]  # queues one of the failed
    made_at: str = "created_at"


def _not_done(jobs: QuerySet[Any], done: str) -> QuerySet[Any]:
    # The first condition lets SQLite, too, use the partial index.
    return jobs.exclude(status=done).filter(status="failed")


def _retry_attempt(attempt: Attempt) -> None:
    failed = Attempt.objects.filter(pk=attempt.pk, status=Attempt.Status.FAILED)
    failed.update(status=Attempt.Status.PENDING, error="")
    enqueue(practice_tasks.grade, attempt.pk)


def _retry_analysis(analysis: Analysis) -> None:
    with suppress(NotNowError):  # its learner was quicker
        retry_analysis(analysis)


def _retry_review(review: Review) -> None:
    reviews.reopen(review)
    enqueue(authoring_tasks.review, review.pk)


KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "attempt",
            "Answers",
            pending_attempts,
            lambda: _not_done(Attempt.objects.all(), "graded"),
            _retry_attempt,
            made_at="submitted_at",
        ),
        # Tags never fail: the sweep tries them again, with longer and longer pauses.
        Kind(
            "tags", "Tag scores", untagged_grades, lambda: untagged_grades().none(), lambda _: None
        ),
        Kind(
            "analysis",
            "Analyses",
            waiting_analyses,
            lambda: _not_done(Analysis.objects.all(), "done"),
            _retry_analysis,
        ),
        Kind(
            "draft",
            "Drafts and checks",
            reviews.unfinished,
            lambda: Review.objects.filter(status=Review.Status.FAILED),
            _retry_review,
        ),
    )
}
