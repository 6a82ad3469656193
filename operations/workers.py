"""The Celery workers and beat that `serve` keeps running beside the site."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from celery import current_app
from celery.beat import EmbeddedService
from django.conf import settings

from operations.broker import queue_depths

logger = logging.getLogger(__name__)

RESTART_PAUSE_SECONDS = 2
# Celery's advice to root names an option that `serve` does not have.
_PYTHON = [sys.executable, "-P", "-W", "ignore:You're running the worker with superuser"]


@contextmanager
def running_workers() -> Iterator[None]:
    queue_depths()  # makes the SQLite broker's tables, which the workers would race to do
    workers = [_Worker(queue) for queue in settings.WORKER_THREADS]
    app = current_app._get_current_object()
    beat = EmbeddedService(app, thread=True, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    for thread in (*workers, beat):
        thread.start()
    try:
        yield
    finally:
        for worker in workers:
            worker.stop()


class _Worker(threading.Thread):
    """Keeps one worker process running."""

    def __init__(self, queue: str) -> None:
        super().__init__(name=queue, daemon=True)
        self._stopping = threading.Event()
        self._launching = threading.Lock()
        self._process = self._launch()

    def run(self) -> None:
        while True:
            status = self._process.wait()
            if self._stopping.wait(RESTART_PAUSE_SECONDS):
                return
            logger.error("The %s worker ended with status %s; starting another", self.name, status)
            with self._launching:
                if not self._stopping.is_set():
                    self._process = self._launch()

    def stop(self) -> None:
        # A job that is cut short keeps its row, and the next sweep picks it up.
        with self._launching:
            self._stopping.set()
        self._process.kill()
        self._process.wait()

    def _launch(self) -> subprocess.Popen[bytes]:
        command = [*_PYTHON, "-m", "django", "worker", self.name, "--until-eof"]
        # The pipe closes however this process ends. A group of its own spares the worker Ctrl-C.
        return subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)
