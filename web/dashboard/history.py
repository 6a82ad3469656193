"""The History tab, and its exports."""

from typing import Any

from django import forms
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from analytics.export import as_csv, as_json, export_rows
from analytics.filters import HistoryFilter
from analytics.history import Page, page_of
from gamification.selectors import xp_paid
from trainer.modes import Mode
from web.http import Request

LAST_PAGE = 1_000_000
FORMATS = {"csv": (as_csv, "text/csv"), "json": (as_json, "application/json")}


class HistoryQuery(HistoryFilter):
    page = forms.IntegerField(required=False, min_value=1, max_value=LAST_PAGE)


def history(request: Request, mode: Mode) -> HttpResponse:
    form = HistoryQuery(request.GET)
    context = {
        "mode": mode,
        "form": form,
        "filters": [form[name] for name in HistoryFilter.base_fields if name != "q"],
        "narrowed": [name for name in form.changed_data if name not in ("q", "page")],
    }
    if form.is_valid():
        number = form.cleaned_data["page"] or 1
        context |= listing(page_of(form.attempts(request.user, mode), number))
    return render(request, "dashboard/history.html", context, status=400 if form.errors else 200)


def export(request: Request, mode: Mode, suffix: str) -> HttpResponseBase:
    form = HistoryFilter(request.GET)
    if not form.is_valid():
        return history(request, mode)
    write, media_type = FORMATS[suffix]
    rows = export_rows(form.attempts(request.user, mode), request.user.zone, xp_paid)
    download = content_disposition_header(True, f"readback-{mode}.{suffix}")
    return StreamingHttpResponse(
        write(rows),
        content_type=f"{media_type}; charset=utf-8",
        headers={"Content-Disposition": download},
    )


def listing(page: Page) -> dict[str, Any]:
    """The context of dashboard/attempts.html."""
    paid = xp_paid([line.id for line in page.lines])
    return {"page": page, "lines": [(line, paid[line.id]) for line in page.lines]}
