"""Reading and disturbing a learner's rewards."""

from django.db import transaction

from gamification.models import Balance, Progress, RoundMarks, Unlock, XpEntry
from gamification.selectors import xp_paid
from grading.judge import Task
from grading.pipeline import first_call, read_answer, with_tags
from grading.stored import append, overriding_grade
from practice.consequences import after_grade
from trainer.models import Attempt
from trainer.modes import Mode


def paid(*attempts):
    return list(xp_paid([attempt.pk for attempt in attempts]).values())


def unlocked(learner):
    return set(Unlock.objects.filter(learner=learner).values_list("achievement", flat=True))


def forget_rewards():
    for model in (XpEntry, Unlock, Balance, Progress, RoundMarks):
        model.objects.all().delete()


@transaction.atomic
def override(attempt, judge, answer):
    """Give an attempt the grade that another answer would have had."""
    attempt = Attempt.objects.get(pk=attempt.pk)
    rubric = attempt.exercise.version.spec
    task = Task(rubric, read_answer(answer, rubric), Mode(attempt.mode))
    facts = with_tags(judge, task, first_call(judge, task), attempt.exercise.tags)
    append(overriding_grade(attempt.grade, facts, author=None))
    after_grade(attempt)
