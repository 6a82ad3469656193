"""Reading cases, for learners and for staff."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Count, Q, QuerySet, Sum

from accounts.models import User
from appeals.models import Case
from trainer.models import Grade


def appeals_on(attempt_ids: Iterable[int]) -> QuerySet[Case]:
    """Oldest first. Audits are staff's own business."""
    appeals = Case.objects.filter(kind=Case.Kind.APPEAL, attempt__in=attempt_ids)
    return appeals.order_by("pk")


def unread_outcomes(learner: User) -> QuerySet[Case]:
    return Case.objects.filter(unread=True, attempt__learner=learner)


def agreement_table() -> list[dict[str, Any]]:
    """Judge-staff agreement. Appeals are kept apart from audits, which alone are a fair sample."""
    decided = Case.objects.exclude(status=Case.Status.OPEN)
    groups = ("grade__judge", "grade__model", "grade__prompt_hash", "kind")
    rows = (
        decided.exclude(grade__source=Grade.Source.OVERRIDDEN)
        .values(*groups)
        .annotate(
            cases=Count("pk"),
            stood=Count("pk", Q(status=Case.Status.STANDS)),
            kept=Sum("agreed"),
            of=Sum("verdicts"),
        )
    )
    return [dict(row) for row in rows.order_by(*groups)]
