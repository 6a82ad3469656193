import pytest

from config.logs import DiscreetFormatter
from grading.cleaning import AnswerTooLongError
from grading.judge import JudgeBusyError, JudgeError
from practice import tasks
from practice.judging import OUR_FAULT, finish_tags
from practice.submit import EmptyAnswerError, TooManyAttemptsError, retry_attempt, submit_attempt
from tests.support.content import KEY_POINTS, SNIPPET, publish
from tests.support.judges import saying
from tests.support.people import at_once, attempt, start, submit
from tests.support.provider import axes_reply, completion, failure, tags_reply
from trainer.models import Attempt, Grade

pytestmark = pytest.mark.usefixtures("snippet")


def raising(error):
    def fail():
        raise error

    return fail


def test_an_answer_is_saved_before_the_judge_sees_it(learner, judge):
    seen = []
    judge.before_axes = lambda: seen.extend(Attempt.objects.values_list("status", "answer"))
    graded = attempt(learner, saying("purpose"))
    assert seen == [("pending", saying("purpose"))]
    assert (graded.status, graded.grade.completeness, graded.grade.tags) == (
        "graded",
        25,
        {"loops": 20},
    )


def test_one_form_sent_twice_at_once_is_one_attempt(transactional_db, learner, judge):
    exercise = start(learner)
    outcomes = at_once(*[lambda: submit_attempt(exercise, saying("purpose"), "key")] * 4)
    assert sorted(created for _, created in outcomes) == [False, False, False, True]
    assert (Attempt.objects.count(), Grade.objects.count(), judge.axes_calls) == (1, 1, 1)


@pytest.mark.parametrize(
    ("answer", "error"), [(" \n", EmptyAnswerError), ("x" * 6001, AnswerTooLongError)]
)
def test_an_empty_or_oversized_answer_is_refused(learner, judge, answer, error):
    with pytest.raises(error):
        attempt(learner, answer)
    assert not Attempt.objects.exists()


def test_an_answer_of_nothing_but_noise_scores_0_without_a_judge(learner, judge):
    grade = attempt(learner, "🎉🎉 ⠿⠿ \0").grade
    assert (grade.total, grade.accuracy, grade.clarity, judge.axes_calls) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("error", "message"), [(JudgeError("No luck."), "No luck."), (KeyError("secret"), OUR_FAULT)]
)
def test_a_failed_attempt_keeps_its_answer_and_can_be_retried(learner, judge, error, message):
    judge.before_axes = raising(error)
    failed = attempt(learner, saying("purpose"))
    assert (failed.status, failed.error, failed.grade) == ("failed", message, None)
    assert not Attempt.objects.counted().exists()

    judge.before_axes = lambda: None
    for _ in range(2):
        retried = retry_attempt(failed)
    assert (retried.status, retried.error, Grade.objects.count()) == ("graded", "", 1)


def test_a_busy_judge_leaves_the_attempt_to_the_sweep(
    transactional_db, settings, learner, judge, monkeypatch
):
    monkeypatch.setattr("practice.submit.enqueue", lambda *_: None)  # the message is lost
    judge.before_axes = raising(JudgeBusyError())
    assert attempt(learner, saying("purpose")).status == "pending"

    judge.before_axes = lambda: None
    settings.CELERY_TASK_ALWAYS_EAGER = True
    tasks.sweep()
    assert Attempt.objects.get().status == "graded"


def test_the_same_cleaned_answer_reuses_its_facts_but_not_its_noise(learner, stranger, judge):
    first = attempt(learner, saying("purpose"))
    second = attempt(stranger, saying("purpose") + " 🎉🎉")
    assert judge.axes_calls == 1
    assert (first.grade.clarity, second.grade.clarity) == (80, 60)


def test_an_edit_to_the_rubric_leaves_an_old_grade_alone(site, learner, judge):
    exercise = start(learner)
    old = submit(exercise, saying(*KEY_POINTS[:3]))
    added = [{"id": f"new-{n}", "text": f"New point {n}."} for n in (1, 2)]
    publish(key_points=SNIPPET["key_points"][1:] + added)

    page = site.get(f"/attempts/{old.pk}/").text
    assert "It returns the largest element." in page
    assert "3 of 4 key points" in page
    assert submit(exercise, saying(*KEY_POINTS)).grade.completeness == 100
    assert attempt(learner, saying(*KEY_POINTS)).grade.completeness == 60


def test_reading_time_is_kept_for_the_first_attempt_only(learner, judge, time_machine):
    time_machine.move_to("2026-03-01 10:00Z", tick=False)
    exercise = start(learner)
    time_machine.shift(95)
    first, second = submit(exercise, saying("purpose")), submit(exercise, saying("seed"))
    assert (first.reading_seconds, second.reading_seconds) == (95, None)


def test_the_thirty_first_attempt_in_a_minute_is_refused(learner, judge, time_machine):
    time_machine.move_to("2026-03-01 10:00Z", tick=False)
    exercise = start(learner)
    for number in range(30):
        submit(exercise, f"Try {number}.")
    with pytest.raises(TooManyAttemptsError):
        submit(exercise, "One more.")
    time_machine.shift(60)
    assert submit(exercise, "One more.").status == "graded"


def test_with_an_llm_the_axes_come_before_the_tags(learner, provider):
    grade = attempt(learner, "It finds the largest.").grade
    assert (grade.judge, grade.total, grade.tags, len(provider.requests)) == ("llm", 95, None, 1)
    finish_tags(grade.pk)
    finish_tags(grade.pk)
    grade.refresh_from_db()
    assert (grade.tags, len(provider.requests)) == ({"loops": 100}, 2)


def test_the_second_call_is_skipped_when_nothing_was_conveyed(learner, provider):
    provider.queue(lambda request: axes_reply(request, conveyed=[]))
    grade = attempt(learner, "No idea.").grade
    assert (grade.total, grade.tags, len(provider.requests)) == (0, {"loops": 0}, 1)


def test_failed_tags_are_finished_later_and_the_axes_stand(
    transactional_db, eager, learner, provider, time_machine
):
    time_machine.move_to("2026-03-01 10:00Z", tick=False)
    grade = attempt(learner, "It finds the largest.").grade
    provider.queue(failure(429))
    finish_tags(grade.pk)
    tasks.sweep()
    grade.refresh_from_db()
    assert (grade.total, grade.tags, len(provider.requests)) == (95, None, 2)

    time_machine.shift(11)
    tasks.sweep()
    grade.refresh_from_db()
    assert grade.tags == {"loops": 100}


def test_replies_without_a_verdict_leave_the_attempt_ungraded(learner, provider):
    provider.queue({"reason": "ok"}, '{"key_points": [{"id', completion("{}"))
    failed = attempt(learner, "It finds the largest.")
    assert (failed.status, failed.grade, len(provider.requests)) == ("failed", None, 3)
    assert not Attempt.objects.counted().exists()


def test_quotes_and_nul_are_graded_and_saved(learner, provider):
    publish(key_points=[{"id": "blank", "text": r'returns "" for "\n"'}])
    provider.queue(lambda request: axes_reply(request, feedback="Good\0 work."))
    graded = attempt(learner, 'It returns ""\0 for a newline. \ud800')
    assert graded.status == "graded"
    assert graded.grade.facts["axes"]["feedback"].endswith(" work.")


def test_a_repeat_sent_before_the_tags_arrive_cannot_re_roll_them(learner, provider):
    first, second = (attempt(learner, "It finds the largest.").grade for _ in range(2))
    finish_tags(first.pk)
    provider.queue(lambda request: tags_reply(request, rung=1))
    finish_tags(second.pk)
    second.refresh_from_db()
    assert (second.tags, len(provider.requests)) == ({"loops": 100}, 2)


@pytest.mark.parametrize(
    ("status", "cause"), [(401, "authentication"), (429, "rate limit"), (400, "rejected")]
)
def test_the_log_names_the_cause_but_not_what_the_provider_quoted(
    learner, provider, caplog, status, cause
):
    untagged = attempt(learner, "It finds the largest.").grade
    provider.queue(*[failure(status, "Cannot take: My private words.")] * 2)
    finish_tags(untagged.pk)
    attempt(learner, "My private words.")
    lines = [DiscreetFormatter().format(record) for record in caplog.records]
    assert [cause in line and "private" not in line for line in lines] == [True, True]
