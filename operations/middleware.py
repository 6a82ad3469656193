"""What comes before any view: the request id, health checks and the limit on a body's size."""

import logging
import re
import time
import uuid
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from operations.errors import is_api, too_large
from operations.health import healthz
from operations.precedence import posted_at
from operations.tracing import request_id

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

_PROXY_ID = re.compile(r"[A-Za-z0-9-]{8,64}")


def trace_requests(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        offered = request.headers.get("X-Request-ID", "")
        # It is not reset afterwards, because Django logs some failures once we have returned.
        request_id.set(offered if _PROXY_ID.fullmatch(offered) else uuid.uuid4().hex[:16])
        started = time.perf_counter()
        posted_at.set(time.monotonic() if request.method == "POST" else 0)
        response = get_response(request)
        posted_at.set(0)
        response["X-Request-ID"] = request_id.get()
        # The view's name stands for the URL, which can hold a search or a reset token.
        if match := request.resolver_match:
            taken = 1000 * (time.perf_counter() - started)
            status = response.status_code
            logger.info("%s %s %s %.0f ms", request.method, match.view_name, status, taken)
        return response

    return respond


def answer_health_checks(get_response: Handler) -> Handler:
    """A load balancer asks over plain HTTP and by address, which later middleware would refuse."""

    def respond(request: HttpRequest) -> HttpResponse:
        return healthz(request) if request.path == "/healthz" else get_response(request)

    return respond


def limit_bodies(get_response: Handler) -> Handler:
    """Refuse an oversized body before any of it is read."""

    def respond(request: HttpRequest) -> HttpResponse:
        limit = settings.MAX_API_BYTES if is_api(request) else settings.MAX_REQUEST_BYTES
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > limit:
            return too_large(request, limit)
        return get_response(request)

    return respond
