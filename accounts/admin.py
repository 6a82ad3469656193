from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.erasure import delete_account
from accounts.models import User


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    fieldsets = (
        *(DjangoUserAdmin.fieldsets or ()),
        ("Readback", {"fields": ("time_zone", "on_leaderboard", "simulated")}),
    )
    list_display = ("username", "email", "date_joined", "is_staff", "simulated")
    list_filter = ("is_staff", "is_active", "simulated")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Name only the accounts. Listing each row of a history would take minutes."""
        return [f"{user}, with all their history" for user in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_account(user)
