"""Making an analysis, with and without a language model, and reading one."""

import statistics
import time
from itertools import count

from django.test import Client, override_settings

from accounts.models import User
from analytics.analyses import request_analysis, start_if_due
from analytics.report.running import run_analysis
from benchmarks.harness import report, timed
from benchmarks.planted import LearnsEdgeCases, store
from ledger.models import Analysis
from ledger.selectors import live_errors
from llm.client import warm_up
from practice.simulation.shelf import shelved_library
from tests.analysis.helpers import deep_model
from tests.support.provider import Provider
from trainer.modes import Mode

CALL_SECONDS = 2
RUNS = 3
READS = (
    "/dashboard/normal/analysis/",
    "/dashboard/normal/analysis/ledger/?type=positive",
    "/api/v1/analyses/",
    "/api/v1/ledger/",
)

_seeds = count()


def measure() -> None:
    hundred, thousand = (
        statistics.median(_analyse(_learner(size)) for _ in range(RUNS)) for size in (100, 1000)
    )
    report("100 attempts, no LLM", f"{hundred:.2f} s", "under 1 s", hundred < 1)
    figure = f"{thousand:.2f} s ({thousand / hundred:.1f} x)"
    report("1,000 attempts, no LLM", figure, "at most 10 x", thousand <= 10 * hundred)

    warm_up()
    with Provider(deep_model, CALL_SECONDS) as provider, override_settings(LLM=provider.settings):
        calls = _analyse(_learner(100)) / CALL_SECONDS
    report(f"100 attempts, T = {CALL_SECONDS} s", f"{calls:.2f} T", "under 3.5 T", calls < 3.5)
    _measure_reads()


def _measure_reads() -> None:
    user = _learner(10_000)
    print(f"     a first window of 10,000 attempts took {_analyse(user):.1f} s")
    for _ in range(20):
        _analyse(_learner(10, user))
    for step in (start_if_due, live_errors):
        took = timed(lambda step=step: step(user, Mode.NORMAL)).median
        report(f"{step.__name__}, 10,000 attempts", f"{took:.1f} ms", "under 2 ms", took < 2)
    client = Client(headers={"host": "localhost"})
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    for path in READS:
        assert client.get(path).status_code == 200
        took = timed(lambda path=path: client.get(path)).median
        report(path, f"{took:.0f} ms", "under 100 ms", took < 100)


def _learner(attempts: int, user: User | None = None) -> User:
    seed = next(_seeds)
    user = user or User.objects.create(username=f"timed{seed}")
    store(LearnsEdgeCases(shelved_library(), seed).play(user, attempts))
    return user


def _analyse(user: User) -> float:
    started = time.perf_counter()
    analysis = request_analysis(user, Mode.NORMAL)
    run_analysis(analysis.pk)
    took = time.perf_counter() - started
    analysis.refresh_from_db()
    assert analysis.status == Analysis.Status.DONE, analysis.error
    return took
