"""The ledger: in a dialog over the report or, without scripts, as a page of its own."""

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.views.decorators.vary import vary_on_headers

from ledger.patterns import PatternType
from ledger.selectors import entries_of, most_pressing_first, with_details
from trainer.modes import Mode
from web.analysis.plots import sparkline
from web.http import Request

ENTRIES_PER_PAGE = 12
WINDOWS_SHOWN = 10


@vary_on_headers("HX-Request")
def ledger(request: Request, mode: Mode) -> HttpResponse:
    """`?entry=ID` turns to that entry's shelf, and opens it."""
    entries, query = entries_of(request.user, mode), request.GET
    wanted = entries.filter(slug=slugify(query.get("entry", ""))).first()
    positive = (wanted.type if wanted else query.get("type")) == PatternType.POSITIVE
    kind = PatternType.POSITIVE if positive else PatternType.ERROR
    archived = wanted.archived if wanted else "archived" in query

    shelf = most_pressing_first(entries.filter(type=kind, archived=archived))
    page = Paginator(with_details(shelf), ENTRIES_PER_PAGE).get_page(query.get("page"))
    listed = list(page)
    if wanted and wanted not in listed:
        listed[:0] = with_details(entries.filter(pk=wanted.pk))
    context = {
        "mode": mode,
        "type": kind,
        "archived": archived,
        "wanted": wanted,
        "page": page,
        "cards": [
            (entry, windows := entry.history[-WINDOWS_SHOWN:], sparkline(windows))
            for entry in listed
        ],
        "counts": entries.aggregate(
            errors=Count("pk", filter=Q(type=PatternType.ERROR)),
            positives=Count("pk", filter=Q(type=PatternType.POSITIVE)),
            current=Count("pk", filter=Q(type=kind, archived=False)),
            shelved=Count("pk", filter=Q(type=kind, archived=True)),
        ),
    }
    return render(request, f"analysis/{'ledger' if request.htmx else 'ledger_page'}.html", context)
