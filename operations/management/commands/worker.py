import os
import sys
import threading
from typing import Any

from celery import current_app
from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser


class Command(BaseCommand):
    help = "Run a Celery worker for one queue."
    requires_system_checks = []  # Celery runs them

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=list(settings.WORKER_THREADS))
        parser.add_argument(
            "--name",
            default=os.environ.get("HONCHO_PROCESS_NAME"),
            help="tells apart two workers of one queue on one machine",
        )
        parser.add_argument(
            "--until-eof", action="store_true", help="exit at once when standard input closes"
        )

    def handle(
        self, *args: Any, queue: str, name: str | None, until_eof: bool, **options: Any
    ) -> None:
        if until_eof:
            threading.Thread(target=_exit_at_eof, daemon=True).start()
        # Threads, because jobs mostly wait for a model, and can share one embedded judge.
        arguments = ["--pool=threads", f"--concurrency={settings.WORKER_THREADS[queue]}"]
        arguments += [f"--queues={queue}", f"--hostname={name or queue}@%h"]
        arguments += ["--without-mingle", "--without-gossip"]
        if not settings.REDIS_URL:
            arguments.append("--without-heartbeat")  # events, which only Flower on Redis reads
        current_app.worker_main(["--quiet", "worker", *arguments])


def _exit_at_eof() -> None:
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)
