"""What every call of a review has in common."""

from collections.abc import Iterable

from llm.callers import Caller
from llm.client import ask
from llm.profiles import Profile
from llm.replies import Check, Reply
from prompts import Prompt, load


def ask_deep(
    caller: Caller,
    templates: tuple[str, ...],
    parts: Iterable[str],
    schema: type[Reply],
    check: Check[Reply] | None = None,
) -> Reply:
    """The first template names the call. A review that runs again pays for no reply twice."""
    prompt = Prompt(load(*(f"drafting/{name}" for name in templates)), "\n\n".join(parts))
    return ask(Profile.DEEP, f"drafting.{templates[0]}", prompt, schema, caller, check, reuse=True)


def one_line(text: str) -> str:
    return " ".join(text.split())
