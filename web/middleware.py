"""Logging in, and the learner's time zone."""

from collections.abc import Callable
from typing import Any, cast
from urllib.parse import urlsplit

from django.contrib.auth import middleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django_htmx.http import HttpResponseClientRedirect

from web.http import Request


class LoginRequiredMiddleware(middleware.LoginRequiredMiddleware):
    """When a login has expired, logging in leads back to the page, and so to its draft."""

    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> HttpResponseRedirect:
        htmx = cast(Request, request).htmx
        if request.method == "GET" and not htmx:
            return super().handle_no_permission(request, view_func)
        page = urlsplit(htmx.current_url or request.headers.get("Referer", "")).path
        login = redirect_to_login(page or "/")
        return cast(HttpResponseRedirect, HttpResponseClientRedirect(login.url)) if htmx else login


def learner_context(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Show times in the learner's zone, and keep their pages out of caches and history."""

    def respond(request: HttpRequest) -> HttpResponse:
        if not request.user.is_authenticated:
            return get_response(request)
        with timezone.override(request.user.zone):
            response = get_response(request)
        patch_cache_control(response, no_store=True)
        return response

    return respond
