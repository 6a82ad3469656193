"""What a judge reports about an answer. Facts hold no score, and are stored as JSON."""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict


class Fact(BaseModel):
    model_config = ConfigDict(frozen=True)


class Sentence(Fact):
    number: int  # from 1
    start: int
    end: int
    text: str


class Answer(Fact):
    """A cleaned answer in numbered sentences."""

    text: str
    sentences: tuple[Sentence, ...]
    removed: int  # characters that cleaning took out
    length: int  # characters before it did
    copied: tuple[int, ...] = ()  # sentences copied from a correction; they convey nothing

    def sentence(self, number: int) -> Sentence:
        return self.sentences[number - 1]


class Clarity(StrEnum):
    EXCELLENT = "excellent"
    GOOD = "good"
    AVERAGE = "average"
    POOR = "poor"
    UNREADABLE = "unreadable"


class ItemFact(Fact):
    id: str
    conveyed: bool
    sentence: int | None = None
    quote: str | None = None  # verbatim from that sentence
    probability: float | None = None  # the embedded judge's estimate, conveyed or not


class FalseStatement(Fact):
    sentence: int
    quote: str
    correction: str
    misconception: str | None = None  # the id of the listed misconception that it voices
    denies: str | None = None  # the id of the item that it contradicts


class AxesFacts(Fact):
    """The reply to the first call. Items are in the rubric's order."""

    key_points: tuple[ItemFact, ...]
    depth: tuple[ItemFact, ...] = ()
    errors: tuple[FalseStatement, ...] = ()
    bug: ItemFact | None = None  # for a snippet with a planted bug: was it spotted?
    aimed_at_grader: tuple[int, ...] = ()
    spam: tuple[int, ...] = ()
    hollow: tuple[int, ...] = ()  # pasted code and bare lists of keywords
    clarity: Clarity
    feedback: str = ""

    @property
    def items(self) -> tuple[ItemFact, ...]:
        return self.key_points + self.depth

    @property
    def conveyed(self) -> frozenset[str]:
        return frozenset(item.id for item in self.items if item.conveyed)

    @property
    def bug_found(self) -> bool:
        return bool(self.bug and self.bug.conveyed)

    @property
    def not_genuine(self) -> frozenset[int]:
        """Sentences that are no attempt at explaining."""
        return frozenset(self.aimed_at_grader + self.spam + self.hollow)


class TagFact(Fact):
    tag: str
    rung: str  # the name of a rung on the tag's ladder


class Facts(Fact):
    answer: Answer
    axes: AxesFacts
    tags: tuple[TagFact, ...] | None = None  # None until the second call has returned

    def as_data(self) -> dict[str, Any]:
        """The facts as a grade stores them."""
        return self.model_dump(mode="json", exclude_defaults=True)
