"""What `check --deploy` adds to Django's own checks."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core import checks
from django.db import connection


def check_deployment(**_: Any) -> list[checks.CheckMessage]:
    return list(_problems())


def _problems() -> Iterator[checks.CheckMessage]:
    shared = connection.vendor != "sqlite"
    if shared and settings.SECRET_KEY_IS_GENERATED:
        yield checks.Warning(
            "The secret key was generated on this machine, so a login made here fails on another.",
            hint=f"Set READBACK_SECRET_KEY everywhere, to the text of {settings.DATA_HOME}"
            "/secret_key or to 50 new random characters.",
            id="operations.W001",
        )
    if shared and not settings.REDIS_URL:
        yield checks.Warning(
            "The queue is a file on this machine, which workers on another cannot read.",
            hint="Set REDIS_URL.",
            id="operations.W002",
        )
