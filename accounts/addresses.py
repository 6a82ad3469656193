"""Where a request comes from, for the login throttle."""

from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str | None:
    """Each proxy appends the address that it saw. Entries before ours are the client's claims."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    chain = [*forwarded, request.META.get("REMOTE_ADDR", "")]
    with suppress(IndexError, ValueError):
        return str(ip_address(chain[-1 - settings.TRUSTED_PROXIES].strip().partition("%")[0]))
    return request.META.get("REMOTE_ADDR") or None
