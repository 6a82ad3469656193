"""A tag's rubric: for each mode, a ladder of rungs from 0 to 100."""

from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, Field

from trainer.fields import Content, OptionalText, TagName, Text, Title
from trainer.modes import Mode


class Rung(Content):
    name: Title
    score: int = Field(ge=0, le=100)
    description: Text
    good: Text = Field(description="An answer that reaches this rung.")
    bad: Text = Field(description="An answer that falls short of it.")


def _climbs(rungs: tuple[Rung, ...]) -> tuple[Rung, ...]:
    scores = [rung.score for rung in rungs]
    if scores[:1] != [0] or scores[-1:] != [100] or any(a >= b for a, b in pairwise(scores)):
        raise ValueError(f"scores must rise from 0 to 100, but they are {scores}")
    if len({rung.name for rung in rungs}) < len(rungs):
        raise ValueError("two rungs have the same name")
    return rungs


Ladder = Annotated[tuple[Rung, ...], AfterValidator(_climbs)]


class TagSpec(Content):
    slug: TagName
    name: Title
    description: OptionalText = ""
    normal: Ladder
    hardcore: Ladder

    def ladder(self, mode: Mode) -> tuple[Rung, ...]:
        return self.normal if mode is Mode.NORMAL else self.hardcore

    def rung(self, mode: Mode, name: str) -> Rung:
        return next(rung for rung in self.ladder(mode) if rung.name == name)

    def above(self, mode: Mode, name: str) -> Rung | None:
        """The next rung up from the named one, if there is one."""
        reached = self.rung(mode, name).score
        return next((rung for rung in self.ladder(mode) if rung.score > reached), None)
