"""What follows from a grade."""

from trainer.models import Attempt


def after_grade(attempt: Attempt) -> None:
    """Bring everything that rests on an attempt's current grade up to date.

    It runs in the transaction that saved the grade, with the learner locked: on the first grade,
    when the tags arrive, and on a regrade or override. Each step is safe to repeat.
    """
