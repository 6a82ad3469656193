"""Nudging a worker."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from celery import Task
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from jobs.leases import J, unclaimed

logger = logging.getLogger(__name__)

SWEEP_BATCH = 100

_sender = ThreadPoolExecutor(1, thread_name_prefix="enqueue")


def enqueue(task: Task, *args: object, countdown: float | None = None) -> None:
    """Send a task once the transaction commits.

    Nobody waits for the broker, and nothing fails with it: the sweep finds the job's row.
    """

    def send() -> None:
        try:
            task.apply_async(args, countdown=countdown, retry=False)
        except Exception as error:
            logger.warning("Could not queue %s; the sweep will: %s", task.name, error)

    # An eager task runs where it is sent, and must see this thread's database connection.
    transaction.on_commit(
        send
        if settings.CELERY_TASK_ALWAYS_EAGER
        else lambda: _sender.submit(copy_context().run, send)
    )


def enqueue_unclaimed(task: Task, jobs: QuerySet[J]) -> None:
    """Queue the oldest of the jobs that a dead process or a lost message left unfinished."""
    for pk in unclaimed(jobs).order_by("pk").values_list("pk", flat=True)[:SWEEP_BATCH]:
        enqueue(task, pk)
