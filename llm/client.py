"""Asking a model for a typed reply: the one entry point for every purpose."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic

from llm import caps
from llm.callers import NOBODY, Caller
from llm.errors import BadReplyError, LlmError, UnavailableError
from llm.profiles import Profile, Target, resolve
from llm.records import NO_TOKENS, accepted_reply, record_call
from llm.replies import Check, Reply, parse
from llm.requests import Request, corrected_request, first_request
from llm.responses import Response, redact
from llm.waiting import release_connection
from prompts import Prompt, digest

REPLY_TRIES = 3
OUTAGE_TRIES = 2
BACKOFF_SECONDS = 1.0


def ask(
    profile: Profile,
    purpose: str,
    prompt: Prompt,
    schema: type[Reply],
    caller: Caller = NOBODY,
    check: Check[Reply] | None = None,
    reuse: bool = False,
    reserve: str = "",
) -> Reply:
    """A reply that fits `schema` and in which `check` finds no problem, or an `LlmError`.

    Every try is counted against the caps and recorded, so call this outside any transaction that
    might roll back. With `reuse`, an accepted reply to the same request about the same
    `caller.subject` is returned with no call. `reserve` names the purpose of a call that the same
    caller will make next, from any process; give it back with `caps.release` if it is not made.
    """
    target = resolve(profile)
    request = target.parameters() | first_request(prompt, schema)
    question = _Question(target, purpose, schema, caller, check, digest(json.dumps(request)))
    if reuse and caller.subject and (earlier := accepted_reply(caller, question.digest)):
        with suppress(BadReplyError):  # the checks may have become stricter since
            return parse(earlier, schema, check)
    if reserve:
        caps.spend_and_reserve(caller, reserve)
    else:
        caps.spend(caller, purpose)
    return question.ask(request)


def warm_up() -> None:
    """Import the SDK now, so that the first call need not."""
    import llm.transport  # noqa: F401


@dataclass
class _Question(Generic[Reply]):
    target: Target
    purpose: str
    schema: type[Reply]
    caller: Caller
    check: Check[Reply] | None
    digest: str
    text: str = ""  # what the model wrote on the latest try

    def ask(self, first: Request) -> Reply:
        """The first try has already been counted."""
        request, bad_replies, outages = first, 0, 0
        while True:
            try:
                return self._try(request)
            except BadReplyError as error:
                bad_replies += 1
                if bad_replies == REPLY_TRIES:
                    raise
                request = corrected_request(first, self.text, error.detail)
            except UnavailableError:
                outages += 1
                if outages == OUTAGE_TRIES:
                    raise
                release_connection()
                time.sleep(BACKOFF_SECONDS)
            caps.spend(self.caller, self.purpose)

    def _try(self, request: Request) -> Reply:
        release_connection()
        # The SDK takes most of a second to import, and most commands never call a model.
        from llm.transport import send

        self.text, response, started = "", None, time.perf_counter()
        try:
            response = send(self.target, request)
            self.text = response.text(self.target.api_key)
            reply = parse(self.text, self.schema, self.check)
        except LlmError as error:
            self._record(request, response, started, f"{error}\n{error.detail}".strip())
            raise
        self._record(request, response, started)
        return reply

    def _record(
        self, request: Request, response: Response | None, started: float, error: str = ""
    ) -> None:
        record_call(
            self.caller,
            purpose=self.purpose,
            model=self.target.model,
            request=request,
            request_digest=self.digest,
            reply=self.text or redact(response.body if response else "", self.target.api_key),
            seconds=time.perf_counter() - started,
            error=error,
            tokens=response.tokens if response else NO_TOKENS,
            price=self.target.price,
        )
