"""The AI Analysis tab: a report, the analysis under way, and the buttons on them."""

from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from analytics.analyses import NotNowError, readiness, request_analysis
from analytics.report.blocks import Report
from ledger.models import Analysis
from ledger.selectors import analyses_of
from llm.profiles import is_configured
from practice.choosing import NoSnippetError, Wanted
from practice.exercises import start_exercise
from trainer.difficulty import Difficulty
from trainer.fields import MAX_NAME
from trainer.languages import canonical_language
from trainer.modes import DepthKind, Mode
from web.analysis.plots import trajectory
from web.http import Request, go_to

REPORTS_EACH_SIDE = 6


def analysis(request: Request, mode: Mode, number: int | None = None) -> HttpResponse:
    analyses = analyses_of(request.user, mode)
    done = analyses.filter(status=Analysis.Status.DONE)
    newest = done.first()
    shown = newest if number is None else get_object_or_404(done, number=number)
    context = _under_way(request, mode)
    if not context["unfinished"]:
        context["ready"] = readiness(request.user, mode)
    if shown:
        report = Report.model_validate(shown.blocks)
        near = (shown.number - REPORTS_EACH_SIDE, shown.number + REPORTS_EACH_SIDE)
        context |= {
            "shown": shown,
            "is_newest": shown == newest,
            "report": report,
            "plot": trajectory(report.time_dynamics),
            "reports": done.filter(number__range=near).values(
                "number", "finished_at", "size", "blocks__overallLevel__mean"
            ),
        }
    return render(request, "analysis/page.html", context)


def progress(request: Request, mode: Mode) -> HttpResponse:
    """Polled while an analysis runs. When it ends, the whole page is loaded afresh."""
    context = _under_way(request, mode)
    unfinished = context["unfinished"]
    if not request.htmx or not unfinished or unfinished.status == Analysis.Status.FAILED:
        return go_to(request, "analysis", mode)
    if request.GET.get("seen") == context["mark"]:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)  # so a screen reader says it only once
    return render(request, "analysis/stages.html", context)


def _under_way(request: Request, mode: Mode) -> dict[str, Any]:
    unfinished = analyses_of(request.user, mode).exclude(status=Analysis.Status.DONE).first()
    stages = Analysis.Stage.values
    return {
        "mode": mode,
        "llm": is_configured(),
        "unfinished": unfinished,
        "mark": f"{unfinished.stage}-{unfinished.observed}" if unfinished else "",
        "stages": Analysis.Stage.labels,
        "reached": stages.index(unfinished.stage) + 1 if unfinished and unfinished.stage else 0,
    }


@require_POST
def start(request: Request, mode: Mode) -> HttpResponse:
    """Ask for an analysis, or for the failed one again."""
    try:
        request_analysis(request.user, mode)
    except NotNowError as error:
        messages.info(request, str(error))
    return redirect("analysis", mode)


class TaskForm(forms.Form):
    tag = forms.CharField(required=False, max_length=MAX_NAME)
    kind = forms.ChoiceField(required=False, choices=[(kind, kind) for kind in DepthKind])
    language = forms.CharField(required=False, max_length=MAX_NAME)
    difficulty = forms.ChoiceField(required=False, choices=[(level, level) for level in Difficulty])

    def clean_language(self) -> str:
        language = self.cleaned_data["language"]
        try:
            return canonical_language(language) if language else ""
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


@require_POST
def task(request: Request, mode: Mode) -> HttpResponse:
    """Open the exercise that a recommended task describes."""
    form = TaskForm(request.POST)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    tag = form.cleaned_data.pop("tag")
    try:
        exercise = start_exercise(
            request.user, mode, Wanted(tags=[tag] if tag else [], **form.cleaned_data)
        )
    except NoSnippetError:
        messages.error(request, "The library has changed, and no snippet matches that task now.")
        return redirect("analysis", mode)
    return redirect("exercise", exercise.pk)
