import os
from typing import Any

from celery import current_app
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Run Flower behind the login in FLOWER_BASIC_AUTH. Other FLOWER_* variables apply too."

    def handle(self, *args: Any, **options: Any) -> None:
        logins = [login.partition(":") for login in os.getenv("FLOWER_BASIC_AUTH", "").split(",")]
        if not all(user and password for user, _, password in logins):
            raise CommandError(
                "Flower can stop workers and has no login of its own. "
                "Set FLOWER_BASIC_AUTH to USER:PASSWORD."
            )
        if not settings.REDIS_URL:
            raise CommandError("Flower needs Redis. Set REDIS_URL, or use the /operations/ page.")
        os.environ["FLOWER_ADDRESS"] = os.getenv("FLOWER_ADDRESS") or "127.0.0.1"
        current_app.start(["--quiet", "flower"])
