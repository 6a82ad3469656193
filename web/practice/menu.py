"""The ways into an exercise: the landing page, the welcome and the practice menu."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from appeals.selectors import unread_outcomes
from llm.profiles import is_configured
from practice.choosing import NoSnippetError
from practice.exercises import start_exercise
from practice.reviews import due_count
from trainer.library import published
from trainer.modes import Mode
from web.http import Request
from web.practice.forms import FilterForm

EXAMPLE = """\
def labels(names):
    seen, out = Counter(), []
    for name in names:
        words = name.upper().split()
        short = "".join(w[0] for w in words)
        seen[short] += 1
        out.append(f"{short}{seen[short]}")
    return out
"""


@login_not_required
def landing(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("practice")
    context = {"snippets": published().count(), "embedded": not is_configured(), "example": EXAMPLE}
    return render(request, "practice/landing.html", context)


def welcome(request: Request) -> HttpResponse:
    return render(request, "practice/welcome.html", {"form": FilterForm({"mode": Mode.NORMAL})})


def practice(request: Request) -> HttpResponse:
    form = FilterForm(request.GET if "mode" in request.GET else _last_filter(request))
    decided = unread_outcomes(request.user).values_list("attempt", flat=True)
    return render(request, "practice/menu.html", _menu(request, form) | {"decided": decided})


def matches(request: Request) -> HttpResponse:
    return render(request, "practice/matches.html", _menu(request, FilterForm(request.GET)))


@require_POST
def start(request: Request) -> HttpResponse:
    """Open an exercise. The menu's filter is remembered for "Next"; a one-off's is not."""
    form = FilterForm(request.POST)
    if form.is_valid() and "remember" in request.POST:
        request.session["filter"] = form.cleaned_data
    return _open(request, form)


@require_POST
def next_snippet(request: Request) -> HttpResponse:
    return _open(request, FilterForm({**_last_filter(request), "mode": request.POST.get("mode")}))


def _open(request: Request, form: FilterForm) -> HttpResponse:
    if form.is_valid():
        try:
            exercise = start_exercise(request.user, Mode(form.cleaned_data["mode"]), form.wanted())
            return redirect("exercise", exercise.pk)
        except NoSnippetError as error:
            messages.error(request, str(error))
    return render(request, "practice/menu.html", _menu(request, form))


def _last_filter(request: Request) -> dict[str, Any]:
    return dict(request.session.get("filter", {"mode": Mode.NORMAL}))


def _menu(request: Request, form: FilterForm) -> dict[str, Any]:
    if not form.is_valid():
        return {"form": form}
    mode, pool = Mode(form.cleaned_data["mode"]), form.wanted().matching()
    return {
        "form": form,
        "mode": mode,
        "count": pool.count(),
        "due": due_count(request.user, mode, pool),
    }
