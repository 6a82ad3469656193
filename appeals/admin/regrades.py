"""What became of each regrade."""

from typing import cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from appeals.admin.records import RecordAdmin
from appeals.models import Regrade
from appeals.opening import RefusedError, retry_regrades


@admin.register(Regrade)
class RegradeAdmin(RecordAdmin[Regrade]):
    list_display = ("__str__", "status", "outcome", "error", "requested_by", "requested_at")
    list_filter = ("status",)
    list_select_related = ("requested_by",)
    actions = ["retry"]

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("appeals.add_regrade")

    @admin.action(description="Try the failed ones again", permissions=["retry"])
    def retry(self, request: HttpRequest, regrades: QuerySet[Regrade]) -> None:
        try:
            count = retry_regrades(regrades, cast(User, request.user))
            messages.success(request, f"Queued {count}.")
        except RefusedError as error:
            messages.error(request, str(error))
