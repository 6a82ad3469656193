"""The admin site, with its lists grouped by what staff come to do."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.http import HttpRequest

SECTIONS = {
    "Library": ("Snippet", "Tag", "Review"),
    "Grades": ("Case", "Attempt", "Regrade"),
    "People": ("User", "Group", "AccessAttempt"),
    "Operations": ("Heartbeat", "CallRecord"),
}


class StaffSite(admin.AdminSite):
    site_header = site_title = "Readback staff"

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        if app_label:
            return apps
        allowed = {model["object_name"]: model for app in apps for model in app["models"]}
        return [
            {"name": name, "app_label": name, "app_url": f"#{name}", "models": models}
            for name, members in SECTIONS.items()
            if (models := [allowed[member] for member in members if member in allowed])
        ]


class StaffConfig(AdminConfig):
    default_site = "config.admin_site.StaffSite"
