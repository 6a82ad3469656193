"""From the text that a model wrote to a checked value. Needs no network and no Django."""

import json
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from llm.errors import BadReplyError
from llm.storable import storable

Reply = TypeVar("Reply", bound=BaseModel)
Check = Callable[[Reply], Iterable[str]]  # yields each problem, in words meant for the model

MAX_PROBLEMS = 20


def parse(text: str, schema: type[Reply], check: Check[Reply] | None = None) -> Reply:
    """Raises `BadReplyError`, whose `detail` lists what is wrong."""
    # Servers without structured output tend to fence their JSON. That is not worth another call.
    bare = text.strip().removeprefix("```json").strip("`")
    try:
        data = storable(json.loads(bare, strict=False))
    except (ValueError, RecursionError) as error:
        raise BadReplyError("was not valid JSON", f"It is not valid JSON: {error}") from None
    try:
        reply = schema.model_validate(data)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc'])) or 'reply'}: {e['msg']}" for e in error.errors())
        raise BadReplyError("was incomplete or in the wrong form", _listed(faults)) from None
    if check and (problems := _listed(check(reply))):
        raise BadReplyError("did not pass our checks", problems)
    return reply


def _listed(problems: Iterable[str]) -> str:
    return "\n".join(islice(problems, MAX_PROBLEMS))
