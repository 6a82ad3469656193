"""One HTTP exchange through the openai SDK, with a deadline on the whole of it.

The SDK's own time-out applies to each read, so a provider that trickles bytes never meets it.
Only its async client can be cancelled. All threads therefore hand their requests to one event
loop, which also lets them share one pool of connections and one TLS context.
"""

import asyncio
import os
import threading
from functools import cache

import openai

from llm.errors import UnavailableError
from llm.profiles import Target
from llm.requests import Request
from llm.responses import Response, redact

CONNECT_SECONDS = 5

_starting = threading.Lock()


class _Client(openai.AsyncOpenAI):
    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        # The SDK's own would pass OPENAI_ORG_ID and OPENAI_CUSTOM_HEADERS on to any provider.
        json = "application/json"
        return {"Accept": json, "Content-Type": json, "User-Agent": self.user_agent}


def send(target: Target, request: Request) -> Response:
    """Any status is a response. Raises `UnavailableError` when none came in time."""
    with _starting:
        loop = _loop(os.getpid())
        client = _client(loop, target.base_url)
    return asyncio.run_coroutine_threadsafe(_exchange(client, target, request), loop).result()


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """One for each process, because the loop's thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="llm-transport", daemon=True).start()
    return loop


@cache
def _client(loop: asyncio.AbstractEventLoop, base_url: str) -> _Client:
    return _Client(
        base_url=base_url,
        api_key="unused",  # the SDK insists on one; each request sets or omits the header itself
        max_retries=0,
        timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
    )


async def _exchange(client: _Client, target: Target, request: Request) -> Response:
    authorization = f"Bearer {target.api_key}" if target.api_key else openai.omit
    try:
        async with asyncio.timeout(target.timeout):
            body = await client.post(
                "/chat/completions",
                body=request,
                cast_to=str,
                options={"headers": {"Authorization": authorization}},
            )
    except openai.APIStatusError as error:
        return Response(error.status_code, error.response.text)
    except TimeoutError:
        message = f"The language model timed out after {target.timeout:g} seconds."
        raise UnavailableError(message) from None
    except openai.APIConnectionError as error:
        detail = redact(repr(error.__cause__), target.api_key)
        raise UnavailableError("The connection to the language model failed.", detail) from None
    return Response(200, body)
