"""Opening, answering and revealing, with a language model on loopback as the judge."""

import gc
import itertools
import statistics
import time

from django.db import transaction
from django.test import Client, override_settings

from accounts.erasure import delete_account
from accounts.models import User
from benchmarks.harness import Timing, report, timed
from benchmarks.site.people import client_of
from gamification.awards import award
from llm.client import warm_up
from llm.models import CallRecord
from tests.support.provider import Provider
from trainer.models import Attempt

RUNS = 30
WRITE_MS, OWN_MS, REWARDS_MS = 100, 50, 15
SLOW_CALL_SECONDS, SCORE_FIRST = 2, 0.55

_numbers = itertools.count()


def time_writes(learner: User) -> None:
    client = client_of(learner)
    uncapped = {"LLM_DAILY_CALLS_PER_LEARNER": 10**6, "LLM_DAILY_CALLS_PER_SITE": 10**6}
    with Provider() as provider, override_settings(LLM=provider.settings, **uncapped):
        warm_up()
        gc.freeze()  # as the web process does once its judge is ready
        _show("POST exercises/", timed(lambda: _start(client), RUNS), WRITE_MS)
        _time_submits(client, provider)
        _time_score_on_screen(client, provider)
        _time_rewards(learner)
        for call in ("hint", "reveal"):
            urls = [f"/api/v1/exercises/{_start(client)}/{call}/" for _ in range(RUNS + 1)]
            timing = timed(lambda urls=urls: client.post(urls.pop()), RUNS)
            _show(f"POST exercises/ID/{call}/", timing, WRITE_MS)


def time_deletion(learner: User) -> None:
    started = time.perf_counter()
    delete_account(learner)
    report("deleting the large account", f"{time.perf_counter() - started:.1f} s", "none", True)


def _start(client: Client) -> int:
    return client.post("/api/v1/exercises/", {}, "application/json").json()["id"]


def _fresh_answer() -> str:
    return f"It does its job in {next(_numbers)} steps. " + "It walks through the input once. " * 18


def _time_submits(client: Client, provider: Provider) -> None:
    """Our own time is the request's, less the time from each call's sending to its reply."""
    whole, own, until_score = [], [], []
    for _ in range(RUNS + 1):
        exercise, answer = _start(client), {"answer": _fresh_answer()}
        url = f"/api/v1/exercises/{exercise}/attempts/"
        started = time.perf_counter()
        attempt = client.post(url, answer, "application/json").json()
        whole.append(1000 * (time.perf_counter() - started))
        assert attempt["grade"]["tags"], attempt
        own.append(whole[-1] - _waited(attempt["id"]))

        url, started = f"/exercises/{_start(client)}/", time.perf_counter()
        page = client.post(url, {"answer": _fresh_answer()})
        took = 1000 * (time.perf_counter() - started)
        until_score.append(took - _waited(int(page.url.split("/")[2])))
    _show("our own time in a submit on the page", Timing.of(until_score[1:]), OWN_MS)
    _show("our own time in a submit through the API, both calls", Timing.of(own[1:]), OWN_MS)

    url, calls = f"/api/v1/exercises/{exercise}/attempts/", len(provider.requests)
    repeat = timed(lambda: client.post(url, answer, "application/json"), RUNS)
    assert len(provider.requests) == calls
    _show("a repeated answer, with no model call", repeat, OWN_MS)


def _waited(attempt_id: int) -> float:
    calls = CallRecord.objects.filter(subject=f"attempt:{attempt_id}")
    return 1000 * sum(calls.values_list("seconds", flat=True))


def _time_score_on_screen(client: Client, provider: Provider) -> None:
    provider.delay, shares = SLOW_CALL_SECONDS, []
    for _ in range(3):
        url, started = f"/exercises/{_start(client)}/", time.perf_counter()
        assert "data-total" in client.post(url, {"answer": _fresh_answer()}, follow=True).text
        shares.append((time.perf_counter() - started) / (2 * SLOW_CALL_SECONDS))
    provider.delay, share = 0, statistics.median(shares)
    what = f"score on screen, against two calls of {SLOW_CALL_SECONDS} s"
    report(what, f"{share:.2f}x", f"{SCORE_FIRST}x", share <= SCORE_FIRST)


def _time_rewards(learner: User) -> None:
    """Each run rewards a newly graded attempt that opens a round and pays."""
    fresh = list(Attempt.objects.filter(learner=learner).counted().with_grades()[: RUNS + 1])
    with transaction.atomic():  # the submit's own, whose commit is not the rewards' cost
        for attempt in fresh:
            grade = attempt.grade
            attempt.pk = grade.pk = None
            attempt.learner, attempt.round = learner, 10**6 + next(_numbers)
            attempt.submission_key = str(attempt.round)
            attempt.save()
            grade.attempt = attempt
            grade.save()
        _show("rewards in a submit", timed(lambda: award(fresh.pop()), RUNS), REWARDS_MS)
        transaction.set_rollback(True)


def _show(what: str, timing: Timing, target: int) -> None:
    figure = f"{timing.median:.0f} ms, p95 {timing.p95:.0f} ms"
    report(what, figure, f"{target} ms", timing.p95 < target)
