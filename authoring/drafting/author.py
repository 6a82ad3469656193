"""The calls that write. None of them is ever given a checker's verdict or reasoning."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from authoring.checks import check_rubric
from authoring.drafting.asking import ask_deep, one_line
from authoring.drafting.schemas import LaddersReply, ReferencesReply, RepairReply, RubricReply
from authoring.statements import Statement, rewritten, statements
from grading.llm_judge.checks import once_each
from grading.llm_judge.prompting import code_block
from llm.callers import Caller
from prompts import block
from trainer.files import ContentError, parse
from trainer.rubric import DepthItem, References, Rubric, SnippetSpec

_PURPOSES = {
    "text": "the entry's own claim",
    "also": "another way to say the entry's claim",
    "opposites": "a believable misreading of the entry's claim",
    "correction": "what puts the misconception right",
}


def draft_rubric(caller: Caller, code: str, language: str, tags: Mapping[str, str]) -> SnippetSpec:
    """All but the references, which are written once the statements have been checked."""

    def data(reply: RubricReply) -> dict[str, Any]:
        return reply.model_dump(exclude={"reasoning"}) | {"code": code, "language": language}

    unwritten = Rubric.model_construct(code=code, language=language, key_points=())
    offered = block("tags", "\n".join(f"{slug}: {about}" for slug, about in tags.items()))
    reply = ask_deep(
        caller,
        ("rubric", "statements"),
        (offered, code_block(unwritten)),
        RubricReply,
        lambda reply: _problems(data(reply), tags),
    )
    return SnippetSpec.model_validate(data(reply))


def redraft(
    caller: Caller, spec: SnippetSpec, disputed: Sequence[Statement], round_: int
) -> dict[Statement, str]:
    """New wording for each statement. What it must be, true or false, comes from its place."""
    asked = {f"r{number}": statement for number, statement in enumerate(disputed, 1)}
    sound = [statement for statement in statements(spec) if statement not in disputed]

    def texts(reply: RepairReply) -> dict[Statement, str]:
        return {asked[new.id]: new.statement for new in reply.replacements}

    def check(reply: RepairReply) -> Iterator[str]:
        given = (new.id for new in reply.replacements)
        if wrong_ids := list(once_each("replacements", given, list(asked))):
            yield from wrong_ids
            return
        for new in reply.replacements:
            if one_line(new.statement) == one_line(asked[new.id].text):
                yield f"{new.id}: this is the old statement. Write a different one."
        known = _problems(spec.as_data(), spec.tags)
        found = _problems(rewritten(spec.as_data(), texts(reply)), spec.tags)
        yield from (problem for problem in found if problem not in known)

    requests = (_request(name, statement, sound) for name, statement in asked.items())
    parts = (code_block(spec), *requests, f"Pass {round_}.")
    return texts(ask_deep(caller, ("repair", "statements"), parts, RepairReply, check))


def write_references(caller: Caller, spec: SnippetSpec) -> References:
    reply = ask_deep(caller, ("references",), _claims(spec), ReferencesReply)
    return References(normal=reply.normal, hardcore=reply.hardcore)


def write_ladders(caller: Caller, spec: SnippetSpec) -> LaddersReply:
    """The writer does not see the references, so no rung can be one."""
    wrong = block("misconceptions", "\n".join(one_line(m.text) for m in spec.misconceptions))
    return ask_deep(caller, ("ladders",), (*_claims(spec), wrong), LaddersReply)


def _problems(data: dict[str, Any], tags: Collection[str]) -> Sequence[str]:
    try:
        findings = check_rubric(parse(SnippetSpec, "", data), tags)
    except ContentError as error:
        return error.problems
    return [str(f) for f in findings if f.blocks and not f.field.startswith("reference")]


def _request(name: str, old: Statement, sound: Sequence[Statement]) -> str:
    mistaken = (old.group, old.part) == ("misconceptions", "text")
    beside = (s for s in sound if (s.group, s.entry) == (old.group, old.entry))
    lines = [
        f"id: {name}",
        f"must be: {_truth(old)}",
        f"purpose: {'a mistake that readers make' if mistaken else _PURPOSES[old.part]}",
        f"entry: {old.group} {old.entry}".strip(),
        f"in place of: {one_line(old.text)}",
        *(f"beside it, {_truth(s)}: {one_line(s.text)}" for s in beside),
    ]
    return block("request", "\n".join(lines))


def _truth(statement: Statement) -> str:
    return "true" if statement.true else "false"


def _claims(spec: SnippetSpec) -> tuple[str, ...]:
    """The planted bug is left out, because no answer that a learner sees may hint at it."""
    return (
        code_block(spec),
        block("key_points", "\n".join(one_line(item.text) for item in spec.key_points)),
        block("depth_items", "\n".join(map(_depth_claim, spec.depth))),
    )


def _depth_claim(item: DepthItem) -> str:
    return f"({item.kind.label}) {one_line(item.text)}"
