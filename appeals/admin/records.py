"""Read-only admin lists that stay quick however long their tables grow."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest

from jobs.admin import ReadOnlyAdmin, Row

MAX_LISTED = 10_000


class CappedPaginator(Paginator[Any]):
    """Counting a million rows would take longer than the rest of the page."""

    @cached_property
    def count(self) -> int:
        return int(self.object_list.order_by().values("pk")[:MAX_LISTED].count())  # type: ignore[attr-defined]


class RecordAdmin(ReadOnlyAdmin[Row]):
    paginator = CappedPaginator
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50

    def page(self, request: HttpRequest) -> dict[str, Any]:
        return {**self.admin_site.each_context(request), "opts": self.opts}
