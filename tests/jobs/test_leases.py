import time
import uuid
from datetime import timedelta

import pytest
from django.utils import timezone

from grading.judge import JudgeBusyError
from jobs.leases import GAVE_UP, MAX_INTERRUPTIONS, claim, unclaimed
from practice import tasks
from practice.submit import retry_attempt
from tests.support.people import attempt
from trainer.models import Attempt, Grade

JOBS = Attempt.objects.all()


@pytest.fixture
def job(snippet, learner, judge):
    def busy():
        raise JudgeBusyError

    judge.before_axes = busy
    return attempt(learner, "Text.").pk


def test_one_holder_at_a_time(job):
    with claim(JOBS, job) as first, claim(JOBS, job) as second:
        assert first is not None
        assert second is None
    with claim(JOBS, job) as later:
        assert later is not None


def test_a_holder_that_lost_its_lease_writes_nothing(job):
    with claim(JOBS, job) as stalled:
        JOBS.update(leased_until=timezone.now() - timedelta(seconds=1))
        with claim(JOBS, job) as successor:
            successor.update(error="successor")
        stalled.update(error="stalled")
    assert JOBS.get().error == "successor"


def test_a_live_holder_keeps_renewing(transactional_db, settings, job):
    settings.LEASE_SECONDS = 0.15
    with claim(JOBS, job):
        first, deadline = JOBS.get().leased_until, time.monotonic() + 10
        while JOBS.get().leased_until == first and time.monotonic() < deadline:
            time.sleep(0.02)
        assert JOBS.get().leased_until > first


def abandon(jobs):
    """Leave the row as a killed process does."""
    jobs.update(lease=uuid.uuid4(), leased_until=timezone.now() - timedelta(seconds=1))


def test_a_job_that_keeps_killing_its_process_fails_and_can_be_retried(job):
    taken = []
    for _ in range(2 * MAX_INTERRUPTIONS):
        JOBS.update(status="pending")
        abandon(JOBS)
        with claim(JOBS, job) as lease:
            taken.append(lease is not None)
    assert taken == [True, True, False] * 2
    assert JOBS.values_list("status", "error", "lease").get() == ("failed", GAVE_UP, None)


def test_a_job_that_keeps_raising_in_a_worker_fails(job, judge, monkeypatch):
    judge.before_axes = lambda: None
    monkeypatch.setattr("practice.judging.after_grade", lambda _: 1 / 0)
    statuses = []
    for _ in range(MAX_INTERRUPTIONS):
        assert tasks.grade.apply([job]).failed()
        statuses.append(JOBS.get().status)
    assert statuses == ["pending", "pending", "failed"]


def test_handing_a_job_on_from_a_request_is_no_interruption(job):
    for _ in range(MAX_INTERRUPTIONS):
        assert retry_attempt(JOBS.get()).status == "pending"


def test_a_job_with_no_failed_state_rests(snippet, learner, judge):
    grade, grades = attempt(learner, "Text.").grade, Grade.objects.all()
    for _ in range(MAX_INTERRUPTIONS):
        abandon(grades)
        with claim(grades, grade.pk):
            pass
    assert not unclaimed(grades).exists()
