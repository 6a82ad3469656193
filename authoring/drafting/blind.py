"""The blind checks and the arbiter. They see code and statements: no key, and no other's reply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from authoring.drafting.asking import ask_deep, one_line
from authoring.drafting.schemas import VerdictsReply
from authoring.statements import Statement
from grading.llm_judge.checks import once_each
from grading.llm_judge.prompting import code_block
from llm.callers import Caller
from llm.waiting import in_parallel
from prompts import block, digest
from trainer.rubric import Rubric

STATEMENTS_PER_CALL = 80


class Role(StrEnum):
    TRACER = "tracer"
    SCEPTIC = "sceptic"
    ARBITER = "arbiter"


CHECKERS = (Role.TRACER, Role.SCEPTIC)


@dataclass(frozen=True)
class Vote:
    role: Role
    is_true: bool
    reasoning: str


def gather_votes(
    caller: Caller, rubric: Rubric, statements: Sequence[Statement], roles: Sequence[Role]
) -> dict[Statement, list[Vote]]:
    """One vote from each role, in the roles' order."""
    # In the rubric's order, a statement's place would give its key away.
    texts = sorted({one_line(statement.text) for statement in statements}, key=digest)
    calls = []
    for role in roles:
        ordered = texts[::-1] if role is Role.SCEPTIC else texts
        starts = range(0, len(ordered), STATEMENTS_PER_CALL)
        calls += [(role, ordered[start : start + STATEMENTS_PER_CALL]) for start in starts]
    replies = in_parallel(lambda call: _vote(caller, rubric, *call), calls)
    return {
        statement: [votes[text] for votes in replies if (text := one_line(statement.text)) in votes]
        for statement in statements
    }


def echo_problems(reply: VerdictsReply, asked: dict[str, str]) -> Iterator[str]:
    """A verdict counts only if it stands beside the very statement that its id names."""
    yield from once_each("verdicts", (verdict.id for verdict in reply.verdicts), list(asked))
    for verdict in reply.verdicts:
        if verdict.id in asked and verdict.statement.strip() != asked[verdict.id]:
            yield (
                f"{verdict.id}: `statement` is not a character-for-character copy of that "
                "statement. Copy it with any mistakes, and judge what it says."
            )


def _vote(caller: Caller, rubric: Rubric, role: Role, texts: list[str]) -> dict[str, Vote]:
    asked = {f"s{number}": text for number, text in enumerate(texts, 1)}
    listed = block("statements", "\n".join(f"[{name}] {text}" for name, text in asked.items()))
    reply = ask_deep(
        caller,
        (role, "verdicts"),
        (code_block(rubric), listed),
        VerdictsReply,
        partial(echo_problems, asked=asked),
    )
    return {asked[v.id]: Vote(role, v.is_true, v.reasoning) for v in reply.verdicts}
