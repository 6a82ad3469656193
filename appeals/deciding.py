"""Deciding a case. Only a person gets here."""

from collections.abc import Mapping

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from appeals.models import Case
from appeals.ruling import Ruling
from appeals.verdicts import agreement
from grading.embedded import loading
from grading.facts import Facts, TagFact
from grading.judge import EMBEDDED
from grading.stored import append, facts_of, overriding_grade, task_of
from practice.consequences import after_grade
from trainer.models import Grade


class StaleError(Exception):
    """What staff were looking at has changed since."""


@transaction.atomic
def decide(
    case: Case, seen: int, ruling: Ruling, rungs: Mapping[str, str], note: str, staff: User
) -> None:
    """Close the case. If the ruling changes a fact of the grade `seen`, a grade is appended."""
    attempt = case.attempt
    attempt.learner.lock()
    if not Case.objects.filter(pk=case.pk, status=Case.Status.OPEN).exists():
        raise StaleError("Someone has decided this case already.")
    current = attempt.grades.get(is_current=True)
    if current.pk != seen:
        raise StaleError("The attempt was graded again meanwhile. Check the facts once more.")
    facts = _ruled_facts(current, ruling, rungs)
    if _differ(facts, facts_of(current)):
        current = overriding_grade(current, facts, staff)
        append(current)
        after_grade(attempt)
    judged = facts_of(case.grade)
    case.status = Case.Status.OVERRIDDEN if _differ(facts, judged) else Case.Status.STANDS
    case.agreed, case.verdicts = agreement(judged, facts)
    case.ruling, case.note, case.unread = current, note, case.kind == Case.Kind.APPEAL
    case.decided_by, case.decided_at = staff, timezone.now()
    case.save()


def _ruled_facts(grade: Grade, ruling: Ruling, rungs: Mapping[str, str]) -> Facts:
    facts, tags = facts_of(grade), grade.attempt.exercise.tags
    axes = ruling.applied_to(facts)
    if grade.judge != EMBEDDED:
        placed = tuple(TagFact(tag=tag.slug, rung=rungs[tag.slug]) for tag in tags)
    elif axes != facts.axes:  # its tags follow from the items, by a rule that needs no model
        placed = loading.embedded_judge().judge_tags(task_of(grade.attempt, facts), axes, tags)
    else:
        return facts
    return Facts(answer=facts.answer, axes=axes, tags=placed)


def _differ(one: Facts, other: Facts) -> bool:
    return one.axes != other.axes or set(one.tags or ()) != set(other.tags or ())
