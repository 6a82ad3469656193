"""Telling an attempt that shows understanding from one that repeats what was already known."""

from grading.copying import is_copied, is_near_copy
from grading.facts import Facts
from grading.stored import facts_of
from practice.reviews import card_of
from trainer.models import Attempt, Grade
from trainer.modes import Mode


def practice_reason(attempt: Attempt, facts: Facts) -> str:
    """Why a newly graded attempt is practice, or "" if it counts."""
    if attempt.practice:  # a reveal, noted when the attempt was submitted
        return attempt.practice
    references = attempt.exercise.version.spec.reference
    if any(is_near_copy(facts.answer.text, references.of(mode)) for mode in Mode):
        return Attempt.Practice.REFERENCE
    return Attempt.Practice.REPEAT if _is_repeat(attempt, facts) else ""


def _is_repeat(attempt: Attempt, facts: Facts) -> bool:
    card = card_of(attempt.exercise)
    if card is None or attempt.submitted_at >= card.due_at:
        return False
    earlier = Grade.objects.filter(
        attempt__learner=attempt.learner_id,
        attempt__snippet=attempt.snippet_id,
        attempt__mode=attempt.mode,
        attempt__round=card.round,
    )
    return earlier.filter(facts__answer__text=facts.answer.text).exists()


def corrections_shown(attempt: Attempt) -> list[str]:
    """Corrections from earlier attempts at the snippet, bar those the learner had said first."""
    earlier = Grade.objects.filter(
        attempt__learner=attempt.learner_id,
        attempt__snippet=attempt.snippet_id,
        created_at__lt=attempt.submitted_at,
    )
    if not earlier.filter(facts__axes__has_key="errors").exists():
        return []
    shown: set[str] = set()
    own: set[str] = set()
    for facts in map(facts_of, earlier.order_by("pk").only("facts")):
        false = {error.sentence for error in facts.axes.errors}
        left_out = false.union(facts.answer.copied)
        own |= {s.text for s in facts.answer.sentences if s.number not in left_out}
        shown |= {e.correction for e in facts.axes.errors if not is_copied(e.correction, own)}
    return sorted(shown)
