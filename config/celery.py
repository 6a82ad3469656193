"""The Celery app. Each kind of work has its own queue, so that none waits behind another."""

import os

from celery import Celery
from kombu.transport.sqlalchemy import Transport

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# As a transport option this setting crashes the SQLite broker.
Transport.polling_interval = 0.1

app = Celery("readback")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
