"""How one window moves a ledger entry from status to status."""

from enum import StrEnum
from typing import NamedTuple


class Status(StrEnum):
    ACTIVE = "active"
    DECAYING = "decaying"
    RESOLVED = "resolved"
    REGRESSED = "regressed"


LIVE = frozenset({Status.ACTIVE, Status.REGRESSED})


class Outcome(StrEnum):
    """What a window says about an entry."""

    SEEN = "seen"
    UNSEEN = "unseen"
    COUNTERED = "countered"  # an unseen error, with a positive pattern seen in its area
    UNTESTED = "untested"  # no attempt lay in its area


class State(NamedTuple):
    status: Status = Status.ACTIVE
    archived: bool = False


def step(state: State, outcome: Outcome) -> State:
    resolved = state.status is Status.RESOLVED
    if outcome is Outcome.UNTESTED:
        return state
    if outcome is Outcome.SEEN:
        return State(Status.REGRESSED if resolved else Status.ACTIVE)
    if outcome is Outcome.COUNTERED or resolved:
        return State(Status.RESOLVED)
    return State(Status.DECAYING, archived=state.status is Status.DECAYING)
