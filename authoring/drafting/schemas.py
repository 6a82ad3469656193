"""What the deep model must send. A model writes fields in order, so reasoning comes first."""

from pydantic import BaseModel

from trainer.difficulty import Marks
from trainer.fields import Text
from trainer.modes import DepthKind


class DraftItem(BaseModel):
    id: str
    text: str
    also: list[str]
    opposites: list[str]
    lines: list[int] | None
    tags: list[str]


class DraftDepthItem(DraftItem):
    kind: DepthKind


class DraftMisconception(BaseModel):
    id: str
    text: str
    correction: str


class DraftBug(BaseModel):
    kind: str
    text: str
    also: list[str]
    lines: list[int]


class RubricReply(BaseModel):
    reasoning: str
    title: str
    slug: str
    tags: list[str]
    difficulty: Marks
    hint: str
    key_points: list[DraftItem]
    depth: list[DraftDepthItem]
    misconceptions: list[DraftMisconception]
    bug: DraftBug | None


class Verdict(BaseModel):
    id: str
    statement: str
    reasoning: str
    is_true: bool


class VerdictsReply(BaseModel):
    verdicts: list[Verdict]


class Replacement(BaseModel):
    id: str
    reasoning: str
    statement: Text


class RepairReply(BaseModel):
    replacements: list[Replacement]


class ReferencesReply(BaseModel):
    normal: Text
    hardcore: Text


class Rungs(BaseModel):
    weak: Text
    regular: Text
    good: Text
    perfect: Text


class LaddersReply(BaseModel):
    normal: Rungs
    hardcore: Rungs
