"""Housekeeping, every few minutes."""

from datetime import timedelta

from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

import operations.heartbeats  # noqa: F401 (workers and beat import this module, and so connect it)
from jobs.models import Interruption
from llm.records import expire_records
from operations.broker import prune_broker
from operations.models import Heartbeat
from operations.spend import roll_up_spend

FORGET_AFTER = timedelta(days=1)


@shared_task
def tidy() -> None:
    roll_up_spend()
    expire_records()
    call_command("clearsessions")
    long_ago = timezone.now() - FORGET_AFTER
    Heartbeat.objects.filter(seen_at__lt=long_ago).delete()
    Interruption.objects.filter(at__lt=long_ago).delete()
    prune_broker()
