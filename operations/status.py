"""How the site is doing. Every query here reads an index or a bounded number of rows."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from django.conf import settings
from django.db.models import Count, Min
from django.utils import timezone

from jobs.leases import running
from operations.heartbeats import BEAT, is_alive
from operations.kinds import Kind, kinds
from operations.models import Heartbeat
from trainer.models import Grade

LATENCY_SAMPLE = 1000
FAILURES_SHOWN = 10


@dataclass(frozen=True)
class Backlog:
    kind: Kind
    waiting: int
    running: int
    failed: int
    oldest_seconds: float  # of the unfinished, and 0 with none


@dataclass(frozen=True)
class Failure:
    pk: int
    made_at: datetime
    error: str


@dataclass(frozen=True)
class Process:
    name: str
    role: str
    silent_seconds: float
    alive: bool


@dataclass(frozen=True)
class Latency:
    """In seconds, for both calls together."""

    judge: str
    model: str
    grades: int
    median: float
    p95: float


def backlogs() -> list[Backlog]:
    return [_backlog(kind) for kind in kinds().values()]


def failures(kind: Kind) -> list[Failure]:
    """The newest few."""
    newest = kind.newest_failed().values_list("pk", kind.made_at, "error")
    return [Failure(*row) for row in newest[:FAILURES_SHOWN]]


def processes() -> list[Process]:
    return [
        Process(beat.name, beat.role, _age(beat.seen_at), is_alive(beat))
        for beat in Heartbeat.objects.order_by("role", "name")
    ]


def staffing(known: list[Process]) -> dict[str, int]:
    """How many live processes serve each queue, and how many run beat."""
    live = [role for process in known if process.alive for role in process.role.split(",")]
    return {role: live.count(role) for role in (*settings.WORKER_THREADS, BEAT)}


def latencies() -> list[Latency]:
    """Over the newest grades, leaving out those that reused stored facts."""
    newest = Grade.objects.order_by("-pk").values_list("judge", "model", "seconds")
    samples = defaultdict(list)
    for judge, model, seconds in newest[:LATENCY_SAMPLE]:
        if seconds:
            samples[judge, model].append(seconds)
    return [
        Latency(judge, model, len(times), _quantile(times, 0.5), _quantile(times, 0.95))
        for (judge, model), times in sorted(samples.items())
    ]


def _backlog(kind: Kind) -> Backlog:
    unfinished = kind.unfinished.aggregate(count=Count("pk"), oldest=Min(kind.made_at))
    held = running(kind.unfinished).count()
    oldest = _age(unfinished["oldest"]) if unfinished["oldest"] else 0
    return Backlog(kind, max(0, unfinished["count"] - held), held, kind.failed.count(), oldest)


def _age(moment: datetime) -> float:
    return max(0, (timezone.now() - moment).total_seconds())


def _quantile(times: list[float], share: float) -> float:
    return sorted(times)[ceil(share * len(times)) - 1]
