"""Grading an attempt afresh, on the versions that its learner was shown."""

from django.db import transaction
from django.db.models import QuerySet

from appeals.models import Regrade
from grading.judge import JudgeError
from grading.stored import append
from jobs.leases import claim
from practice.consequences import after_grade
from practice.judging import finish_tags, judge_attempt
from trainer.models import Grade

RULED = "Left alone: staff have corrected this grade themselves."


def queued_regrades() -> QuerySet[Regrade]:
    return Regrade.objects.filter(status=Regrade.Status.QUEUED)


def run_regrade(regrade_id: int) -> None:
    with claim(queued_regrades(), regrade_id) as lease:
        if lease is None:
            return
        regrade = Regrade.objects.select_related("attempt__exercise__version").get(pk=regrade_id)
        attempt = regrade.attempt
        try:
            grade = judge_attempt(attempt, reuse=False)
        except JudgeError as error:
            lease.update(status=Regrade.Status.FAILED, error=str(error))
            return
        with transaction.atomic():
            attempt.learner.lock()
            previous = attempt.grades.get(is_current=True)
            if previous.source == Grade.Source.OVERRIDDEN:
                lease.update(status=Regrade.Status.DONE, outcome=RULED)
                return
            lease.update(status=Regrade.Status.DONE, outcome=f"{previous.total} → {grade.total}")
            grade.source, grade.author_id = Grade.Source.REGRADED, regrade.requested_by_id
            append(grade)
            after_grade(attempt)
        finish_tags(grade.pk)
