"""The two modes, and the kinds of depth that each expects."""

from enum import StrEnum


class DepthKind(StrEnum):
    COMPLEXITY = "complexity"
    EDGE_CASE = "edge_case"
    PATTERN = "pattern"
    ALTERNATIVE = "alternative"
    MEMORY = "memory"
    INVARIANT = "invariant"
    PRECONDITION = "precondition"
    THREAD_SAFETY = "thread_safety"

    @property
    def label(self) -> str:
        return self.replace("_", " ")


HARDCORE_KINDS = frozenset(
    {DepthKind.MEMORY, DepthKind.INVARIANT, DepthKind.PRECONDITION, DepthKind.THREAD_SAFETY}
)
NORMAL_KINDS = frozenset(DepthKind) - HARDCORE_KINDS


class Mode(StrEnum):
    NORMAL = "normal"
    HARDCORE = "hardcore"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def expected_kinds(self) -> frozenset[DepthKind]:
        return NORMAL_KINDS if self is Mode.NORMAL else NORMAL_KINDS | HARDCORE_KINDS
