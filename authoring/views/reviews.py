"""Drafting from pasted code, checking a snippet, and ruling on what is disputed."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from authoring import disputes, tasks
from authoring.drafting import reviews
from authoring.drafting.outcome import Outcome
from authoring.editing import Stored
from authoring.forms.drafting import DraftForm
from authoring.models import Dispute, Review
from authoring.views.common import languages, may, page, person, require, viewed
from jobs.queue import enqueue
from llm.profiles import is_configured
from trainer.files import dump
from trainer.models import Snippet
from trainer.rubric import SnippetSpec

RECENT_REVIEWS = 20


@dataclass(frozen=True)
class _Shown:
    dispute: Dispute
    waiting: bool  # for a person's ruling


def draft(request: HttpRequest) -> HttpResponse:
    require(request, "add", Snippet)
    form = DraftForm(request.POST or None, initial={"language": "python"}, label_suffix="")
    if form.is_valid() and is_configured():
        return _queue(reviews.new_draft(person=person(request), **form.cleaned_data))
    context = {"form": form, "languages": languages(), "needs": _needs()}
    return page(request, "draft", Snippet, "Draft a snippet", **context)


def checks(request: HttpRequest, pk: int) -> HttpResponse:
    stored = viewed(request, Snippet, pk)
    assert isinstance(stored.row, Snippet)
    assert isinstance(stored.spec, SnippetSpec)
    if request.method == "POST":
        require(request, "change", Snippet)
        return _queue(reviews.new_check(stored.row, person(request)))
    waiting = dict.fromkeys(disputes.undecided(stored.spec).values())
    runs = Review.objects.filter(snippet=pk).select_related("author").order_by("-pk")
    return page(
        request,
        "checks",
        Snippet,
        stored.name,
        stored=stored,
        disputes=[_Shown(dispute, waiting=True) for dispute in waiting],
        reviews=runs.defer("content", "outcome")[:RECENT_REVIEWS],
        needs=_needs(),
    )


def review_page(request: HttpRequest, pk: int) -> HttpResponse:
    review = get_object_or_404(Review, pk=pk)
    if review.author != request.user:
        require(request, "view", Snippet)
    action = "add" if review.kind == Review.Kind.DRAFT else "change"
    if request.method == "POST":
        require(request, action, Snippet)
        reviews.reopen(review)
        return _queue(review)
    stored = Stored(review.snippet) if review.snippet else None
    shown = _disputes_of(review, stored)
    done = review.status == Review.Status.DONE
    return page(
        request,
        "review",
        Snippet,
        stored.name if stored else str(review),
        stored=stored,
        review=review,
        steps=reviews.steps(review),
        outcome=Outcome.model_validate(review.outcome) if done else None,
        disputes=shown,
        waiting=sum(dispute.waiting for dispute in shown),
        so_far=dump(SnippetSpec.model_validate(review.content)) if review.content else "",
        can_retry=may(request, action, Snippet),
        needs=reviews.NEEDS_LLM,
    )


@require_POST
def keep(request: HttpRequest, pk: int) -> HttpResponse:
    require(request, "change", Snippet)
    dispute = get_object_or_404(Dispute, pk=pk, ending=Dispute.Ending.STANDING)
    disputes.keep(dispute, person(request))
    return redirect("admin:authoring_review_change", dispute.review_id)


def _disputes_of(review: Review, stored: Stored | None) -> list[_Shown]:
    """Those that wait for a person come first."""
    if not (stored and isinstance(stored.spec, SnippetSpec)):
        return []
    waiting = {dispute.claim for dispute in disputes.undecided(stored.spec).values()}
    shown = [
        _Shown(dispute, dispute.ending == Dispute.Ending.STANDING and dispute.claim in waiting)
        for dispute in review.disputes.select_related("kept_by")
    ]
    return sorted(shown, key=lambda dispute: not dispute.waiting)


def _needs() -> str:
    return "" if is_configured() else reviews.NEEDS_LLM


def _queue(review: Review) -> HttpResponseRedirect:
    enqueue(tasks.review, review.pk)
    return redirect("admin:authoring_review_change", review.pk)
