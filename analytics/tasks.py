"""Celery's ways into an analysis."""

from celery import shared_task

from analytics.report.running import run_analysis, waiting_analyses
from jobs.queue import enqueue_unclaimed


@shared_task
def analyse(analysis_id: int) -> None:
    run_analysis(analysis_id)


@shared_task
def sweep() -> None:
    enqueue_unclaimed(analyse, waiting_analyses())
