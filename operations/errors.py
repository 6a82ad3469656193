"""Error responses: a page for a browser, and JSON under the API's prefix."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views import defaults

RETRY_AFTER_SECONDS = 5


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "The request is malformed, or came to an address that this site is not set up for."
    return _problem(request, 400, "400.html", detail)


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    return _problem(request, 413, "400.html", f"The body is over the limit of {limit:,} bytes.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api(request):
        return JsonResponse({"detail": "There is no such call. See /api/v1/docs/."}, status=404)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if not isinstance(sys.exception(), OperationalError | InterfaceError):
        return _problem(request, 500, "500.html", "Something broke on our side. It is logged.")
    response = _problem(request, 503, "500.html", "The database is out of reach. Try again soon.")
    response["Retry-After"] = RETRY_AFTER_SECONDS
    return response


def _problem(request: HttpRequest, status: int, template: str, detail: str) -> HttpResponse:
    if is_api(request):
        return JsonResponse({"detail": detail}, status=status)
    # Without the request, the page needs neither a session nor the database.
    return HttpResponse(render_to_string(template), status=status)
