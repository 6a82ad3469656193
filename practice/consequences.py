"""What follows from a grade."""

from analytics import rollups
from analytics.analyses import start_if_due
from gamification.awards import award
from trainer.models import Attempt
from trainer.modes import Mode


def after_grade(attempt: Attempt) -> None:
    """Bring everything that rests on an attempt's current grade up to date.

    It runs in the transaction that saved the grade, with the learner locked: on the first grade,
    when the tags arrive, and on a regrade or override. Each step is safe to repeat.
    """
    award(attempt)
    rollups.refresh(attempt)
    start_if_due(attempt.learner, Mode(attempt.mode))
