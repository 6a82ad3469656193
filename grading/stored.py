"""Grades in the database: saving facts with their scores, and finding facts again."""

import hashlib
from collections.abc import Sequence

from django.db import transaction

from accounts.models import User
from grading.facts import Facts, TagFact
from grading.judge import Judge, Task
from grading.scoring import FORMULA_VERSION, Scores, score
from trainer.ladders import TagSpec
from trainer.models import Attempt, Grade
from trainer.modes import Mode


def facts_of(grade: Grade) -> Facts:
    return Facts.model_validate(grade.facts)


def scores_of(grade: Grade) -> Scores:
    return Scores(
        grade.accuracy, grade.completeness, grade.depth, grade.clarity, grade.total, grade.tags
    )


def task_of(attempt: Attempt, facts: Facts) -> Task:
    return Task(attempt.exercise.version.spec, facts.answer, Mode(attempt.mode))


def score_attempt(attempt: Attempt, facts: Facts) -> Scores:
    exercise = attempt.exercise
    return score(exercise.version.spec, facts, Mode(attempt.mode), exercise.tags, attempt.hinted)


def facts_key(judge: Judge, task: Task, tags: Sequence[TagSpec]) -> str:
    """The same for two tasks exactly when they must have the same facts."""
    parts = [judge.name, judge.model, judge.fingerprint(task.mode), task.mode]
    parts += [task.rubric.digest(), *(tag.digest() for tag in tags)]
    parts += [task.answer.model_dump_json(include={"text", "sentences", "copied"})]
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def stored_facts(key: str, task: Task) -> Facts | None:
    """The judge's latest facts under this key, so that resubmitting cannot re-roll a grade."""
    stored = Grade.objects.filter(facts_key=key).order_by("-pk").only("facts").first()
    # The noise that cleaning removed belongs to this answer, not to the stored one.
    return facts_of(stored).model_copy(update={"answer": task.answer}) if stored else None


def stored_tags(grade: Grade) -> tuple[TagFact, ...] | None:
    """What the second call found for another grade with the same key and first-call facts."""
    axes = facts_of(grade).axes
    twins = Grade.objects.filter(facts_key=grade.facts_key, tags__isnull=False)
    latest = twins.order_by("-pk").only("facts").first()
    facts = facts_of(latest) if latest else None
    return facts.tags if facts and facts.axes == axes else None


def new_grade(attempt: Attempt, facts: Facts, **origin: object) -> Grade:
    """An unsaved grade with the scores that these facts earn."""
    scores = score_attempt(attempt, facts)
    return Grade(
        attempt=attempt,
        facts=facts.as_data(),
        total=scores.total,
        tags=scores.tags,
        formula_version=FORMULA_VERSION,
        **scores.axes,
        **origin,
    )


def judged_grade(attempt: Attempt, judge: Judge, facts: Facts, seconds: float) -> Grade:
    task = task_of(attempt, facts)
    return new_grade(
        attempt,
        facts,
        judge=judge.name,
        model=judge.model,
        prompt_hash=judge.fingerprint(task.mode),
        facts_key=facts_key(judge, task, attempt.exercise.tags),
        seconds=seconds,
    )


def overriding_grade(previous: Grade, facts: Facts, author: User) -> Grade:
    """Staff's facts in place of a judge's. It has no key: a ruling is for one attempt only."""
    return new_grade(
        previous.attempt,
        facts,
        source=Grade.Source.OVERRIDDEN,
        author=author,
        judge=previous.judge,
        model=previous.model,
        prompt_hash=previous.prompt_hash,
        seconds=0,
    )


@transaction.atomic(savepoint=False)
def append(grade: Grade) -> None:
    """Save a grade as its attempt's current one."""
    grade.attempt.grades.filter(is_current=True).update(is_current=False)
    grade.save()
    grade.attempt.grade = grade
