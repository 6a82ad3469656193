from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from gamification.selectors import standing
from grading.judge import JudgeError
from practice.submit import retry_attempt
from tests.gamification.helpers import override, unlocked
from tests.support.judges import saying
from tests.support.people import attempt
from trainer.modes import Mode

AT_PLUS_THREE = ["2026-01-07 02:00", "2026-01-08 22:00", "2026-01-09 02:00"]
OVER_A_CLOCK_CHANGE = [
    "2026-10-24 23:30",
    "2026-10-25 00:10",
    "2026-10-25 23:50",
    "2026-10-26 00:10",
]


def streak(learner):
    return standing(learner, Mode.NORMAL).streak


def practise(learner, clock, zone, moments):
    for moment in moments:
        clock.move_to(datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)).timestamp())
        attempt(learner, f"It has #purpose as of {moment}.")


def move(learner, zone):
    learner.time_zone = zone
    learner.save()


@pytest.mark.parametrize(
    ("zone", "moments"), [("Europe/Istanbul", AT_PLUS_THREE), ("Europe/Kyiv", OVER_A_CLOCK_CHANGE)]
)
def test_days_are_the_learners_own(learner, clock, zone, moments):
    move(learner, zone)
    practise(learner, clock, zone, moments)
    assert streak(learner) == 3
    assert "streak-3" in unlocked(learner)


def test_a_change_of_zone_applies_at_once(learner, clock):
    practise(learner, clock, "Europe/Istanbul", AT_PLUS_THREE)
    assert streak(learner) == 1
    move(learner, "Europe/Istanbul")
    assert streak(learner) == 3


def test_either_mode_keeps_a_streak_and_a_total_of_zero_does_not(learner, clock):
    attempt(learner, saying("purpose"))
    clock.shift(timedelta(days=1))
    attempt(learner, saying("purpose"), mode=Mode.HARDCORE)
    clock.shift(timedelta(days=1))
    attempt(learner, saying())
    assert streak(learner) == 2
    clock.shift(timedelta(days=1))
    assert (streak(learner), standing(learner, Mode.NORMAL).best_streak) == (0, 2)


def test_a_late_grade_counts_for_the_day_of_submission(learner, clock, judge):
    def fail():
        raise JudgeError("The provider is down.")

    judge.before_axes = fail
    yesterdays = attempt(learner, saying("purpose"))
    judge.before_axes = lambda: None
    clock.shift(timedelta(days=1))
    attempt(learner, saying("seed"))
    retry_attempt(yesterdays)
    assert streak(learner) == 2


def test_a_day_goes_with_its_last_scoring_attempt(learner, clock, judge):
    first, second = attempt(learner, saying("purpose")), attempt(learner, saying("seed"))
    override(first, judge, saying())
    assert streak(learner) == 1
    override(second, judge, saying())
    assert streak(learner) == 0
