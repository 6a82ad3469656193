"""The exercise page: read, answer, take the hint, reveal."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from grading.cleaning import MAX_ANSWER_CHARACTERS, AnswerTooLongError
from grading.judge import JudgeError
from grading.judges import get_judge
from grading.markup import points
from llm.waiting import release_connection
from practice.exercises import exercises_of, reveal, take_hint
from practice.models import Exposure
from practice.reviews import in_force
from practice.submit import EmptyAnswerError, TooManyAttemptsError, submit_attempt
from trainer.models import Exercise
from trainer.modes import Mode
from web.http import Request, go_to
from web.practice.forms import form_nonce, submission_key


def exercise(request: Request, pk: int) -> HttpResponse:
    found = get_object_or_404(exercises_of(request.user), pk=pk)
    if request.method != "POST":
        latest = found.attempts.order_by("pk").last()
        context = {"latest": latest, "answer": latest.answer if latest else ""}
        return render(request, "practice/exercise.html", workspace(found) | context)
    answer = request.POST.get("answer", "")
    try:
        key = submission_key(request.POST.get("nonce", ""), answer)
        attempt, _ = submit_attempt(found, answer, key)
    except (EmptyAnswerError, AnswerTooLongError, TooManyAttemptsError) as error:
        if request.htmx:  # the text is still in the box, so only the message is sent
            return render(request, "practice/refusal.html", {"refusal": error})
        refused = {"answer": answer, "refusal": error, "unsaved": True}
        return render(request, "practice/exercise.html", workspace(found) | refused)
    return go_to(request, "attempt", attempt.pk)


@require_POST
def warm(request: Request, pk: int) -> HttpResponse:
    """Sent on the first keystroke, so that the judge gets ready while the learner writes."""
    rubric = get_object_or_404(exercises_of(request.user), pk=pk).version.spec
    release_connection()
    with suppress(JudgeError):  # the attempt will report it
        get_judge().warm(rubric)
    return HttpResponse(status=204)


@require_POST
def hint(request: Request, pk: int) -> HttpResponse:
    found = get_object_or_404(exercises_of(request.user), pk=pk)
    take_hint(found)
    if request.htmx:
        return render(request, "practice/hint.html", workspace(found))
    return redirect("exercise", pk)


@require_POST
def reveal_answer(request: Request, pk: int) -> HttpResponse:
    found = get_object_or_404(exercises_of(request.user), pk=pk)
    reveal(found)
    latest = found.attempts.order_by("pk").last()
    page = reverse("attempt", args=[latest.pk]) if latest else reverse("exercise", args=[pk])
    return go_to(request, f"{page}#revealed")


def workspace(exercise: Exercise) -> dict[str, Any]:
    """What the code panel and the answer box need, on the exercise and result pages alike."""
    snippet, mode = exercise.version.spec, Mode(exercise.mode)
    exposures = in_force(exercise, timezone.now())
    learner = exercise.learner
    return {
        "exercise": exercise,
        "mode": mode,
        "snippet": snippet,
        "reference": snippet.reference.of(mode),
        "points": points(snippet),
        "hinted": Exposure.Kind.HINT in exposures,
        "practice_only": Exposure.Kind.REVEAL in exposures,
        "limit": MAX_ANSWER_CHARACTERS,
        "nonce": form_nonce(),
        # The joining time tells apart two installs that one browser has seen at one address.
        "draft_key": f"draft:{learner.pk}:{learner.date_joined.timestamp():.0f}:{exercise.pk}",
    }
