"""The dashboard's speed: python -m benchmarks.dashboard [--site-attempts 1000000]"""

import argparse
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.harness import report, scratch_site, timed

# The simulation puts about 70% of a history in Normal, the mode that is timed.
SMALL, LARGE = 150, 15_000
PAGE_MS, GROWTH = 100, 3
PATHS = [
    *(
        f"/dashboard/normal/{tab}"
        for tab in (
            "",
            "metrics/",
            "metrics/topics/",
            "metrics/trends/",
            "metrics/trends/?metric=tag:loops&by=week",
            "metrics/insights/",
            "history/",
            "history/?difficulty=medium&tag=loops&min_total=30",
            "history/?q=list",
            "history/?q=nowhere-to-be-found",
        )
    ),
    "/api/v1/stats/",
    "/api/v1/attempts/",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site-attempts", type=int, default=0, help="other learners' attempts")
    others = parser.parse_args().site_attempts
    scratch_site()
    from benchmarks.crowd import add_crowd
    from trainer.models import Attempt

    small, large = learner_with(SMALL), learner_with(LARGE)
    add_crowd(large, others)
    counts = [Attempt.objects.filter(learner=who, mode="normal").count() for who in (small, large)]
    print(f"{counts[0]:,} against {counts[1]:,} attempts; {Attempt.objects.count():,} on the site")
    time_pages(client_of(small), client_of(large))
    time_rollups(small, large)
    measure_export(client_of(large))


def learner_with(attempts: int) -> Any:
    from accounts.models import User
    from practice.simulation.demo import simulate_history

    learner = User.objects.create_user(f"reader{attempts}", time_zone="Europe/Kyiv")
    simulate_history(learner, attempts, seed=attempts)
    return learner


def client_of(learner: Any) -> Any:
    from django.test import Client

    client = Client(SERVER_NAME="localhost")
    client.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    return client


def time_pages(*clients: Any) -> None:
    for path in PATHS:
        visits = [partial(client.get, path) for client in clients]
        (few, many), (asked_few, asked) = map(timed, visits), map(queries, visits)
        growth = many.median / few.median
        report(
            path.removeprefix("/dashboard"),
            f"p95 {many.p95:.0f} ms, {growth:.1f}x, queries {asked_few}/{asked}",
            f"{PAGE_MS} ms, {GROWTH}x, equal",
            many.p95 < PAGE_MS and growth <= GROWTH and asked_few == asked,
        )


def queries(visit: Callable[[], Any]) -> int:
    from django.db import connection

    asked = []

    def count(execute: Callable[..., Any], *query: Any) -> Any:
        asked.append(query)
        return execute(*query)

    with connection.execute_wrapper(count):
        assert visit().status_code == 200
    return len(asked)


def time_rollups(small: Any, large: Any) -> None:
    from django.db import transaction

    from analytics import rollups
    from trainer.models import Attempt

    refresh = transaction.atomic(rollups.refresh)
    latest = (Attempt.objects.counted().filter(learner=who).latest("pk") for who in (small, large))
    few, many = (timed(partial(refresh, attempt)).median for attempt in latest)
    figure = f"{many:.1f} ms, {many / few:.1f}x"
    report("Rolling up one grade", figure, f"10 ms, {GROWTH}x", many < min(10, GROWTH * few))
    seconds = timed(partial(rollups.rebuild, large), runs=1).median / 1000 * 10_000 / LARGE
    report("Rebuilding, per 10,000 attempts", f"{seconds:.2f} s", "1 s", seconds <= 1)


def measure_export(client: Any) -> None:
    def download(query: dict[str, Any]) -> int:
        response = client.get("/dashboard/normal/history/export.csv", query)
        return sum(map(len, response.streaming_content))

    def peak(query: dict[str, Any]) -> float:
        tracemalloc.start()
        download(query)
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        return megabytes

    started = time.perf_counter()
    size = download({}) / 1e6
    took = f"{size:.1f} MB in {time.perf_counter() - started:.1f} s"
    part, whole = peak({"difficulty": "easy"}), peak({})
    what = f"Export memory: easy attempts, then all ({took})"
    report(what, f"{part:.1f} MB, {whole:.1f} MB", "flat", whole < 1.5 * part)


if __name__ == "__main__":
    main()
