"""Workers and beat say that they are alive by writing to the database."""

import logging
import socket
import threading
import time
from datetime import timedelta
from typing import Any

from celery import signals
from django.conf import settings
from django.db import Error, connection
from django.utils import timezone

from operations.models import Heartbeat

logger = logging.getLogger(__name__)

BEAT = "beat"
MISSED_BEFORE_SILENT = 3


def is_alive(heartbeat: Heartbeat) -> bool:
    allowed = timedelta(seconds=MISSED_BEFORE_SILENT * settings.SWEEP_SECONDS)
    return timezone.now() - heartbeat.seen_at <= allowed


@signals.worker_ready.connect
def _worker_started(sender: Any, **_: Any) -> None:
    _start(sender.hostname, ",".join(queue.name for queue in sender.task_consumer.queues))


@signals.beat_init.connect
def _beat_started(**_: Any) -> None:
    _start(f"{BEAT}@{socket.gethostname()}", BEAT)


def _start(name: str, role: str) -> None:
    threading.Thread(target=_pulse, args=(name, role), name="heartbeat", daemon=True).start()


def _pulse(name: str, role: str) -> None:
    while True:
        try:
            Heartbeat(name=name, role=role, seen_at=timezone.now()).save()
        except Error as error:
            logger.warning("Could not record a heartbeat: %s", error)
        finally:
            connection.close()
        time.sleep(settings.SWEEP_SECONDS)
