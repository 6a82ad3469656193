"""Contesting a verdict from the result page."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from appeals.models import MAX_REASON, Case
from appeals.opening import NoSuchItemError, RefusedError, appeal
from appeals.selectors import appeals_on
from grading.markup import missed_points, points
from grading.stored import facts_of
from practice.exercises import attempts_of
from trainer.models import Attempt
from trainer.modes import Mode
from web.http import Request


class AppealForm(forms.Form):
    item = forms.TypedChoiceField(label="Which part?", required=False, coerce=int, empty_value=None)
    reason = forms.CharField(
        label="What did the judge get wrong?",
        max_length=MAX_REASON,
        widget=forms.Textarea({"rows": 3, "class": "short"}),
    )

    def __init__(self, attempt: Attempt, data: Any = None) -> None:
        super().__init__(data)
        self.fields["item"].choices = [  # type: ignore[attr-defined]
            ("", "A sentence, or the grade as a whole"),
            *_contestable(attempt),
        ]


def _contestable(attempt: Attempt) -> list[tuple[int | None, str]]:
    """Each item by position, saying no more of it than the result page does."""
    if attempt.grade is None:
        return []
    rubric, facts = attempt.exercise.version.spec, facts_of(attempt.grade)
    if attempt.exercise.revealed_at:
        return [(point.position, point.text) for point in points(rubric, facts)]
    missed = missed_points(rubric, facts, Mode(attempt.mode))
    return [
        (point.position, point.text if point.conveyed else f"Missed: {point.clue}")
        for point in points(rubric, facts)
        if point.conveyed or point in missed
    ]


def appeal_panel(attempt: Attempt, form: AppealForm | None = None) -> dict[str, Any]:
    cases = list(appeals_on([attempt.pk]))
    if any(case.unread for case in cases):
        appeals_on([attempt.pk]).update(unread=False)
    waiting = any(case.status == Case.Status.OPEN for case in cases)
    return {
        "attempt": attempt,
        "cases": cases,
        "form": form or (None if waiting else AppealForm(attempt)),
    }


@require_POST
def appeal_attempt(request: Request, pk: int) -> HttpResponse:
    attempt = get_object_or_404(attempts_of(request.user), pk=pk)
    form = AppealForm(attempt, request.POST)
    if form.is_valid():
        try:
            appeal(attempt, form.cleaned_data["reason"], form.cleaned_data["item"])
        except (RefusedError, NoSuchItemError) as error:
            form.add_error(None, str(error))
    template = "appeals/panel.html" if request.htmx else "appeals/page.html"
    return render(request, template, appeal_panel(attempt, form if form.errors else None))
