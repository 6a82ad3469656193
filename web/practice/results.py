"""The result page: the scores, and the answer marked up with the facts behind them."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from grading import markup
from grading.judge import EMBEDDED
from grading.stored import facts_of, scores_of
from practice.exercises import attempts_of
from practice.judging import finish_tags
from practice.reviews import card_of
from practice.submit import retry_attempt
from trainer.ladders import Rung
from trainer.models import Attempt, Grade
from trainer.modes import Mode
from web.appeals.views import appeal_panel
from web.http import Request, go_to
from web.practice.exercises import workspace


@dataclass(frozen=True)
class TagRow:
    name: str
    score: int
    next_rung: Rung | None


def attempt(request: Request, pk: int) -> HttpResponse:
    found = get_object_or_404(attempts_of(request.user), pk=pk)
    context = workspace(found.exercise) | {"attempt": found, "answer": found.answer}
    context["siblings"] = found.exercise.attempts.order_by("pk").values_list("pk", flat=True)
    if found.grade:
        context |= _graded(found, found.grade)
    return render(request, "practice/result.html", context)


def progress(request: Request, pk: int) -> HttpResponse:
    """Polled while an attempt waits for its judge."""
    found = get_object_or_404(attempts_of(request.user), pk=pk)
    if found.status == Attempt.Status.PENDING:
        return HttpResponse(status=204)
    return HttpResponseClientRefresh()


@require_POST
def tags(request: Request, pk: int) -> HttpResponse:
    """The second call, which the page asks for once it shows the axes."""
    found = get_object_or_404(attempts_of(request.user), pk=pk, status=Attempt.Status.GRADED)
    grade = found.grades.get(is_current=True)
    finish_tags(grade.pk)
    grade.refresh_from_db()
    context = {"attempt": found, "tag_rows": _tag_rows(found, grade), "asked": True}
    return render(request, "practice/tags.html", context)


@require_POST
def retry(request: Request, pk: int) -> HttpResponse:
    retry_attempt(get_object_or_404(attempts_of(request.user), pk=pk))
    return go_to(request, "attempt", pk)


def _graded(attempt: Attempt, grade: Grade) -> dict[str, Any]:
    rubric, facts, mode = attempt.exercise.version.spec, facts_of(grade), Mode(attempt.mode)
    reasons = markup.reasons(rubric, facts, mode)
    sentences = markup.marked_sentences(rubric, facts, grade.judge)
    return {
        "grade": grade,
        "facts": facts,
        "embedded": grade.judge == EMBEDDED,
        "axes": [(axis, score, reasons[axis]) for axis, score in scores_of(grade).axes.items()],
        "sentences": sentences,
        "unchecked": sum(s.verdict is markup.Verdict.UNCHECKED for s in sentences),
        "points": markup.points(rubric, facts),
        "missed": markup.missed_points(rubric, facts, mode),
        "tag_rows": _tag_rows(attempt, grade),
        "card": card_of(attempt.exercise),
        **appeal_panel(attempt),
    }


def _tag_rows(attempt: Attempt, grade: Grade) -> list[TagRow] | None:
    if grade.tags is None:
        return None
    mode = Mode(attempt.mode)
    reached = {fact.tag: fact.rung for fact in facts_of(grade).tags or ()}
    return [
        TagRow(
            tag.name,
            grade.tags[tag.slug],
            tag.above(mode, reached.get(tag.slug, tag.ladder(mode)[0].name)),
        )
        for tag in attempt.exercise.tags
    ]
