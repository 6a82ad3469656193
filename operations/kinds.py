"""Each kind of job, as an operator sees it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from analytics.analyses import NotNowError, retry_analysis
from analytics.report.running import waiting_analyses
from appeals.gathering import queued_opinions
from appeals.models import Opinion, Regrade
from appeals.opening import ask_again, retry_regrades
from appeals.regrading import queued_regrades
from authoring import tasks as authoring_tasks
from authoring.drafting import reviews
from authoring.models import Review
from jobs.queue import enqueue
from ledger.models import Analysis
from practice import tasks as practice_tasks
from practice.judging import pending_attempts, untagged_grades
from trainer.models import Attempt, Grade

FAILED = "failed"
_ASKED = "requested_at"


@dataclass(frozen=True)
class Kind:
    name: str
    label: str
    unfinished: QuerySet[Any]
    failed: QuerySet[Any]
    retry: Callable[[Any], object]  # queues one of the failed
    made_at: str = "created_at"

    def newest_failed(self) -> QuerySet[Any]:
        return self.failed.order_by(f"-{self.made_at}")


def kinds() -> dict[str, Kind]:
    failed_attempts = Attempt.objects.ungraded(FAILED)
    # The first condition lets SQLite, too, use the partial index.
    failed_analyses = Analysis.objects.exclude(status="done").filter(status=FAILED)
    failed_reviews = Review.objects.filter(status=FAILED)
    failed_opinions = Opinion.objects.filter(status=FAILED, case__status="open")
    failed_regrades = Regrade.objects.filter(status=FAILED)
    every = [
        Kind("attempt", "Answers", pending_attempts(), failed_attempts, _attempt, "submitted_at"),
        # Tags never fail: the sweep tries them again, after longer and longer pauses.
        Kind("tags", "Tag scores", untagged_grades(), Grade.objects.none(), lambda _: None),
        Kind("analysis", "Analyses", waiting_analyses(), failed_analyses, _analysis),
        Kind("draft", "Drafts and checks", reviews.unfinished(), failed_reviews, _review),
        Kind("opinion", "Second opinions", queued_opinions(), failed_opinions, _opinion, _ASKED),
        Kind("regrade", "Regrades", queued_regrades(), failed_regrades, _regrade, _ASKED),
    ]
    return {kind.name: kind for kind in every}


def _attempt(attempt: Attempt) -> None:
    failed = Attempt.objects.filter(pk=attempt.pk, status=FAILED)
    failed.update(status=Attempt.Status.PENDING, error="")
    enqueue(practice_tasks.grade, attempt.pk)


def _analysis(analysis: Analysis) -> None:
    with suppress(NotNowError):  # its learner was quicker
        retry_analysis(analysis)


def _review(review: Review) -> None:
    reviews.reopen(review)
    enqueue(authoring_tasks.review, review.pk)


def _opinion(opinion: Opinion) -> None:
    ask_again(opinion.case)


def _regrade(regrade: Regrade) -> None:
    retry_regrades(Regrade.objects.filter(pk=regrade.pk), regrade.requested_by)
