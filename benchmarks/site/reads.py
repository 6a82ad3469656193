"""Every URL that answers a GET, found by walking the URLconf, and some filters."""

import re
import time
import tracemalloc
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from django.apps import apps
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver

from accounts.models import User
from benchmarks.harness import Timing, report, timed
from benchmarks.site.people import client_of
from ledger.models import Analysis
from trainer.models import Attempt

PAGE_MS, STAFF_MS, GROWTH = 100, 200, 3
DOWNLOADS_AND_DELETIONS = re.compile(r"export|/delete/")
FILTERED = (
    "/dashboard/normal/metrics/trends/?metric=tag:loops&by=week",
    "/dashboard/normal/history/?language=python&min_total=50",
    "/dashboard/normal/history/?q=list",
    "/dashboard/normal/history/?q=nowhere-to-be-found",
    "/api/v1/attempts/?tag=loops",
    "/practice/matches/?mode=normal&tags=loops&tags=sql",
    "/admin/trainer/attempt/?status=failed",
    "/admin/trainer/attempt/?mode__exact=hardcore",
    "/admin/trainer/attempt/?q=retry-backoff",
    "/admin/trainer/snippet/?q=return&language=python",
)


@dataclass(frozen=True)
class Read:
    timing: Timing
    queries: int


def time_reads(learner: User) -> dict[str, Read]:
    client, reads = client_of(learner), {}
    for route, url in _urls(learner):
        headers = {"Authorization": "Bearer token"} if url == "/metrics" else {}
        visit = partial(client.get, url, headers=headers)
        if visit().status_code == 200:
            timing = timed(visit)
            with CaptureQueriesContext(connection) as queries:
                visit()
            reads[route] = Read(timing, len(queries))
    return reads


def compare(small: dict[str, Read], large: dict[str, Read]) -> None:
    for route, read in sorted(large.items(), key=lambda entry: -entry[1].timing.p95):
        before, for_staff = small.get(route, read), route.startswith(("/admin", "/operations"))
        growth, limit = (
            read.timing.median / before.timing.median,
            STAFF_MS if for_staff else PAGE_MS,
        )
        figure = f"p95 {read.timing.p95:.0f} ms, {growth:.1f}x, {before.queries}/{read.queries} SQL"
        met = read.timing.p95 < limit and (for_staff or growth <= GROWTH)
        report(route, figure, f"{limit} ms" if for_staff else f"{limit} ms, {GROWTH}x", met)


def measure_exports(learner: User) -> None:
    client = client_of(learner)

    def download(url: str) -> float:
        return sum(map(len, client.get(url).streaming_content)) / 1e6

    def peak(url: str) -> float:
        tracemalloc.start()
        download(url)
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        return megabytes

    history = "/dashboard/normal/history/export"
    for url in (f"{history}.csv", f"{history}.json", "/account/data/export.json"):
        started = time.perf_counter()
        size = download(url)
        report(url, f"{size:.0f} MB in {time.perf_counter() - started:.1f} s", "none", True)
    part, whole = peak(f"{history}.csv?difficulty=easy"), peak(f"{history}.csv")
    figure = f"{part:.1f} MB, {whole:.1f} MB"
    report("export's peak memory: easy attempts, then all", figure, "flat", whole < 1.5 * part)


def _urls(learner: User) -> Iterator[tuple[str, str]]:
    attempt = Attempt.objects.filter(learner=learner).latest("pk")
    own = {
        "attempts": attempt.pk,
        "exercises": attempt.exercise_id,
        "analyses": Analysis.objects.filter(learner=learner).latest("pk").pk,
    }
    models = {model._meta.label_lower: model for model in apps.get_models()}
    patterns = extract_views_from_urlpatterns(get_resolver().url_patterns)
    for route in sorted({simplify_regex(pattern) for _, pattern, *_ in patterns}):
        parts = route.strip("/").split("/")
        pk = next((own[part] for part in parts if part in own), 1)
        if parts[0] == "admin" and (model := models.get(".".join(parts[1:3]))):
            last = model._base_manager.order_by("pk").last()
            pk = last.pk if last else 1
        if not DOWNLOADS_AND_DELETIONS.search(route):
            url = route.replace("<mode:mode>", "normal").replace("<int:number>", "1")
            yield route.replace("<mode:mode>", "normal"), re.sub(r"<[\w:]+>", str(pk), url)
    yield from zip(FILTERED, FILTERED, strict=True)
