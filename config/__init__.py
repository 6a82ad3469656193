"""Settings, URLs, the Celery app and the `readback` command."""

# Tasks are sent through the current Celery app, so it must exist wherever Django does.
from config.celery import app as celery_app

__all__ = ["celery_app"]
