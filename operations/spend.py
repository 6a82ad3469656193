"""Tokens and cost by day. Call records are wide and many, so they are summed as they age."""

from collections import defaultdict
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

from django.db.models import Count, Max, Q, QuerySet, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from llm.models import CallRecord
from operations.models import Spend

SUMMED = ("input_tokens", "cached_tokens", "output_tokens", "seconds", "cost")
FIGURES = ("calls", "failures", *SUMMED)
SETTLED_AFTER = timedelta(minutes=1)  # a record's time is set a moment before it is committed
_BEGINNING = datetime(2000, 1, 1, tzinfo=UTC)

Figures = dict[str, int | float | Decimal]


def roll_up_spend() -> None:
    since, until = _rolled_until(), timezone.now() - SETTLED_AFTER
    days = _by_day(CallRecord.objects.filter(created_at__gte=since, created_at__lt=until))
    # Of two that run at once, the constraint lets only one add its rows.
    Spend.objects.bulk_create(Spend(day=day, since=since, until=until, **days[day]) for day in days)


def daily_spend() -> dict[date, Figures]:
    """Every UTC day with a call, the newest first."""
    rolled = _rolled_until()
    stored = Spend.objects.filter(until__lte=rolled).values_list("day")
    days: dict[date, Figures] = defaultdict(lambda: dict.fromkeys(FIGURES, 0))
    days |= _table(stored.annotate(*(Sum(name) for name in FIGURES)))
    for day, figures in _by_day(CallRecord.objects.filter(created_at__gte=rolled)).items():
        days[day] = added(days[day], figures)
    return dict(sorted(days.items(), reverse=True))


def added(*parts: Figures) -> Figures:
    return {name: sum(part[name] for part in parts) for name in FIGURES}


def _rolled_until() -> datetime:
    return Spend.objects.aggregate(last=Max("until"))["last"] or _BEGINNING


def _by_day(calls: QuerySet[CallRecord]) -> dict[date, Figures]:
    days = calls.annotate(day=TruncDate("created_at", tzinfo=UTC)).values_list("day")
    counted = days.annotate(calls=Count("pk"), failures=Count("pk", ~Q(error="")))
    return _table(counted.annotate(*(Sum(name) for name in SUMMED)))


def _table(rows: Any) -> dict[date, Figures]:
    return {
        day: {name: value or 0 for name, value in zip(FIGURES, values, strict=True)}
        for day, *values in rows
    }
