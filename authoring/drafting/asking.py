"""What every call of a review has in common."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from llm.callers import Caller
from llm.client import ask
from llm.profiles import Profile
from llm.replies import Check, Reply
from prompts import Prompt, block, load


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


def code_block(code: str, language: str) -> str:
    listing = "\n".join(f"{n} | {line}" for n, line in enumerate(code.rstrip().split("\n"), 1))
    return f"Language: {language}\n{block('code', listing)}"


def one_line(text: str) -> str:
    return " ".join(text.split())


def id_problems(given: Iterable[str], wanted: Collection[str]) -> Iterator[str]:
    counts = Counter(given)
    for name in dict.fromkeys([*wanted, *counts]):
        if name not in wanted:
            yield f"There is no id {name!r}."
        elif counts[name] != 1:
            yield f"The id {name!r} must appear once, not {counts[name]} times."
