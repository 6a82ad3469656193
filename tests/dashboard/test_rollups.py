from datetime import UTC, datetime, timedelta
from statistics import fmean

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from analytics import rollups
from analytics.models import Measure, Month, Summary
from analytics.selectors import record_of
from analytics.tallies import tally
from grading.stored import append
from practice.exercises import reveal
from tests.support.content import EVERYTHING
from tests.support.judges import saying
from tests.support.people import at_once, attempt, start, submit
from trainer.models import Attempt, Grade
from trainer.modes import Mode

pytestmark = pytest.mark.usefixtures("snippet", "judge")

EVENT = st.one_of(
    st.tuples(
        st.just("answer"),
        st.sets(st.sampled_from([*EVERYTHING, "bug"])),
        st.sampled_from(["largest", "buggy"]),
        st.sampled_from(Mode),
    ),
    st.tuples(st.just("regrade"), st.integers(0, 9), st.integers(0, 100), st.booleans()),
    st.tuples(st.just("wait"), st.sampled_from([1, 7, 30, 800])),
    st.tuples(st.just("move"), st.sampled_from(["UTC", "Pacific/Kiritimati", "America/St_Johns"])),
    st.tuples(st.just("reveal")),
)


def stored(learner):
    for mode in Mode:
        rollups.summary_of(learner, mode)
    return (
        list(Summary.objects.order_by("mode").values("mode", "time_zone", "spreads")),
        list(Month.objects.order_by("mode", "start").values("mode", "start", "days")),
        list(Measure.objects.order_by("pk").values()),
    )


def regrade(found, total, tagged=True):
    grade = found.grades.get(is_current=True)
    grade.pk, grade.total, grade.depth = None, total, total
    grade.tags = {"loops": total} if tagged else None
    append(grade)
    rollups.refresh(found)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(events=st.lists(EVENT, min_size=6, max_size=14))
def test_incremental_equals_rebuilt(learner, buggy, time_machine, events):
    time_machine.move_to(datetime(2026, 1, 31, 20, tzinfo=UTC))
    learner.refresh_from_db()
    with transaction.atomic():
        made = [attempt(learner, saying("purpose"))]
        for kind, *details in events:
            if kind == "answer":
                made.append(attempt(learner, saying(*sorted(details[0])), *details[1:]))
            elif kind == "regrade":
                regrade(made[details[0] % len(made)], *details[1:])
            elif kind == "wait":
                time_machine.shift(timedelta(hours=details[0]))
            elif kind == "move":
                learner.time_zone = details[0]
                learner.save()
            else:
                reveal(made[-1].exercise)
        incremental = stored(learner)
        rollups.rebuild(learner)
        assert stored(learner) == incremental
        for mode in Mode:
            counted = Attempt.objects.of(learner, mode).counted()
            totals = [found.grade.total for found in counted]
            rolled = tally(rollups.summary_of(learner, mode).spreads.get("total", {}))
            assert (rolled.count, rolled.sum) == (len(totals), sum(totals))
        transaction.set_rollback(True)


def test_refreshing_twice_changes_nothing(learner):
    found = attempt(learner, saying("purpose"))
    before = stored(learner)
    rollups.refresh(found)
    assert stored(learner) == before


def test_a_regrade_lowers_the_best_score(learner):
    best, other = attempt(learner, saying(*EVERYTHING)), attempt(learner, saying("purpose"))
    regrade(best, 10)
    assert record_of(learner, Mode.NORMAL).by_difficulty()["easy"].best == other.grade.total


def test_attempts_from_before_the_rollups_count(learner):
    attempt(learner, saying("purpose"))
    attempt(learner, saying("purpose", "seed"))
    for model in (Summary, Month, Measure):
        model.objects.all().delete()
    mean = fmean(grade.tags["loops"] for grade in Grade.objects.all())
    assert rollups.tag_means(learner, Mode.NORMAL) == {"loops": (mean, 2)}
    assert rollups.tag_means(learner, Mode.HARDCORE) == {}


def test_an_exercise_left_open_has_no_reading_time(learner, time_machine):
    time_machine.move_to(datetime(2026, 1, 5, tzinfo=UTC), tick=False)
    for seconds, point in ((1800, "purpose"), (1801, "seed")):
        exercise = start(learner)
        time_machine.shift(seconds)
        submit(exercise, saying(point))
    recent = record_of(learner, Mode.NORMAL).recent
    assert [sample.values.get("reading") for sample in recent] == [1800, None]


def test_attempts_at_once_are_all_counted(transactional_db, learner):
    at_once(*(lambda item=item: attempt(learner, saying(item)) for item in EVERYTHING[:4]))
    assert record_of(learner, Mode.NORMAL).score("total").attempts == 4
