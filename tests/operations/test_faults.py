"""Faults done to the Procfile's processes, PostgreSQL, Redis and the provider."""

from collections import Counter
from functools import partial

import pytest
import redis
import requests

from tests.operations.faults import (
    QUICK,
    RATE_LIMIT,
    Answer,
    MoodyProvider,
    needs_services,
    together,
)
from tests.support.processes import production_services
from tests.support.provider import API_KEY, HANG, completion
from tests.support.services import wait_until

pytestmark = [pytest.mark.processes, needs_services]


@pytest.fixture(scope="module")
def provider():
    with MoodyProvider() as server:
        yield server


@pytest.fixture(scope="module")
def running(provider):
    with production_services(**provider.environment, **QUICK, READBACK_FAST_TIMEOUT=4) as site:
        site.unused = site.learners(60)
        site.start("web", "worker", "beat")
        [site.operator] = site.learners(1, is_staff=True)
        site.operator.log_in()
        yield site


@pytest.fixture
def site(running):
    yield running
    log = running.log
    print(log[-4000:])
    assert API_KEY not in log
    assert "says reader" not in log


@pytest.fixture
def new_answer(site):
    """Each is by a new learner, so that each has XP to earn."""
    return lambda: Answer(site.unused.pop())


def hand_to_a_worker(site, attempt):
    reply = site.operator.press(f"/operations/attempt/{attempt}/retry/")
    assert "Queued 1 job" in reply.text
    return reply


def test_one_submission_sent_to_several_web_processes_is_judged_once(provider, new_answer):
    answer = new_answer()
    assert len({attempt["id"] for attempt in together([answer.send] * 12)}) == 1
    answer.ends_graded_and_paid_once()
    assert provider.calls(answer) == provider.calls(answer, "TagsReply") == 1


def test_a_request_id_follows_its_task_into_the_worker(site, provider, new_answer):
    answer = new_answer()
    request_id = hand_to_a_worker(site, answer.fail(provider)).history[0].headers["X-Request-ID"]
    line = f"[{request_id}] celery.app.trace: Task practice.tasks.grade"
    wait_until(lambda: line in site.log, "the worker's line")
    answer.ends_graded_and_paid_once()


def test_web_killed_while_it_grades(site, provider, new_answer):
    answer = new_answer()
    gate, reply = provider.hold(answer), answer.send_in_background()
    wait_until(lambda: provider.calls(answer), "the call")
    site.stop("web")
    gate.set()
    assert isinstance(reply.exception(), requests.ConnectionError)
    paid = answer.ends_graded_and_paid_once()
    site.start("web")
    assert answer.send()["xp"] == paid == answer.ends_graded_and_paid_once() > 0


def test_worker_killed_while_it_grades(site, provider, new_answer):
    answer = new_answer()
    attempt, gate = answer.fail(provider), provider.hold(answer)
    hand_to_a_worker(site, attempt)
    wait_until(lambda: provider.calls(answer) == 2, "the worker's call")
    site.stop("worker")
    gate.set()
    wait_until(lambda: not site.metrics()["readback_processes_alive grading"], "its silence")
    site.start("worker")
    answer.ends_graded_and_paid_once()


@pytest.mark.parametrize(("begin", "end"), [("stop", "start"), ("hang", "wake")])
def test_grading_goes_on_without_redis_and_queued_work_resumes(
    site, provider, new_answer, begin, end
):
    queued, fresh = new_answer(), new_answer()
    attempt, lost = queued.fail(provider), site.log.count("Could not queue")
    getattr(site.redis, begin)()
    try:
        assert "The broker does not answer" in hand_to_a_worker(site, attempt).text
        assert fresh.send()["status"] == "graded"
        assert site.metrics()["readback_broker_up"] == 0
        wait_until(lambda: site.log.count("Could not queue") > lost, "the lost message")
    finally:
        getattr(site.redis, end)()
    queued.ends_graded_and_paid_once()
    fresh.ends_graded_and_paid_once()
    # With no message at all, only beat and the sweep can bring this one back.
    forgotten = new_answer()
    site.sql(f"UPDATE trainer_attempt SET status = 'pending' WHERE id = {forgotten.fail(provider)}")
    forgotten.ends_graded_and_paid_once()


def test_postgres_restarted_while_an_answer_is_graded(site, provider, new_answer):
    answer = new_answer()
    gate, reply = provider.hold(answer), answer.send_in_background()
    wait_until(lambda: provider.calls(answer), "the call")
    site.postgres.stop()
    try:
        gate.set()
        health = answer.learner.get("/healthz")
        assert (health.status_code, reply.exception().response.status_code) == (503, 503)
    finally:
        site.postgres.start()
    assert answer.ends_graded_and_paid_once() == answer.send()["xp"]


def test_no_request_fails_on_the_connections_that_a_restart_killed(site):
    ask = partial(site.operator.get, "stats/")
    for _ in range(3):
        together([ask] * 30)
    site.postgres.stop()
    site.postgres.start()
    assert [ask().status_code for _ in range(10)] == [200] * 10


def test_a_provider_that_hangs_trickles_or_rate_limits(provider, new_answer):
    faults = [
        (HANG, "timed out", 2),
        (completion(" " * 1000, trickle=0.5), "timed out", 2),
        (RATE_LIMIT, "rate", 1),
    ]
    answers = [new_answer() for _ in faults]
    provider.faults |= {a.text: fault for a, (fault, _, _) in zip(answers, faults, strict=True)}
    replies = [answer.send_in_background() for answer in answers]
    assert new_answer().send()["status"] == "graded"
    for answer, reply, (_, cause, tries) in zip(answers, replies, faults, strict=True):
        attempt = reply.result()
        assert (attempt["status"], attempt["answer"], attempt["xp"]) == ("failed", answer.text, 0)
        assert cause in attempt["error"]
        assert provider.calls(answer) == tries
        del provider.faults[answer.text]
        assert answer.learner.retry(attempt["id"])["xp"] == answer.ends_graded_and_paid_once()


def test_five_at_once_with_three_gradings_left(site, provider):
    learner = site.unused.pop()
    answers = [Answer(learner) for _ in range(5)]
    own = f"(SELECT id FROM accounts_user WHERE username = '{learner.username}')"
    today = "(now() AT TIME ZONE 'UTC')::date"
    site.sql(f"INSERT INTO llm_dailyusage (day, learner_id, calls) VALUES ({today}, {own}, 294)")
    attempts = together(answer.send for answer in answers)
    assert Counter(attempt["status"] for attempt in attempts) == {"graded": 3, "failed": 2}
    assert sum(provider.calls(answer) for answer in answers) == 3
    site.sql(f"DELETE FROM llm_dailyusage WHERE learner_id = {own}")  # as the next day does
    for answer, attempt in zip(answers, attempts, strict=True):
        assert attempt["answer"] == answer.text
        if attempt["status"] == "failed":
            assert "daily limit" in attempt["error"]
            assert learner.retry(attempt["id"])["status"] == "graded"


def test_two_workers_share_a_backlog_that_piled_up_sweeps_do_not_multiply(
    site, provider, new_answer
):
    answers = [new_answer() for _ in range(24)]
    ids = together(partial(answer.fail, provider) for answer in answers)
    site.stop("worker")
    gates = [provider.hold(answer) for answer in answers]
    site.sql(f"UPDATE trainer_attempt SET status = 'pending' WHERE id IN {tuple(ids)}")
    with redis.Redis.from_url(site.redis.url) as broker:
        wait_until(lambda: broker.llen("grading") >= 6, "sweeps to pile up")
        before = site.log.count("Task practice.tasks.grade")
        site.start("worker", "worker.2")
        # One worker has eight threads, so it takes both to hold more.
        wait_until(lambda: site.metrics()["readback_jobs attempt running"] > 8, "both workers")
        for gate in gates:
            gate.set()
        for answer in answers:
            answer.ends_graded_and_paid_once()
        wait_until(lambda: not broker.llen("grading"), "an empty queue")
    site.stop("worker.2")
    assert site.log.count("Task practice.tasks.grade") - before <= 4 * len(answers)
