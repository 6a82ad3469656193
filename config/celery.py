"""The Celery app. Each kind of work has its own queue, so that none waits behind another."""

import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("readback")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@app.on_after_configure.connect
def _poll_sqlite_often(**_: Any) -> None:
    # SQLAlchemy is slow to import, and most commands never queue anything.
    from kombu.transport.sqlalchemy import Transport

    Transport.polling_interval = 0.1  # as a transport option, this crashes the broker


@signals.setup_logging.connect
def _keep_djangos_logging(**_: Any) -> None:
    """Celery configures logging unless this signal has a receiver."""
