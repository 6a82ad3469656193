"""Daily caps on model calls, per learner and per site.

A call is counted before it is made, by a conditional update, so the caps hold across threads and
processes. Work that takes two calls counts both at the start, so no cap leaves it half done.
"""

from datetime import date

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from llm.callers import Caller
from llm.errors import CapReachedError
from llm.models import DailyUsage, Reservation

_RESETS = "The limit starts afresh at midnight UTC."
LEARNER_CAPPED = f"You have reached your daily limit of language model calls. {_RESETS}"
SITE_CAPPED = f"This site has reached its daily limit of language model calls. {_RESETS}"


def spend(caller: Caller, purpose: str) -> None:
    """Count one call, unless it was reserved. Raises `CapReachedError`."""
    used, _ = Reservation.objects.filter(pk__in=_reserved(caller, purpose)[:1]).delete()
    if not used:
        with transaction.atomic():
            _count(caller, timezone.now().date(), 1)


def spend_and_reserve(caller: Caller, later: str) -> None:
    """Count one call now and one for a later purpose: both, or neither."""
    day = timezone.now().date()
    with transaction.atomic():
        Reservation.objects.create(
            day=day, learner_id=caller.learner_id, subject=caller.subject, purpose=later
        )
        _count(caller, day, 2)


def release(caller: Caller, purpose: str) -> None:
    """Give back a reserved call that will not be made."""
    with transaction.atomic():
        held = _reserved(caller, purpose).select_for_update().first()
        if held is None:
            return
        held.delete()
        for learner_id, _, _ in _limits(caller):
            _usage(held.day, learner_id).update(calls=F("calls") - 1)


def _count(caller: Caller, day: date, calls: int) -> None:
    for learner_id, cap, message in _limits(caller):
        with_room = _usage(day, learner_id).filter(calls__lte=cap - calls)
        if with_room.update(calls=F("calls") + calls):
            continue
        first = DailyUsage(day=day, learner_id=learner_id)
        DailyUsage.objects.bulk_create([first], ignore_conflicts=True)
        if not with_room.update(calls=F("calls") + calls):
            raise CapReachedError(message)


def _limits(caller: Caller) -> list[tuple[int | None, int, str]]:
    """Everyone waits for the site's row, so it is always locked last."""
    site = (None, settings.LLM_DAILY_CALLS_PER_SITE, SITE_CAPPED)
    own = (caller.learner_id, settings.LLM_DAILY_CALLS_PER_LEARNER, LEARNER_CAPPED)
    return [site] if caller.learner_id is None or caller.at_staff_request else [own, site]


def _usage(day: date, learner_id: int | None) -> QuerySet[DailyUsage]:
    return DailyUsage.objects.filter(day=day, learner=learner_id)


def _reserved(caller: Caller, purpose: str) -> QuerySet[Reservation]:
    return Reservation.objects.filter(
        learner=caller.learner_id, subject=caller.subject, purpose=purpose
    )
