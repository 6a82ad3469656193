"""Nudging a worker."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from celery import Task
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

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
