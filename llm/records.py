"""Writing, finding and expiring call records."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone

from llm.callers import Caller
from llm.models import CallRecord, DailyUsage, Reservation
from llm.profiles import Price
from llm.responses import Tokens
from llm.storable import storable

NO_TOKENS = Tokens()


def record_call(
    caller: Caller,
    *,
    purpose: str,
    model: str,
    request: Any,
    reply: str,
    seconds: float,
    error: str = "",
    tokens: Tokens = NO_TOKENS,
    price: Price | None = None,
    request_digest: str = "",
) -> CallRecord:
    """`request` is any JSON value. Recording a call does not count it against the caps."""
    return CallRecord.objects.create(
        learner_id=caller.learner_id,
        subject=caller.subject,
        purpose=purpose,
        model=model,
        request=storable(request),
        request_digest=request_digest,
        reply=storable(reply),
        input_tokens=tokens.input,
        cached_tokens=tokens.cached,
        output_tokens=tokens.output,
        seconds=round(seconds, 4),
        cost=tokens.cost(price),
        error=storable(error),
    )


def accepted_reply(caller: Caller, request_digest: str) -> str | None:
    """The latest accepted reply to this request about this subject."""
    accepted = CallRecord.objects.filter(
        learner=caller.learner_id, subject=caller.subject, request_digest=request_digest, error=""
    )
    return accepted.values_list("reply", flat=True).last()


def expire_records() -> int:
    """Delete what is older than `CALL_RECORD_DAYS`, and say how many call records that was."""
    cutoff = timezone.now() - timedelta(days=settings.CALL_RECORD_DAYS)
    Reservation.objects.filter(day__lt=cutoff.date()).delete()
    DailyUsage.objects.filter(day__lt=cutoff.date()).delete()
    return CallRecord.objects.filter(created_at__lt=cutoff).delete()[0]
