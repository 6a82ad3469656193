"""Starting a review and seeing it through. Running one twice, or twice at once, is safe.

A review ends by adding a new, unpublished snippet at most. It changes none that exists.
"""

import logging
from collections.abc import Callable

from django.db import Error, transaction
from django.db.models import QuerySet

from accounts.models import User
from authoring.drafting import author
from authoring.drafting.ladder import AnswerLadder, assembled_ladder
from authoring.drafting.outcome import Outcome
from authoring.drafting.verifying import REPAIR_ROUNDS, verify
from authoring.editing import Stored
from authoring.models import Dispute, Review
from authoring.readiness import mechanical_findings
from authoring.statements import statements
from authoring.trying import try_answer
from calibration.rules import RUNGS
from grading.judge import JudgeError
from jobs.leases import Lease, LeaseLostError, claim
from llm.callers import Caller
from llm.errors import LlmError
from llm.profiles import is_configured
from trainer.fields import unused_name
from trainer.library import current_tags, tag_slugs
from trainer.models import Snippet
from trainer.modes import Mode
from trainer.publishing import add_draft
from trainer.rubric import SnippetSpec

logger = logging.getLogger(__name__)

NEEDS_LLM = (
    "Drafting and the blind checks need a language model. Set READBACK_LLM_BASE_URL and "
    "READBACK_LLM_API_KEY (and READBACK_FAST_MODEL and READBACK_DEEP_MODEL for a provider "
    "without a preset), then restart."
)
OUR_FAULT = "It stopped because of a fault on this site. The log has the details."


def new_draft(code: str, language: str, person: User | None) -> Review:
    return Review.objects.create(
        kind=Review.Kind.DRAFT, code=code, language=language, author=person
    )


def new_check(snippet: Snippet, person: User | None) -> Review:
    """A check of the snippet as staff last saved it. One that is under way is not doubled."""
    spec = Stored(snippet).spec
    assert isinstance(spec, SnippetSpec)
    same = {"kind": Review.Kind.CHECK, "snippet": snippet, "content": spec.as_data()}
    return unfinished().filter(**same).first() or Review.objects.create(
        code=spec.code, language=spec.language, author=person, **same
    )


def reopen(review: Review) -> None:
    """Let a failed review go on from where it stopped."""
    Review.objects.filter(pk=review.pk, status=Review.Status.FAILED).update(
        status=Review.Status.QUEUED, error=""
    )


def unfinished() -> QuerySet[Review]:
    return Review.objects.filter(status__in=[Review.Status.QUEUED, Review.Status.RUNNING])


def steps(review: Review) -> list[Review.Step]:
    """Those that it can go through, in order."""
    if review.kind == Review.Kind.DRAFT:
        return list(Review.Step)
    checked = [Review.Step.CHECK, Review.Step.ARBITRATE] if is_configured() else []
    return [*checked, Review.Step.WRITE, Review.Step.CLIMB]


def run_review(review_id: int, announce: Callable[[str], None] = logger.info) -> None:
    with claim(unfinished(), review_id) as lease:
        if lease is None:
            return
        try:
            _Run(Review.objects.get(pk=review_id), lease, announce).finish()
        except (Error, LeaseLostError):
            raise  # the review stays unfinished, for the sweep or its new holder
        except (LlmError, JudgeError) as error:
            detail = getattr(error, "detail", "")
            lease.update(status=Review.Status.FAILED, error=f"{error}\n{detail}".strip())
        except Exception:
            logger.exception("Review %s failed", review_id)
            lease.update(status=Review.Status.FAILED, error=OUR_FAULT)


class _Run:
    """A run that is taken up again starts from the top, and finds its earlier replies on record."""

    def __init__(self, review: Review, lease: Lease, announce: Callable[[str], None]) -> None:
        self.review, self.lease, self.announce = review, lease, announce
        self.caller = Caller(subject=f"review:{review.pk}")
        self.drafting = review.kind == Review.Kind.DRAFT

    def finish(self) -> None:
        if self.drafting and not is_configured():
            raise LlmError(NEEDS_LLM)
        spec = self._rubric()
        disputes: list[Dispute] = []
        if is_configured():
            # A person's words are theirs: a check flags them and never repairs them.
            rounds = REPAIR_ROUNDS if self.drafting else 0
            spec, disputes = verify(self.caller, spec, rounds, self._reach)
        self._reach(Review.Step.WRITE)
        if self.drafting:
            spec = spec.model_copy(update={"reference": author.write_references(self.caller, spec)})
        outcome = Outcome(
            findings=mechanical_findings(spec),
            statements_checked=len(statements(spec)) if is_configured() else 0,
            ladders=self._ladders(spec),
        )
        self._climb(spec, outcome)
        self._save(spec, disputes)

    def _reach(self, step: Review.Step, round_: int | None = None) -> None:
        if round_ is not None:
            self.review.round = round_
        self.lease.update(status=Review.Status.RUNNING, step=step, round=self.review.round)
        self.announce(f"{step.label}{f' (repair round {round_})' if round_ else ''}...")

    def _rubric(self) -> SnippetSpec:
        if self.review.content:
            return SnippetSpec.model_validate(self.review.content)
        self._reach(Review.Step.DRAFT)
        offered = {tag.slug: tag.description or tag.name for tag in current_tags(tag_slugs())}
        spec = author.draft_rubric(self.caller, self.review.code, self.review.language, offered)
        self.lease.update(content=spec.as_data())
        return spec

    def _ladders(self, spec: SnippetSpec) -> list[AnswerLadder]:
        if not is_configured():
            return [assembled_ladder(spec, mode) for mode in Mode]
        written = author.write_ladders(self.caller, spec).model_dump()
        return [
            AnswerLadder(mode=mode, answers=tuple(written[mode][rung] for rung in RUNGS))
            for mode in Mode
        ]

    def _climb(self, spec: SnippetSpec, outcome: Outcome) -> None:
        """Grade each answer once, however often the run is interrupted."""
        self._reach(Review.Step.CLIMB)
        if self.review.outcome:
            earlier = Outcome.model_validate(self.review.outcome)
            outcome.judge = earlier.judge
            for ladder, before in zip(outcome.ladders, earlier.ladders, strict=True):
                ladder.totals = before.totals if before.answers == ladder.answers else []
        for ladder in outcome.ladders:
            for answer in ladder.answers[len(ladder.totals) :]:
                trial = try_answer(spec, answer, ladder.mode, self.caller.subject)
                ladder.totals.append(trial.scores.total)
                outcome.judge = trial.judge
                self.lease.update(outcome=outcome.model_dump(mode="json"))

    @transaction.atomic
    def _save(self, spec: SnippetSpec, disputes: list[Dispute]) -> None:
        self.lease.update(status=Review.Status.DONE)
        if self.drafting:
            taken = set(Snippet.objects.values_list("slug", flat=True))
            fresh = spec.model_copy(update={"slug": unused_name(spec.slug, taken)})
            self.lease.update(snippet=add_draft(fresh, self.review.author))
        for dispute in disputes:
            dispute.review = self.review
        Dispute.objects.bulk_create(disputes)
