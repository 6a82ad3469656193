"""Check, arbitrate, repair: the loop in which checking models may flag and never write."""

from collections.abc import Callable
from dataclasses import asdict

from authoring.drafting.author import redraft
from authoring.drafting.blind import CHECKERS, Role, Vote, gather_votes
from authoring.models import Dispute, Review
from authoring.statements import Statement, rewritten, statements
from llm.callers import Caller
from trainer.rubric import SnippetSpec

REPAIR_ROUNDS = 2

Progress = Callable[[Review.Step, int], None]  # the step, and the repair round


def verify(
    caller: Caller, spec: SnippetSpec, repair_rounds: int, progress: Progress
) -> tuple[SnippetSpec, list[Dispute]]:
    """The rubric after its repairs, and an unsaved record of every dispute on the way."""
    disputes: list[Dispute] = []
    pending = statements(spec)
    for round_ in range(repair_rounds + 1):
        contested = _contested(caller, spec, pending, round_, progress)
        # Only the fact that the arbiter disagreed goes on from here, never what it said.
        lost = [s for s, votes in contested.items() if votes[-1].is_true != s.true]
        new: dict[Statement, str] = {}
        if lost and round_ < repair_rounds:
            progress(Review.Step.REPAIR, round_ + 1)
            new = redraft(caller, spec, lost, round_ + 1)
        disputes += [_record(s, votes, round_, new.get(s, "")) for s, votes in contested.items()]
        if not new:
            break
        spec = SnippetSpec.model_validate(rewritten(spec.as_data(), new))
        places = {statement.field for statement in new}
        pending = [statement for statement in statements(spec) if statement.field in places]
    return spec, disputes


def _contested(
    caller: Caller, spec: SnippetSpec, pending: list[Statement], round_: int, progress: Progress
) -> dict[Statement, list[Vote]]:
    """The statements on which a checker differs from the key. The arbiter's vote is the last."""
    progress(Review.Step.CHECK, round_)
    votes = gather_votes(caller, spec, pending, CHECKERS)
    disputed = [s for s in pending if any(vote.is_true != s.true for vote in votes[s])]
    if not disputed:
        return {}
    progress(Review.Step.ARBITRATE, round_)
    rulings = gather_votes(caller, spec, disputed, [Role.ARBITER])
    return {statement: votes[statement] + rulings[statement] for statement in disputed}


def _record(statement: Statement, votes: list[Vote], round_: int, replacement: str) -> Dispute:
    if votes[-1].is_true == statement.true:
        ending = Dispute.Ending.UPHELD
    else:
        ending = Dispute.Ending.REDRAFTED if replacement else Dispute.Ending.STANDING
    return Dispute(
        round=round_,
        field=statement.field,
        text=statement.text,
        key=statement.true,
        votes=[asdict(vote) for vote in votes],
        ending=ending,
        replacement=replacement,
    )
