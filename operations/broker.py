"""Looking after the broker, whichever it is."""

import logging
import sqlite3
from contextlib import closing
from typing import Any

from celery import current_app
from django.conf import settings

logger = logging.getLogger(__name__)

SQLITE_PREFIX = "sqla+sqlite:///"


def queue_depths() -> dict[str, int] | None:
    """Messages waiting in each queue, or None if the broker does not answer."""
    try:
        with current_app.connection_for_read() as connection:
            channel = connection.ensure_connection(max_retries=0).channel()
            return {
                name: channel.queue_declare(name).message_count for name in settings.WORKER_THREADS
            }
    except Exception as error:  # each transport has its own
        logger.warning("The broker does not answer: %s", error)
        return None


def prune_broker() -> None:
    """The SQLite broker only marks a message as taken, and would grow for ever."""
    url: str = settings.CELERY_BROKER_URL
    if url.startswith(SQLITE_PREFIX):
        options: Any = settings.CELERY_BROKER_TRANSPORT_OPTIONS["connect_args"]
        with closing(sqlite3.connect(url.removeprefix(SQLITE_PREFIX), **options)) as queue, queue:
            queue.execute("DELETE FROM kombu_message WHERE NOT visible")
