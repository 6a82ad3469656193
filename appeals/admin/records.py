"""Admin lists of rows that the product writes and staff only read."""

from functools import cached_property
from typing import Any, TypeVar

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Model
from django.http import HttpRequest

MAX_LISTED = 10_000

Row = TypeVar("Row", bound=Model)


class CappedPaginator(Paginator[Any]):
    """Counting a million rows would take longer than the rest of the page."""

    @cached_property
    def count(self) -> int:
        return int(self.object_list.order_by().values("pk")[:MAX_LISTED].count())  # type: ignore[attr-defined]


class RecordAdmin(admin.ModelAdmin[Row]):
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50

    def page(self, request: HttpRequest) -> dict[str, Any]:
        return {**self.admin_site.each_context(request), "opts": self.opts}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        # The admin asks this too before it deletes a learner, whose rows must go with them.
        page = request.resolver_match.url_name if request.resolver_match else ""
        own = str(page).startswith(f"{self.opts.app_label}_{self.opts.model_name}_")
        return not own and super().has_delete_permission(request, obj)
