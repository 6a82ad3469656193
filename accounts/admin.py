from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin

from accounts.models import User


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    fieldsets = (
        *(DjangoUserAdmin.fieldsets or ()),
        ("Readback", {"fields": ("time_zone", "on_leaderboard", "simulated")}),
    )
    list_display = ("username", "email", "date_joined", "is_staff", "simulated")
    list_filter = ("is_staff", "is_active", "simulated")
