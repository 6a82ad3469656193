from datetime import UTC, datetime, timedelta
from unittest.mock import Mock, patch
from zoneinfo import ZoneInfo

import pytest
from fsrs import Rating
from hypothesis import given
from hypothesis import strategies as st

from grading.judge import JudgeBusyError, JudgeError
from practice.exercises import reveal, take_hint
from practice.models import Card
from practice.scheduling import rating, schedule
from practice.submit import retry_attempt
from tests.support.content import EVERYTHING, SNIPPET
from tests.support.judges import saying
from tests.support.people import attempt, start, submit
from trainer.modes import Mode

CORRECTION = SNIPPET["misconceptions"][0]["correction"]


@pytest.fixture
def clock(snippet, judge, time_machine):
    time_machine.move_to("2026-03-01 10:00Z", tick=False)
    return time_machine


def due_at():
    return Card.objects.get(mode=Mode.NORMAL).due_at


@pytest.mark.parametrize(
    ("total", "rated"),
    [
        (0, "Again"),
        (49, "Again"),
        (50, "Hard"),
        (69, "Hard"),
        (70, "Good"),
        (89, "Good"),
        (90, "Easy"),
    ],
)
def test_ratings(total, rated):
    assert rating(total) == Rating[rated]


@given(
    totals=st.lists(st.integers(0, 100), min_size=1, max_size=5),
    minutes=st.integers(0, 60 * 24 * 365),
    zone=st.sampled_from(["UTC", "Europe/Kyiv", "America/Santiago", "Pacific/Kiritimati"]),
)
def test_a_review_is_never_sooner_than_the_next_day(totals, minutes, zone):
    zone, memory = ZoneInfo(zone), None
    now = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=minutes)
    for total in totals:
        planned = schedule(memory, total, now, zone)
        assert planned.due_at.astimezone(zone).date() > now.astimezone(zone).date()
        memory, now = planned.memory, planned.due_at


def test_revisions_do_not_move_the_review(clock, learner):
    first = attempt(learner, saying("purpose"))
    due = due_at()
    revised = attempt(learner, saying(*EVERYTHING))
    assert (first.round, revised.round, due_at()) == (1, 1, due)

    clock.move_to(due)
    assert attempt(learner, saying(*EVERYTHING)).round == 2
    assert due_at() > due + timedelta(days=1)


def test_a_hint_holds_in_both_modes_until_the_next_review(clock, learner):
    take_hint(start(learner))
    assert attempt(learner, saying("purpose")).grade.accuracy == 80
    clock.move_to(due_at() - timedelta(seconds=1))
    assert attempt(learner, saying("seed"), mode=Mode.HARDCORE).hinted
    clock.shift(1)
    assert not attempt(learner, saying("scan")).hinted


def test_a_reveal_makes_practice_of_both_modes_until_the_next_review(clock, learner):
    revealed = start(learner)
    before = submit(revealed, saying("purpose"))
    reveal(revealed)
    assert before.practice == ""
    assert attempt(learner, saying("seed")).practice == "revealed"
    assert attempt(learner, saying("seed"), mode=Mode.HARDCORE).practice == "revealed"

    clock.move_to(due_at())
    assert submit(revealed, saying("scan")).practice == "revealed"  # its page shows the answer
    assert attempt(learner, saying("scan")).practice == ""


def test_a_reveal_without_an_attempt_is_a_failed_review(clock, learner):
    reveal(start(learner))
    assert due_at() == datetime(2026, 3, 2, tzinfo=UTC)


def ungraded(exercise, judge, error):
    with patch.object(judge, "before_axes", Mock(side_effect=error)):
        return submit(exercise, saying(*EVERYTHING))


@pytest.mark.parametrize("error", [JudgeError, JudgeBusyError])
def test_a_reveal_leaves_the_review_to_an_attempt_that_awaits_its_grade(
    clock, learner, judge, error
):
    exercise = start(learner)
    waiting = ungraded(exercise, judge, error)
    clock.shift(5)
    reveal(exercise)
    assert not Card.objects.exists()
    assert attempt(learner, saying("seed")).practice == "revealed"

    graded = retry_attempt(waiting)
    assert (graded.practice, graded.round) == ("", 1)
    assert due_at() == schedule(None, graded.grade.total, graded.submitted_at, UTC).due_at
    clock.move_to(due_at() - timedelta(seconds=1))
    assert attempt(learner, saying("scan")).practice == "revealed"
    clock.shift(1)
    assert attempt(learner, saying("scan")).practice == ""


def test_a_reveal_ends_even_if_that_grade_never_comes(clock, learner, judge):
    exercise = start(learner)
    ungraded(exercise, judge, JudgeError)
    reveal(exercise)
    clock.move_to("2026-03-02 00:00Z")
    assert attempt(learner, saying("seed")).practice == ""


def test_an_ungraded_revision_does_not_stand_for_the_next_review(clock, learner, judge):
    exercise = start(learner)
    submit(exercise, saying("purpose"))
    ungraded(exercise, judge, JudgeError)
    clock.move_to(due_at())
    reveal(exercise)
    assert Card.objects.get().round == 2


def test_a_repeat_is_practice_until_the_next_review(clock, learner):
    attempt(learner, saying("purpose"))
    assert attempt(learner, f"  {saying('purpose')}\u200b").practice == "repeat"
    clock.move_to(due_at())
    assert attempt(learner, saying("purpose")).practice == ""


def test_a_near_copy_of_a_reference_is_practice(clock, learner):
    copy = SNIPPET["reference"]["normal"].replace("function", "code").upper()
    assert attempt(learner, copy, mode=Mode.HARDCORE).practice == "reference"
    assert attempt(learner, "It returns the largest element of a list.").practice == ""


def test_a_sentence_copied_from_a_correction_conveys_nothing(clock, learner, stranger):
    copied = CORRECTION.replace(".", " #replace.")
    attempt(learner, "It is the !smallest.")
    clock.shift(5)
    assert attempt(learner, copied).grade.completeness == 0
    assert attempt(stranger, copied).grade.completeness == 25


def test_a_correction_does_not_take_away_what_the_learner_said_first(clock, learner):
    own = CORRECTION.replace(".", " #replace.")
    attempt(learner, f"{own} It is the !smallest.")
    clock.shift(5)
    assert attempt(learner, own).grade.completeness == 25


@pytest.mark.parametrize("look", [take_hint, reveal])
def test_an_old_exercise_gives_no_free_hint_or_answer_for_the_next_review(clock, learner, look):
    old = start(learner)
    submit(old, saying("purpose"))
    look(old)
    clock.move_to(due_at())
    look(old)
    review = attempt(learner, saying("seed"))
    assert review.hinted or review.practice == "revealed"


def test_a_correction_does_not_take_away_what_an_earlier_attempt_had_said(clock, learner):
    own = CORRECTION.replace(".", " #replace.")
    for answer in (own, "It is the !smallest."):
        attempt(learner, answer)
        clock.shift(5)
    assert attempt(learner, f"{own} {saying('seed')}").grade.completeness == 50
