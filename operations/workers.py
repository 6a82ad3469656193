"""The Celery workers that `serve` runs beside the site."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings

GRACE_SECONDS = 3


@contextmanager
def running_workers() -> Iterator[None]:
    beat = ["--beat", f"--schedule={settings.DATA_HOME / 'beat'}"]
    workers = [_start("grading", 8, *beat), _start("analysis", 4)]
    try:
        yield
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            with suppress(subprocess.TimeoutExpired):
                worker.wait(GRACE_SECONDS)
            # A job that is cut short keeps its row, and the next sweep picks it up.
            with suppress(ProcessLookupError):
                os.killpg(worker.pid, signal.SIGKILL)


def _start(queue: str, threads: int, *options: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-P", "-m", "celery", "--quiet", "--app=config", "worker"]
    command += [f"--queues={queue}", f"--hostname={queue}@%h", "--loglevel=warning"]
    command += ["--pool=threads", f"--concurrency={threads}", "--without-mingle", *options]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0)
