import signal
import socket
import sys
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.servers.basehttp import get_internal_wsgi_application
from waitress import create_server

from operations.warming import fetch_models, warm_up
from operations.workers import running_workers

MAX_CONNECTIONS = 500


class Command(BaseCommand):
    help = "Serve the site, with its workers and the periodic sweep, until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            listener = socket.create_server((host, port), backlog=MAX_CONNECTIONS)
        except (OSError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on port {port}: {error}. Choose another with `serve --port N`."
            ) from None
        fetch_models()
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(stop, lambda *_: sys.exit(0))
        server = create_server(
            get_internal_wsgi_application(),
            sockets=[listener],
            threads=settings.WEB_THREADS,
            connection_limit=MAX_CONNECTIONS,
            asyncore_use_poll=True,  # select() cannot watch that many files
            max_request_body_size=2 * settings.MAX_REQUEST_BYTES,  # our own refusal is clearer
            clear_untrusted_proxy_headers=False,  # the settings decide which of them to trust
        )
        if host not in settings.ALLOWED_HOSTS and not settings.SITE_URL:
            self.stderr.write("To let other machines in, set READBACK_URL to the address they use.")
        with running_workers():
            warm_up()
            self.stdout.write(f"Readback is at http://{host}:{listener.getsockname()[1]}/")
            self.stdout.flush()
            server.run()
