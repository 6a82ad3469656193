import signal
import socket
import sys
import threading
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.servers.basehttp import get_internal_wsgi_application
from grading.embedded.loading import ensure_models
from waitress import create_server

from grading.judge import JudgeError
from grading.judges import get_judge
from llm.profiles import is_configured
from operations.workers import running_workers

# A submission holds its thread while it is judged, so there must be more than the judge's queue.
THREADS = 48


class Command(BaseCommand):
    help = "Serve the site, with its workers and the periodic sweep, until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            listener = socket.create_server((host, port))
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on port {port}: {error}. Choose another with `serve --port N`."
            ) from None
        try:
            if not is_configured():
                ensure_models()
        except JudgeError as error:
            raise CommandError(error) from None
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(stop, lambda *_: sys.exit(0))
        server = create_server(
            get_internal_wsgi_application(),
            sockets=[listener],
            threads=THREADS,
            connection_limit=500,
            max_request_body_size=settings.MAX_REQUEST_BYTES,
            clear_untrusted_proxy_headers=False,  # the settings decide which of them to trust
        )
        with running_workers():
            threading.Thread(target=get_judge().prepare, daemon=True).start()
            self.stdout.write(f"Readback is at http://{host}:{listener.getsockname()[1]}/")
            self.stdout.flush()
            server.run()
