"""Celery's ways into grading."""

from celery import shared_task

from jobs.leases import unclaimed
from jobs.queue import SWEEP_BATCH, enqueue
from practice import judging


@shared_task
def grade(attempt_id: int) -> None:
    pending = judging.pending_attempts().select_related(
        "exercise__version", "exercise__learner", "learner"
    )
    for attempt in pending.filter(pk=attempt_id):
        judging.grade_attempt(attempt)
    for grade_id in (
        judging.untagged_grades().filter(attempt=attempt_id).values_list("pk", flat=True)
    ):
        judging.finish_tags(grade_id)


@shared_task
def sweep() -> None:
    """Queue whatever a dead process, a lost message or a closed browser left unfinished."""
    pending = unclaimed(judging.pending_attempts()).order_by("submitted_at")
    untagged = unclaimed(judging.untagged_grades()).order_by("created_at")
    for attempt_id in [
        *pending.values_list("pk", flat=True)[:SWEEP_BATCH],
        *untagged.values_list("attempt", flat=True)[:SWEEP_BATCH],
    ]:
        enqueue(grade, attempt_id)
