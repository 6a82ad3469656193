"""A snippet's difficulty, computed from five marks."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

HIGHEST_MARK = 3
EASY_UP_TO = 5
MEDIUM_UP_TO = 10

Mark = Annotated[int, Field(ge=0, le=HIGHEST_MARK)]


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Marks(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    domain: Mark = Field(description="0: glue code. 3: concurrency, allocators, parsers.")
    ideas: Mark = Field(description="0: one concept. 3: four or more, tightly linked.")
    hidden: Mark = Field(description="0: no surprises. 3: undefined behaviour, races, locales.")
    flow: Mark = Field(description="0: straight line. 3: state machine, async, manual stack.")
    abstraction: Mark = Field(description="0: concrete. 3: heavy generics, macros, lifetimes.")

    @property
    def total(self) -> int:
        return self.domain + self.ideas + self.hidden + self.flow + self.abstraction

    @property
    def level(self) -> Difficulty:
        if self.total <= EASY_UP_TO:
            return Difficulty.EASY
        return Difficulty.MEDIUM if self.total <= MEDIUM_UP_TO else Difficulty.HARD
