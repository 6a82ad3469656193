"""Claiming a job's row.

A lease is short and renewed while its holder lives, so a killed process frees its job within
seconds however long the job may take.
"""

import logging
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, TypeVar

from celery import current_task
from django.conf import settings
from django.db import Error, connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from jobs.models import Interruption, Job

logger = logging.getLogger(__name__)

J = TypeVar("J", bound=Job)

MAX_INTERRUPTIONS = 3
GAVE_UP = "This was interrupted several times by a fault on this site, so it was set aside."
REST_AFTER_GIVING_UP = timedelta(days=1)  # for a job that has no failed state


class LeaseLostError(Exception):
    """Another process took the job over, or its row is gone. Its result counts, not ours."""


@dataclass(frozen=True)
class Lease:
    row: QuerySet[Any]  # matches the job's row for as long as the lease is ours
    over: threading.Event = field(default_factory=threading.Event)

    def update(self, **fields: object) -> None:
        """Write to the row and renew the lease. A transaction that saves results starts here."""
        if not self.row.update(leased_until=timezone.now() + _term(), **fields):
            raise LeaseLostError

    def finish(self, **fields: object) -> None:
        """As `update`, but the job is let go with the same write."""
        if not self.row.update(lease=None, leased_until=None, **fields):
            raise LeaseLostError
        transaction.on_commit(self.over.set)

    def defer(self, delay: timedelta) -> None:
        """Give the job up, and keep anyone from claiming it for a while."""
        self.row.update(lease=None, leased_until=timezone.now() + delay)

    def release(self, **fields: object) -> None:
        self.row.update(lease=None, leased_until=None, **fields)


def unclaimed(jobs: QuerySet[J]) -> QuerySet[J]:
    return jobs.filter(Q(leased_until=None) | Q(leased_until__lt=timezone.now()))


def running(jobs: QuerySet[J]) -> QuerySet[J]:
    return jobs.filter(lease__isnull=False, leased_until__gte=timezone.now())


@contextmanager
def claim(jobs: QuerySet[J], pk: int) -> Iterator[Lease | None]:
    """Hold the row if it is among `jobs` and nobody else holds it; otherwise give None."""
    lease = _take(jobs, pk)
    if lease is None:
        yield None
        return
    threading.Thread(target=_renew, args=(lease,), daemon=True).start()
    try:
        with suppress(LeaseLostError):
            yield lease
    except Exception:
        # A request hands its job to the workers by raising. A worker has nobody to hand it to.
        if current_task:
            _count_interruption(jobs, pk, lease)
        raise
    finally:
        if not lease.over.is_set():
            lease.over.set()
            lease.release()


def _take(jobs: QuerySet[J], pk: int) -> Lease | None:
    token = uuid.uuid4()
    held = {"lease": token, "leased_until": timezone.now() + _term()}
    lease = Lease(jobs.model._base_manager.filter(pk=pk, lease=token))
    row = unclaimed(jobs).filter(pk=pk)
    if row.filter(lease=None).update(**held):
        return lease
    if row.update(**held):  # its last holder never let go
        _count_interruption(jobs, pk, lease)
        return lease if lease.row.exists() else None
    return None


@transaction.atomic
def _count_interruption(jobs: QuerySet[J], pk: int, lease: Lease) -> None:
    """A job that keeps killing its process, or keeps raising, must not be swept up for ever."""
    name = f"{jobs.model._meta.label}:{pk}"
    Interruption.objects.create(job=name)
    so_far = Interruption.objects.filter(job=name)
    if so_far.count() < MAX_INTERRUPTIONS or not jobs.filter(pk=pk).exists():
        return
    logger.error("Gave up on %s after %s interruptions", name, MAX_INTERRUPTIONS)
    so_far.delete()
    if hasattr(jobs.model, "error"):
        lease.release(status="failed", error=GAVE_UP)
    else:
        lease.defer(REST_AFTER_GIVING_UP)


def _term() -> timedelta:
    return timedelta(seconds=settings.LEASE_SECONDS)


def _renew(lease: Lease) -> None:
    while not lease.over.wait(_term().total_seconds() / 3):
        try:
            lease.update()
        except LeaseLostError:
            return
        except Error as error:
            logger.warning("Could not renew a lease: %s", error)
        finally:
            connection.close()
