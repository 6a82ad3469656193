"""What the benchmarks share: a scratch site, a clock and a table."""

import atexit
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass

import django
from django.core.management import call_command

from tests.support.scratch import scratch_environment


def scratch_site(**environment: str) -> None:
    """Set Django up on a new data folder. BENCHMARK_DATABASE_URL names an empty PostgreSQL."""
    home = tempfile.mkdtemp(prefix="readback-benchmark-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    os.environ.update(
        scratch_environment(home),
        DJANGO_SETTINGS_MODULE="config.settings",
        DATABASE_URL=os.environ.get("BENCHMARK_DATABASE_URL", ""),
    )
    os.environ.update(environment)
    django.setup()
    call_command("prepare")


@dataclass(frozen=True)
class Timing:
    """In milliseconds."""

    median: float
    p95: float

    @classmethod
    def of(cls, samples: list[float]) -> "Timing":
        p95 = sorted(samples)[max(0, round(0.95 * len(samples)) - 1)]
        return cls(statistics.median(samples), p95)


def timed(action: Callable[[], object], runs: int = 20) -> Timing:
    """Time an action, after one run to warm it."""
    action()
    samples = []
    for _ in range(runs):
        started = time.perf_counter()
        action()
        samples.append(1000 * (time.perf_counter() - started))
    return Timing.of(samples)


def report(what: str, figure: str, target: str, met: bool) -> None:
    print(f"{'ok  ' if met else 'MISS'} {what:<58} {figure:>30}   target {target}", flush=True)
