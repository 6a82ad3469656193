"""The two jobs that grade a saved attempt. Each is safe to run twice, or twice at once."""

import json
import logging
import time
from datetime import timedelta

from django.db import Error, transaction
from django.db.models import QuerySet
from django.utils import timezone

from grading.facts import Facts
from grading.judge import EMBEDDED, JudgeBusyError, JudgeError, Task
from grading.judges import get_judge
from grading.pipeline import first_call, read_answer, with_tags
from grading.stored import (
    facts_key,
    facts_of,
    judged_grade,
    score_attempt,
    stored_facts,
    stored_tags,
    task_of,
)
from jobs.leases import Lease, claim
from llm.callers import Caller
from llm.errors import RequestRejectedError
from llm.records import record_call
from llm.waiting import release_connection
from practice.consequences import after_grade
from practice.farming import mark_copied, practice_reason
from practice.reviews import card_of, review_if_due
from trainer.models import Attempt, Grade
from trainer.modes import Mode

logger = logging.getLogger(__name__)

OUR_FAULT = "Grading failed because of a fault on this site."
FIRST_TAG_RETRY = timedelta(seconds=10)
LAST_TAG_RETRY = timedelta(hours=6)


def pending_attempts() -> QuerySet[Attempt]:
    return Attempt.objects.ungraded(Attempt.Status.PENDING)


def untagged_grades() -> QuerySet[Grade]:
    return Grade.objects.filter(tags__isnull=True, is_current=True)


def grade_attempt(attempt: Attempt, patient: bool = True, both_calls: bool = False) -> bool:
    """Axes and total. True if they were saved here, which leaves `attempt` up to date.

    A caller who would wait for the tags anyway asks for `both_calls`, and all is saved at once.
    """
    with claim(pending_attempts(), attempt.pk) as lease:
        if lease is None:
            return False
        try:
            grade = judge_attempt(attempt, patient=patient)
        except (JudgeBusyError, Error):
            raise  # the attempt stays pending
        except Exception as error:
            _log_failure(f"{attempt} was not graded", error)
            cause = str(error) if isinstance(error, JudgeError) else OUR_FAULT
            lease.finish(status=Attempt.Status.FAILED, error=cause)
            return False
        if both_calls and grade.tags is None and not _add_tags(grade):
            grade.leased_until = timezone.now() + FIRST_TAG_RETRY
        _save_first(grade, lease)
        return True
    return False


@transaction.atomic
def _save_first(grade: Grade, lease: Lease) -> None:
    attempt = grade.attempt
    attempt.learner.lock()
    card = card_of(attempt.exercise)
    attempt.status, attempt.error = Attempt.Status.GRADED, ""
    attempt.practice = practice_reason(attempt, facts_of(grade), card)
    if not attempt.practice:
        card = review_if_due(attempt.exercise, card, grade.total, attempt.submitted_at)
        attempt.round = card.round
    lease.finish(status=attempt.status, practice=attempt.practice, round=attempt.round)
    grade.save()
    attempt.grade = grade
    after_grade(attempt)


def judge_attempt(attempt: Attempt, patient: bool = True, reuse: bool = True) -> Grade:
    """An unsaved grade. Its tags are left for `finish_tags` where they would take a model call.

    Only staff can have stored facts ignored, so those calls are not charged to the learner.
    """
    judge = get_judge(_caller(attempt, at_staff_request=not reuse), patient)
    rubric, tags = attempt.exercise.version.spec, attempt.exercise.tags
    answer = mark_copied(attempt, read_answer(attempt.answer, rubric))
    task = Task(rubric, answer, Mode(attempt.mode))
    if reuse and (facts := stored_facts(facts_key(judge, task, tags), task)):
        return judged_grade(attempt, judge, facts, seconds=0)
    release_connection()
    judge.prepare()
    started = time.perf_counter()
    facts = first_call(judge, task)
    if judge.name == EMBEDDED or not (tags and facts.axes.conveyed):
        facts = with_tags(judge, task, facts, tags)
    grade = judged_grade(attempt, judge, facts, time.perf_counter() - started)
    if judge.name == EMBEDDED and answer.text:
        _record_embedded_call(grade)
    return grade


def finish_tags(grade_id: int) -> None:
    """The second call. If it fails, the axes stand and the sweep tries again later."""
    with claim(untagged_grades(), grade_id) as lease:
        if lease is None:
            return
        grade = Grade.objects.select_related("attempt__exercise__version", "attempt__learner").get(
            pk=grade_id
        )
        if not _add_tags(grade):
            # Waiting as long again as the grade is old doubles the pause after each failure.
            age = timezone.now() - grade.created_at
            lease.defer(min(max(age, FIRST_TAG_RETRY), LAST_TAG_RETRY))
            return
        with transaction.atomic():
            grade.attempt.learner.lock()
            lease.finish(facts=grade.facts, tags=grade.tags, seconds=grade.seconds)
            after_grade(grade.attempt)


def _add_tags(grade: Grade) -> bool:
    """Fill the tags in, without saving them. False if the judge failed."""
    started = time.perf_counter()
    try:
        facts = _judge_tags(grade)
    except Error:
        raise  # nothing can be saved, and the sweep will find the job
    except Exception as error:
        _log_failure(f"The tags of attempt {grade.attempt_id} were not graded", error)
        return False
    grade.facts = facts.as_data()
    grade.tags = score_attempt(grade.attempt, facts).tags
    grade.seconds += time.perf_counter() - started
    return True


def _judge_tags(grade: Grade) -> Facts:
    attempt, facts = grade.attempt, facts_of(grade)
    regrade = grade.source == Grade.Source.REGRADED
    if grade.facts_key and not regrade and (tags := stored_tags(grade)):
        return facts.model_copy(update={"tags": tags})
    judge = get_judge(_caller(attempt, at_staff_request=regrade))
    return with_tags(judge, task_of(attempt, facts), facts, attempt.exercise.tags)


def _log_failure(what: str, error: Exception) -> None:
    """Name the cause, but only in our own words: anyone else's may quote the answer."""
    if not isinstance(error, JudgeError):
        logger.warning("%s: %s", what, OUR_FAULT, exc_info=error)
    elif isinstance(error.__cause__, RequestRejectedError):
        logger.warning("%s: The provider rejected the request. Its call record says why.", what)
    else:
        logger.warning("%s: %s", what, str(error))


def _record_embedded_call(grade: Grade) -> None:
    """The LLM client records its own calls; the embedded judge knows no database."""
    record_call(
        _caller(grade.attempt),
        purpose=EMBEDDED,
        model=grade.model,
        request={"version": grade.attempt.exercise.version_id, "answer": grade.facts["answer"]},
        reply=json.dumps(grade.facts["axes"], ensure_ascii=False),
        seconds=grade.seconds,
    )


def _caller(attempt: Attempt, at_staff_request: bool = False) -> Caller:
    return Caller(attempt.learner_id, f"attempt:{attempt.pk}", at_staff_request)
