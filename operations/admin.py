"""A line on the admin's index that leads to the operators' page."""

from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.views.generic import RedirectView

from operations.models import Heartbeat


@admin.register(Heartbeat)
class OperationsLink(admin.ModelAdmin[Heartbeat]):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(RedirectView.as_view(pattern_name="operations"))
        return [path("", view, name="operations_heartbeat_changelist")]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"view": request.user.is_staff}
