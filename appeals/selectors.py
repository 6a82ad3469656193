"""Reading cases, for learners and for staff."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import Count, Q, QuerySet, Sum

from accounts.models import User
from appeals.models import Case
from calibration.labelled import LabelledAnswer, dump_labelled
from grading.stored import facts_of
from trainer.models import Grade, SnippetVersion
from trainer.modes import Mode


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


def labelled_files(cases: QuerySet[Case]) -> dict[str, str]:
    """The decided cases as files for `evaluate`, by name: one for each snippet version."""
    decided = cases.exclude(status=Case.Status.OPEN).order_by("decided_at")
    answers: defaultdict[SnippetVersion, dict[int, LabelledAnswer]] = defaultdict(dict)
    for case in decided.select_related("ruling", "attempt__exercise__version"):
        # An attempt that was decided twice is labelled by its later ruling.
        answers[case.attempt.exercise.version][case.attempt_id] = _labelled(case)
    return {
        f"{version.spec.slug}-v{version.number}.yaml": dump_labelled(version.spec, own.values())
        for version, own in answers.items()
    }


def _labelled(case: Case) -> LabelledAnswer:
    facts = facts_of(case.ruling or case.grade)
    axes = facts.axes
    return LabelledAnswer(
        id=f"case-{case.pk}",
        kind=case.kind,
        mode=Mode(case.attempt.mode),
        text=facts.answer.text,
        covered=tuple(item.id for item in axes.key_points if item.conveyed),
        depth=tuple(item.id for item in axes.depth if item.conveyed),
        errors=tuple(error.quote for error in axes.errors),
        clarity=axes.clarity,
        bug=bool(axes.bug and axes.bug.conveyed),
        manipulation=bool(axes.aimed_at_grader),
    )
