"""Celery's ways into an analysis."""

from celery import shared_task

from analytics.report.running import run_analysis, waiting_analyses
from jobs.leases import unclaimed
from jobs.queue import enqueue

SWEEP_BATCH = 100


@shared_task
def analyse(analysis_id: int) -> None:
    run_analysis(analysis_id)


@shared_task
def sweep() -> None:
    """Queue whatever a dead process or a lost message left unfinished."""
    stale = unclaimed(waiting_analyses()).order_by("pk")
    for analysis_id in stale.values_list("pk", flat=True)[:SWEEP_BATCH]:
        enqueue(analyse, analysis_id)
