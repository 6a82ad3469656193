import time
from datetime import timedelta

import pytest
from django.utils import timezone

from grading.judge import JudgeBusyError
from jobs.leases import claim
from tests.support.people import attempt
from trainer.models import Attempt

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
