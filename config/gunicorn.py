"""gunicorn's settings, for the Procfile."""

from config import settings
from config.environment import number, text

wsgi_app = "config.wsgi"
# Forwarded headers are believed, so by default only a proxy on this machine can connect.
bind = f"{text('READBACK_HOST') or '127.0.0.1'}:{number('PORT', 8000)}"
workers = number("WEB_CONCURRENCY", 2, least=1)
worker_class = "gthread"
threads = settings.WEB_THREADS
control_socket_disable = True


def post_worker_init(worker: object) -> None:
    from operations.warming import warm_up

    warm_up()
