"""The operators' page."""

from itertools import islice

from django.contrib import messages
from django.contrib.admin.views.decorators import staff_member_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from operations import status
from operations.broker import queue_depths
from operations.kinds import kinds
from operations.spend import daily_spend

DAYS_SHOWN = 14
RETRY_BATCH = 500


@staff_member_required
def overview(request: HttpRequest) -> HttpResponse:
    depths, processes, backlogs = queue_depths(), status.processes(), status.backlogs()
    context = {
        "depths": depths,
        "processes": processes,
        "unstaffed": [role for role, live in status.staffing(processes).items() if not live],
        "backlogs": backlogs,
        "failures": [(b, status.failures(b.kind)) for b in backlogs if b.failed],
        "retry_batch": RETRY_BATCH,
        "latencies": status.latencies(),
        "latency_sample": status.LATENCY_SAMPLE,
        "days": list(islice(daily_spend().items(), DAYS_SHOWN)),
    }
    return render(request, "operations/overview.html", context)


@staff_member_required
@require_POST
def retry(request: HttpRequest, name: str, pk: int | None = None) -> HttpResponse:
    """Queue one failed job again or, with none named, the newest batch of its kind."""
    kind = kinds().get(name)
    if kind is None:
        raise Http404
    failed = kind.newest_failed()
    jobs = list((failed if pk is None else failed.filter(pk=pk))[:RETRY_BATCH])
    for job in jobs:
        kind.retry(job)
    done = f"Queued {len(jobs)} job{pluralize(len(jobs))} again."
    messages.success(request, done if jobs else "That has been retried already.")
    return redirect("operations")
