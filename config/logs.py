"""Log lines that carry a request id, and never a key or an answer."""

import logging
import re
import traceback
from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any

from django.core.exceptions import DisallowedHost, ImproperlyConfigured
from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from redis import exceptions as redis

from operations.tracing import request_id

FORMAT = "%(asctime)s %(levelname)s [%(request_id)s] %(name)s: %(message)s"
HIDDEN = "[hidden]"
SHORTEST_SECRET = 8  # hiding a placeholder such as "none" would garble every line

# The text of these describes the machine or the code. That of any other may quote its input.
HARMLESS_ERRORS = (
    *(OSError, ImportError, NameError, AttributeError, ImproperlyConfigured, DisallowedHost),
    *(OperationalError, InterfaceError, BrokerError, redis.ConnectionError, redis.TimeoutError),
)
_API_TOKEN = r"rb_[\w-]{20,}"


class DiscreetFormatter(logging.Formatter):
    """Shows where an exception arose and its type, but its text only if that is harmless."""

    def __init__(self, secrets: Iterable[str] = (), debug: bool = False) -> None:
        super().__init__(FORMAT)
        known = [re.escape(secret) for secret in secrets if len(secret) >= SHORTEST_SECRET]
        self._secret = re.compile("|".join([_API_TOKEN, *known]))
        self._debug = debug

    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        record.request_id, record.exc_text = request_id.get(), None
        if isinstance(record.args, tuple):
            record.args = tuple(map(self._argument, record.args))
        elif isinstance(record.args, dict) and "exc" in record.args:
            # Celery passes a failed task's exception as text.
            record.args = record.args | {"exc": "an exception"}
        return self._secret.sub(HIDDEN, super().format(record))

    def formatException(self, ei: Any) -> str:
        return "\nwhich led to\n".join(
            "Traceback (most recent call last):\n"
            + "".join(traceback.format_tb(error.__traceback__))
            + self._describe(error)
            for error in reversed(list(_causes(ei[1])))
        )

    def _argument(self, value: object) -> object:
        return self._describe(value) if isinstance(value, BaseException) else value

    def _describe(self, error: BaseException) -> str:
        shown = self._debug or isinstance(error, HARMLESS_ERRORS)
        return f"{type(error).__name__}: {error if shown else HIDDEN}"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
