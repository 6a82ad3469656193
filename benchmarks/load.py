"""Many learners submitting at once, against real processes on loopback.

python -m benchmarks.load [default] [production] [embedded]

The clients and the scripted provider share the machine with the site.
"""

import itertools
import statistics
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from benchmarks.harness import report
from tests.support.processes import Learner, Site, default_site, production_site
from tests.support.provider import Provider
from tests.support.services import wait_until

PROVIDER_SECONDS = 2
SLOWDOWN_TARGET = 1.5
PAGE_TARGET_MS = 200
PAGES = ("/practice/", "/dashboard/normal/", "/dashboard/normal/history/")
ROUNDS = 3
EMBEDDED_AT_ONCE = 20
LONG_LINE = 60
GROWTH_TARGET = 1.5  # of the memory in use after one answer

_numbers = itertools.count(1)

Attempt = dict[str, Any]


def burst(learners: list[Learner]) -> tuple[float, list[Attempt]]:
    """The seconds until the last reply. No two answers are alike, so no facts are reused."""
    exercises = [learner.start() for learner in learners]
    gate = threading.Barrier(len(learners) + 1)

    def submit(learner: Learner, exercise: int) -> Attempt:
        answer = (
            f"It calls a function up to {next(_numbers)} times and returns its first result. "
            "The wait doubles after each failure. The last error is raised to the caller."
        )
        gate.wait()
        return learner.submit(exercise, answer)

    with ThreadPoolExecutor(len(learners)) as pool:
        replies = pool.map(submit, learners, exercises)
        gate.wait()
        started = time.perf_counter()
        attempts = list(replies)
    return time.perf_counter() - started, attempts


@contextmanager
def browsing(reader: Learner) -> Iterator[list[float]]:
    """Load a page ten times a second meanwhile, and give the milliseconds that each took."""
    times: list[float] = []
    done = threading.Event()

    def browse() -> None:
        pages = itertools.cycle(PAGES)
        while not done.wait(0.1):
            started = time.perf_counter()
            reader.get(next(pages)).raise_for_status()
            times.append(1000 * (time.perf_counter() - started))

    with ThreadPoolExecutor(1) as pool:
        browser = pool.submit(browse)
        try:
            yield times
        finally:
            done.set()
    browser.result()


def report_pages(name: str, times: list[float]) -> None:
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    figure = f"{median:.0f} / {p95:.0f} / {max(times):.0f} ms"
    what = f"{name}: {len(times)} pages meanwhile, median / p95 / max"
    report(what, figure, f"p95 < {PAGE_TARGET_MS} ms", p95 < PAGE_TARGET_MS)


def ready_learners(site: Site, count: int) -> list[Learner]:
    """The first is logged in, and every process has started and served its pages."""
    learners = site.learners(count)
    wait_until(lambda: len(site.sql("SELECT 1 FROM operations_heartbeat")) >= 3, "the workers")
    learners[0].log_in()
    burst(learners[:1])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(learners[0].get, PAGES * 8))
    return learners


def with_provider(name: str, site: Site, count: int) -> None:
    reader, *learners = ready_learners(site, count + 1)
    alone = statistics.median(burst(learners[:1])[0] for _ in range(ROUNDS))
    with browsing(reader) as times:
        rounds = [burst(learners) for _ in range(ROUNDS)]
    whole = all(a["grade"] and a["grade"]["tags"] for _, attempts in rounds for a in attempts)
    worst = max(seconds for seconds, _ in rounds)
    figure = f"{worst:.2f} s / {alone:.2f} s = {worst / alone:.2f}"
    what = f"{name}: {count} at once, worst of {ROUNDS} / one alone"
    report(what, figure, f"<= {SLOWDOWN_TARGET}", whole and worst <= SLOWDOWN_TARGET * alone)
    report_pages(name, times)


def megabytes(site: Site) -> float:
    """Resident in the web process, which is where answers are judged."""
    ps = ["ps", "-o", "rss=", "-p", str(site.processes["serve"].pid)]
    return int(subprocess.check_output(ps)) / 1024


def embedded(site: Site) -> None:
    reader, *learners = ready_learners(site, LONG_LINE + 1)
    before = megabytes(site)
    with browsing(reader) as times:
        seconds, attempts = burst(learners[:EMBEDDED_AT_ONCE])
    graded = sum(attempt["status"] == "graded" for attempt in attempts)
    what = f"embedded: graded of {EMBEDDED_AT_ONCE} at once"
    report(what, f"{graded} in {seconds:.1f} s", "all", graded == EMBEDDED_AT_ONCE)
    report_pages("embedded", times)

    started = time.perf_counter()
    first = Counter(attempt["status"] for attempt in burst(learners)[1])
    ungraded = "SELECT status FROM trainer_attempt WHERE status <> 'graded'"
    wait_until(lambda: ("pending",) not in site.sql(ungraded), "the line", seconds=600)
    figure = f"{first['pending']} deferred, done in {time.perf_counter() - started:.0f} s"
    met = first["pending"] > 0 and not site.sql(ungraded)
    report(f"embedded: {LONG_LINE} at once", figure, "some deferred, all graded", met)
    after = megabytes(site)
    what, figure = "embedded: memory after one answer / after all", f"{before:.0f} / {after:.0f} MB"
    report(what, figure, f"growth <= {GROWTH_TARGET}", after <= GROWTH_TARGET * before)


def main(chosen: list[str]) -> None:
    with Provider(delay=PROVIDER_SECONDS) as provider:
        for name, start, count in (
            ("default", default_site, 32),
            ("production", production_site, 64),
        ):
            if name in chosen:
                with start(**provider.environment) as site:
                    with_provider(name, site, count)
    if "embedded" in chosen:
        with default_site() as site:
            embedded(site)


if __name__ == "__main__":
    main(sys.argv[1:] or ["default", "production", "embedded"])
