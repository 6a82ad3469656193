"""Reading a provider's HTTP response: the model's text, the tokens used, or what went wrong."""

from dataclasses import dataclass
from decimal import Decimal
from http import HTTPStatus
from textwrap import shorten
from typing import Annotated

from pydantic import BaseModel, Field

from llm import errors
from llm.profiles import Price
from llm.replies import parse

TOKENS_PER_PRICE = 1_000_000
MAX_EXPLANATION = 200
MAX_TOKEN_COUNT = 2**31 - 1  # what the record's columns hold

_Count = Annotated[int, Field(ge=0, le=MAX_TOKEN_COUNT)] | None


@dataclass(frozen=True)
class Tokens:
    input: int = 0  # the cached ones included
    output: int = 0  # thinking included
    cached: int = 0

    def cost(self, price: Price | None) -> Decimal | None:
        if price is None:
            return None
        cached_rate = price.input if price.cached is None else price.cached
        read = (self.input - self.cached) * price.input + self.cached * cached_rate
        return (read + self.output * price.output) / TOKENS_PER_PRICE


class _Fault(BaseModel):
    code: int | str | None = None
    message: str | None = None


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None
    error: _Fault | None = None


class _InputDetails(BaseModel):
    cached_tokens: _Count = None


class _Usage(BaseModel):
    prompt_tokens: _Count = None
    completion_tokens: _Count = None
    total_tokens: _Count = None
    prompt_tokens_details: _InputDetails | None = None


class _Body(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: _Fault | str | None = None


class Response:
    """The SDK does not validate bodies, and some providers send their errors with status 200."""

    def __init__(self, status: int, body: str) -> None:
        self.status = status
        self.body = body
        try:
            # Gemini wraps an error in a list.
            self._body = parse(body.strip().removeprefix("[").removesuffix("]"), _Body)
        except errors.BadReplyError:
            self._body = _Body()

    @property
    def tokens(self) -> Tokens:
        usage = self._body.usage or _Usage()
        read = usage.prompt_tokens or 0
        cached = (usage.prompt_tokens_details or _InputDetails()).cached_tokens or 0
        # Gemini counts thinking in the total alone, and bills it as output.
        written = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - read)
        return Tokens(read, written, min(cached, read))

    def text(self, key: str) -> str:
        """What the model wrote. `key` is kept out of any error that is raised."""
        choices = self._body.choices
        fault = self._body.error or (choices[0].error if choices else None)
        if fault or self.status != HTTPStatus.OK:
            fault = fault if isinstance(fault, _Fault) else _Fault(message=fault)
            raise _failure(self.status, fault.code, redact(fault.message or "", key))
        if choices is None:
            raise errors.UnavailableError(
                "The language model's address answered with something that is not a model's reply."
            )
        return _content(choices[0] if choices else _Choice())


def redact(text: str, key: str) -> str:
    return text.replace(key, "[key]") if key else text


def _content(choice: _Choice) -> str:
    if choice.finish_reason == "error":
        raise errors.UnavailableError("The language model's provider failed while replying.")
    if choice.finish_reason == "length":
        raise errors.BadReplyError(
            "was cut off at the token limit", "It was cut off at the token limit. Be briefer."
        )
    if choice.finish_reason == "content_filter":
        raise errors.BadReplyError("was stopped by the provider's content filter")
    if choice.message.refusal:
        raise errors.BadReplyError("was a refusal")
    if not (choice.message.content or "").strip():
        raise errors.BadReplyError("was empty")
    return choice.message.content or ""


def _failure(status: int, code: int | str | None, said: str) -> errors.LlmError:
    if status == HTTPStatus.OK:
        status = code if isinstance(code, int) else HTTPStatus.BAD_GATEWAY.value
    who, detail = "The language model's provider", f"HTTP {status} {said}".strip()
    # Gemini answers a bad key with 400, and OpenAI an empty account with 429.
    if status in {401, 403} or (status == 400 and "api key" in said.lower()):
        message = f"{who} refused this site's API key (authentication error)."
        return errors.AuthenticationError(message, detail)
    if status == 402 or code == "insufficient_quota":
        return errors.QuotaError(f"{who} says that this site's quota or credit is used up.", detail)
    if status == 429:
        return errors.RateLimitError(f"{who} says that this site is over its rate limit.", detail)
    if status == 408:
        return errors.UnavailableError(f"{who} timed out (HTTP 408).", detail)
    if status >= 500:
        return errors.UnavailableError(f"{who} had a server error (HTTP {status}).", detail)
    why = shorten(detail, MAX_EXPLANATION).rstrip(".")
    return errors.RequestRejectedError(f"{who} rejected the request ({why}).", detail)
