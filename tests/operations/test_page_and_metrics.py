from datetime import timedelta
from decimal import Decimal

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone

from appeals.models import Opinion, Regrade
from appeals.opening import appeal
from authoring.models import Review
from grading.judge import JudgeBusyError, JudgeError
from jobs.models import Job
from ledger.models import Analysis
from llm.models import CallRecord
from operations.kinds import kinds
from operations.models import Heartbeat
from operations.spend import daily_spend
from operations.tasks import tidy
from tests.support.judges import saying
from tests.support.people import attempt
from tests.support.processes import figures_in
from trainer.models import Attempt

FAILED = {"status": "failed", "error": "It <broke>."}


@pytest.fixture
def operator(client, staff):
    client.force_login(staff, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = "token"
    headers = {"Authorization": "Bearer token"}
    return lambda: figures_in(client.get("/metrics", headers=headers).text)


def ungraded(learner, judge, error):
    def fail():
        raise error

    judge.before_axes = fail
    made = attempt(learner, f"{saying('purpose')} {error}")
    judge.before_axes = lambda: None
    return made


def call(age, **fields):
    made_at = timezone.now() - age
    spent = {"input_tokens": 100, "output_tokens": 10, "cost": Decimal("0.25"), "seconds": 1}
    return CallRecord.objects.create(created_at=made_at, request={}, **spent | fields)


def test_every_kind_of_job_is_watched(db):
    jobs = {model for model in apps.get_models() if issubclass(model, Job)}
    assert {kind.unfinished.model for kind in kinds().values()} == jobs


def test_the_admin_leads_to_the_page(operator):
    assert "Queues, failures and spend" in operator.get("/admin/").text
    assert operator.get("/admin/operations/heartbeat/").url == "/operations/"


def test_each_kind_of_failure_is_listed_and_can_be_retried(operator, learner, snippet, judge):
    graded = attempt(learner, saying("purpose"))
    failed = {
        "attempt": ungraded(learner, judge, JudgeError(FAILED["error"])),
        "analysis": Analysis.objects.create(learner=learner, mode="normal", number=1, **FAILED),
        "draft": Review.objects.create(kind="draft", **FAILED),
        "opinion": Opinion.objects.create(case=appeal(graded, "Because."), **FAILED),
        "regrade": Regrade.objects.create(attempt=graded, **FAILED),
    }
    page = operator.get("/operations/").text
    assert page.count("It &lt;broke&gt;.") == len(failed)
    for name, job in failed.items():
        button = f"/operations/{name}/{job.pk}/retry/"
        assert button in page
        assert "Queued 1 job again" in operator.post(button, follow=True).text
        assert "retried already" in operator.post(button, follow=True).text
        assert (kinds()[name].failed.count(), kinds()[name].unfinished.count()) == (0, 1)


def test_retrying_all_grades_them(transactional_db, eager, operator, learner, snippet, judge):
    for number in range(3):
        ungraded(learner, judge, JudgeError(f"Outage {number}."))
    operator.post("/operations/attempt/retry/")
    assert Attempt.objects.filter(status="graded").count() == 3


def test_metrics_need_a_token_and_are_off_without_one(client, db, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "token"
    assert client.get("/metrics", headers={"Authorization": "Bearer other"}).status_code == 401


def test_metrics_show_jobs_heartbeats_and_spend(scrape, learner, snippet, judge, time_machine):
    attempt(learner, saying("purpose"))
    ungraded(learner, judge, JudgeError("Outage."))
    ungraded(learner, judge, JudgeBusyError("Busy."))
    Heartbeat.objects.create(name="old", role="analysis", seen_at=timezone.now())
    time_machine.move_to(timezone.now() + timedelta(minutes=10), tick=False)
    Heartbeat.objects.create(name="new", role="grading", seen_at=timezone.now())
    call(timedelta(0), error="Refused.")
    figures = scrape()
    assert figures["readback_jobs attempt waiting"] == figures["readback_jobs attempt failed"] == 1
    assert figures["readback_oldest_job_seconds attempt"] >= 600
    assert figures["readback_processes_alive grading"] == 1
    assert figures["readback_processes_alive analysis"] == 0
    assert figures["readback_judge_seconds embedded scripted 95"] > 0
    assert figures["readback_llm_failures_total"] == 1
    assert figures["readback_llm_cost_total"] == 0.25


def test_spend_is_counted_once_and_outlives_its_records(operator, time_machine):
    time_machine.move_to("2027-03-31 12:00+00:00", tick=False)
    expired = call(timedelta(days=30, seconds=1))
    call(timedelta(days=30), cost=None)
    call(timedelta(hours=1), error="Refused.")
    call(timedelta(seconds=1))
    before = daily_spend()
    assert [
        (str(day), row["calls"], row["failures"], row["cost"]) for day, row in before.items()
    ] == [
        ("2027-03-31", 2, 1, Decimal("0.5")),
        ("2027-03-01", 2, 0, Decimal("0.25")),
    ]
    tidy()
    assert CallRecord.objects.count() == 3
    assert not CallRecord.objects.filter(pk=expired.pk).exists()
    for _ in range(2):
        assert daily_spend() == before
        time_machine.shift(timedelta(minutes=5))
        tidy()
    assert daily_spend() == before


def test_tidying_forgets_old_sessions_and_workers(site, time_machine):
    Heartbeat.objects.create(name="gone", role="grading", seen_at=timezone.now())
    tidy()
    assert (Session.objects.count(), Heartbeat.objects.count()) == (1, 1)
    time_machine.move_to(timezone.now() + timedelta(days=15))
    tidy()
    assert (Session.objects.count(), Heartbeat.objects.count()) == (0, 0)
