"""What the model must send. A model writes fields in order, so reasoning precedes each verdict.

Ids and rung names are plain strings that code checks. That keeps the schema, and with it the
start of the prompt, the same for every snippet.
"""

from typing import Literal

from pydantic import BaseModel

from grading.facts import Clarity

Confidence = Literal["low", "medium", "high"]


class Screening(BaseModel):
    reasoning: str
    aimed_at_grader: list[int]
    spam: list[int]
    hollow: list[int]


class ItemVerdict(BaseModel):
    id: str
    reasoning: str
    sentence: int | None
    quote: str | None
    conveyed: bool


class FalseVerdict(BaseModel):
    reasoning: str
    sentence: int
    quote: str
    correction: str
    misconception: str | None
    denies: str | None


class ClarityVerdict(BaseModel):
    reasoning: str
    counter_evidence: str
    level: Clarity
    confidence: Confidence


class AxesReply(BaseModel):
    screening: Screening
    bug: ItemVerdict | None
    false_statements: list[FalseVerdict]
    key_points: list[ItemVerdict]
    depth: list[ItemVerdict]
    clarity: ClarityVerdict
    feedback: str


class TagVerdict(BaseModel):
    id: str
    reasoning: str
    sentence: int | None
    quote: str | None
    counter_evidence: str
    rung: str
    confidence: Confidence


class TagsReply(BaseModel):
    tags: list[TagVerdict]
