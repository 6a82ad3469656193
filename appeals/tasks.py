"""Celery's ways into second opinions and regrades."""

from celery import shared_task

from appeals.gathering import gather_opinion, queued_opinions
from appeals.regrading import queued_regrades, run_regrade
from jobs.queue import enqueue_unclaimed


@shared_task
def opinion(opinion_id: int) -> None:
    gather_opinion(opinion_id)


@shared_task
def regrade(regrade_id: int) -> None:
    run_regrade(regrade_id)


@shared_task
def sweep() -> None:
    enqueue_unclaimed(opinion, queued_opinions())
    enqueue_unclaimed(regrade, queued_regrades())
