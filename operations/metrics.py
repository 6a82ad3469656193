"""`/metrics`, for Prometheus. It is read from the database, so any web process gives the same."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from operations import status
from operations.broker import queue_depths
from operations.spend import added, daily_spend

CALL_COUNTERS = {
    "calls": "Model calls, every try counted.",
    "failures": "Model calls that gave no usable reply.",
    "input_tokens": "Tokens sent, cached ones included.",
    "cached_tokens": "Tokens sent that the provider had cached.",
    "output_tokens": "Tokens received.",
    "seconds": "Time spent waiting for models.",
    "cost": "In the currency of the configured prices.",
}


@login_not_required
@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(_Site()), content_type=CONTENT_TYPE_LATEST)


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        depths, backlogs = queue_depths(), status.backlogs()
        yield _gauge("broker_up", "Whether the broker answers.", "", [(depths is not None,)])
        yield _gauge("queue_messages", "Messages waiting.", "queue", (depths or {}).items())
        yield _gauge(
            "processes_alive",
            "Workers by queue, and beat, with a recent heartbeat.",
            "role",
            status.staffing(status.processes()).items(),
        )
        yield _gauge(
            "jobs",
            "Jobs that are not done.",
            "kind state",
            [
                (backlog.kind.name, state, getattr(backlog, state))
                for backlog in backlogs
                for state in ("waiting", "running", "failed")
            ],
        )
        yield _gauge(
            "oldest_job_seconds",
            "The age of the oldest waiting or running job.",
            "kind",
            [(backlog.kind.name, backlog.oldest_seconds) for backlog in backlogs],
        )
        yield _gauge(
            "judge_seconds",
            f"The judge's time over the newest {status.LATENCY_SAMPLE} grades.",
            "judge model percentile",
            [
                (latency.judge, latency.model, percentile, seconds)
                for latency in status.latencies()
                for percentile, seconds in (("50", latency.median), ("95", latency.p95))
            ],
        )
        for name, total in added(*daily_spend().values()).items():
            yield CounterMetricFamily(f"readback_llm_{name}", CALL_COUNTERS[name], float(total))


def _gauge(name: str, meaning: str, labels: str, rows: Iterable[tuple[Any, ...]]) -> Metric:
    """Each row holds the labels' values, then the figure."""
    gauge = GaugeMetricFamily(f"readback_{name}", meaning, labels=labels.split())
    for *values, figure in rows:
        gauge.add_metric(values, float(figure))
    return gauge
