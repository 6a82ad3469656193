from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand

from operations.warming import fetch_models


class Command(BaseCommand):
    help = "Before a new version starts: check the settings, migrate, load the library and models."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("check", deploy=True)
        call_command("prepare")
        fetch_models()
