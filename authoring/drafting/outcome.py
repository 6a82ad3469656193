"""What a review found, apart from its disputes. It is stored as soon as each part is known."""

from pydantic import BaseModel

from authoring.checks import Finding
from authoring.drafting.ladder import AnswerLadder


class Outcome(BaseModel):
    findings: list[Finding]
    statements_checked: int  # 0 without an LLM, whose ladders are also assembled, not written
    ladders: list[AnswerLadder]
    judge: str = ""
