"""What every page's view shares."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, resolve_url
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.models import User


class Request(HttpRequest):
    """A request from someone who is logged in."""

    user: User
    htmx: HtmxDetails


def go_to(request: Request, name: str, *args: object) -> HttpResponse:
    """Send the browser to a whole new page, whether or not htmx asked."""
    url = resolve_url(name, *args)
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)
