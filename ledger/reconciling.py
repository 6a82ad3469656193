"""One call that says which observations are ledger entries under another name."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from ledger.identity import canonical_id
from ledger.patterns import Observation, Pattern
from llm.callers import Caller
from llm.client import ask
from llm.profiles import Profile
from prompts import Prompt, block, load

MOST_OBSERVATIONS = 60
MOST_ENTRIES = 150
QUOTE_LENGTH = 160


class Match(BaseModel):
    observation: int
    reasoning: str
    id: str


class ReconcileReply(BaseModel):
    matches: list[Match]


def reconcile(
    observations: Sequence[Observation], ledger: Sequence[Pattern], caller: Caller
) -> list[Observation]:
    """The first `MOST_OBSERVATIONS`, each under the id of its entry or a new one."""
    kept = observations[:MOST_OBSERVATIONS]
    if not kept:
        return []
    reply = ask(
        Profile.DEEP,
        "reconcile",
        _prompt(kept, ledger),
        ReconcileReply,
        caller,
        check=lambda reply: _problems(reply, len(kept)),
        reuse=True,
    )
    ids = {match.observation: match.id for match in reply.matches}
    areas = {(pattern.type, pattern.id): pattern.area for pattern in ledger}
    named = []
    for number, seen in enumerate(kept, 1):
        name = canonical_id(ids[number].strip() or seen.title)
        # An id has one area: its entry's, or that of the first observation to take it.
        area = areas.setdefault((seen.type, name), seen.area)
        named.append(replace(seen, name=name, area=area))
    return named


def _prompt(observations: Sequence[Observation], ledger: Sequence[Pattern]) -> Prompt:
    areas = {seen.area for seen in observations}
    likeliest = sorted(ledger, key=lambda p: (p.area not in areas, p.state.archived))
    entries = [
        {"id": p.id, "type": p.type, "area": str(p.area), "title": p.title, **p.state._asdict()}
        for p in likeliest[:MOST_ENTRIES]
    ]
    seen = [
        {
            "observation": number,
            "type": o.type,
            "area": str(o.area),
            "title": o.title,
            "quote": o.citations[0].quote[:QUOTE_LENGTH],
        }
        for number, o in enumerate(observations, 1)
    ]
    blocks = (
        block(name, json.dumps(rows, ensure_ascii=False))
        for name, rows in (("ledger", entries), ("observations", seen))
    )
    return Prompt(load("analysis/reconcile"), "\n\n".join(blocks))


def _problems(reply: ReconcileReply, count: int) -> Iterator[str]:
    if sorted(match.observation for match in reply.matches) != list(range(1, count + 1)):
        yield f"Give exactly one match for each observation from 1 to {count}."
