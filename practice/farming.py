"""Telling an attempt that shows understanding from one that repeats what was already known."""

from django.db.models import QuerySet

from grading.copying import is_copied, is_near_copy
from grading.facts import Answer, Facts
from grading.stored import facts_of
from practice.models import Card
from trainer.models import Attempt, Grade
from trainer.modes import Mode


def practice_reason(attempt: Attempt, facts: Facts, card: Card | None) -> str:
    """Why a newly graded attempt is practice, or "" if it counts."""
    if attempt.practice:  # a reveal, noted when the attempt was submitted
        return attempt.practice
    references = attempt.exercise.version.spec.reference
    if any(is_near_copy(facts.answer.text, references.of(mode)) for mode in Mode):
        return Attempt.Practice.REFERENCE
    return Attempt.Practice.REPEAT if _is_repeat(attempt, facts, card) else ""


def _is_repeat(attempt: Attempt, facts: Facts, card: Card | None) -> bool:
    if card is None or attempt.submitted_at >= card.due_at:
        return False
    earlier = Grade.objects.filter(
        attempt__learner=attempt.learner_id,
        attempt__snippet=attempt.snippet_id,
        attempt__mode=attempt.mode,
        attempt__round=card.round,
    )
    return earlier.filter(facts__answer__text=facts.answer.text).exists()


def mark_copied(attempt: Attempt, answer: Answer) -> Answer:
    """The answer, noting each sentence that repeats a correction from an earlier attempt."""
    earlier = Grade.objects.filter(
        attempt__learner=attempt.learner_id,
        attempt__snippet=attempt.snippet_id,
        created_at__lt=attempt.submitted_at,
    )
    # Few answers repeat any correction, and finding that out needs no whole grade.
    errors = earlier.values_list("facts__axes__errors", flat=True)
    if not _copied(answer, {error["correction"] for found in errors for error in found or ()}):
        return answer
    return answer.model_copy(update={"copied": _copied(answer, _news_to_learner(earlier))})


def _copied(answer: Answer, corrections: set[str]) -> tuple[int, ...]:
    return tuple(s.number for s in answer.sentences if is_copied(s.text, corrections))


def _news_to_learner(earlier: QuerySet[Grade]) -> set[str]:
    """These grades' corrections, bar those that the learner had said first."""
    shown: set[str] = set()
    own: set[str] = set()
    for facts in map(facts_of, earlier.order_by("pk").only("facts")):
        false = {error.sentence for error in facts.axes.errors}
        left_out = false.union(facts.answer.copied)
        own |= {s.text for s in facts.answer.sentences if s.number not in left_out}
        shown |= {e.correction for e in facts.axes.errors if not is_copied(e.correction, own)}
    return shown
