"""Claiming a job's row.

A lease is short and renewed while its holder lives, so a killed process frees its job within
seconds however long the job may take.
"""

import logging
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error, connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from jobs.models import Job

logger = logging.getLogger(__name__)

J = TypeVar("J", bound=Job)


class LeaseLostError(Exception):
    """Another process took the job over, or its row is gone. Its result counts, not ours."""


@dataclass(frozen=True)
class Lease:
    row: QuerySet[Any]  # matches the job's row for as long as the lease is ours

    def update(self, **fields: object) -> None:
        """Write to the row and renew the lease. A transaction that saves results starts here."""
        if not self.row.update(leased_until=timezone.now() + _term(), **fields):
            raise LeaseLostError

    def defer(self, delay: timedelta) -> None:
        """Give the job up, and keep anyone from claiming it for a while."""
        self.row.update(lease=None, leased_until=timezone.now() + delay)


def unclaimed(jobs: QuerySet[J]) -> QuerySet[J]:
    return jobs.filter(Q(leased_until=None) | Q(leased_until__lt=timezone.now()))


@contextmanager
def claim(jobs: QuerySet[J], pk: int) -> Iterator[Lease | None]:
    """Hold the row if it is among `jobs` and nobody else holds it; otherwise give None."""
    token = uuid.uuid4()
    if not unclaimed(jobs).filter(pk=pk).update(lease=token, leased_until=timezone.now() + _term()):
        yield None
        return
    lease = Lease(jobs.model._base_manager.filter(pk=pk, lease=token))
    finished = threading.Event()
    threading.Thread(target=_renew, args=(lease, finished), daemon=True).start()
    try:
        with suppress(LeaseLostError):
            yield lease
    finally:
        finished.set()
        lease.row.update(lease=None, leased_until=None)


def _term() -> timedelta:
    return timedelta(seconds=settings.LEASE_SECONDS)


def _renew(lease: Lease, finished: threading.Event) -> None:
    while not finished.wait(_term().total_seconds() / 3):
        try:
            lease.update()
        except LeaseLostError:
            return
        except Error:
            logger.warning("Could not renew a lease", exc_info=True)
        finally:
            connection.close()
