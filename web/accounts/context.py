from django.conf import settings
from django.http import HttpRequest


def account_options(request: HttpRequest) -> dict[str, bool]:
    """Which ways in this site offers, for every template."""
    return {"signup_open": settings.SIGNUP_OPEN, "sends_mail": settings.SENDS_MAIL}
