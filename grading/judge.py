"""What the two judges have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from grading.facts import Answer, AxesFacts, TagFact
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric

EMBEDDED = "embedded"
LLM = "llm"


@dataclass(frozen=True)
class Task:
    rubric: Rubric
    answer: Answer
    mode: Mode


class JudgeError(Exception):
    """The judge gave no verdict. The message names the cause, and is fit to show a learner."""


class JudgeBusyError(JudgeError):
    """Too many answers are waiting. This one should be graded in the background."""


class Judge(Protocol):
    @property
    def name(self) -> str:
        """`EMBEDDED` or `LLM`."""

    @property
    def model(self) -> str: ...

    def fingerprint(self, mode: Mode) -> str:
        """A hash that changes whenever the model, prompt or weights could change a verdict."""

    def prepare(self) -> None:
        """Do any slow loading now. Judging works without it."""

    def warm(self, rubric: Rubric) -> None:
        """Get ready for an answer to this rubric. Judging works without it."""

    def judge_axes(self, task: Task) -> AxesFacts: ...

    def judge_tags(
        self, task: Task, axes: AxesFacts, tags: Sequence[TagSpec]
    ) -> tuple[TagFact, ...]: ...
