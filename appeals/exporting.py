"""Decided cases as labelled answers, which `evaluate` can measure a judge against."""

from collections import defaultdict

from django.db.models import QuerySet

from appeals.models import Case
from calibration.labelled import LabelledAnswer, dump_labelled
from grading.stored import facts_of
from trainer.models import SnippetVersion
from trainer.modes import Mode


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
        bug=axes.bug_found,
        manipulation=bool(axes.aimed_at_grader),
    )
