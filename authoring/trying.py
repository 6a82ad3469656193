"""Grading text against a rubric that need not be stored. Nothing here makes an attempt."""

from collections.abc import Sequence
from dataclasses import dataclass

from grading import markup
from grading.facts import Facts
from grading.judges import get_judge
from grading.pipeline import grade
from grading.scoring import Scores
from llm.callers import Caller
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric


@dataclass(frozen=True)
class Trial:
    rubric: Rubric
    tags: Sequence[TagSpec]
    mode: Mode
    judge: str
    facts: Facts
    scores: Scores

    @property
    def axes(self) -> list[tuple[str, int, str]]:
        reasons = markup.reasons(self.rubric, self.facts, self.mode)
        return [(axis, score, reasons[axis]) for axis, score in self.scores.axes.items()]

    @property
    def rungs(self) -> list[tuple[str, int, str]]:
        scores = self.scores.tags or {}
        return [(fact.tag, scores[fact.tag], fact.rung) for fact in self.facts.tags or ()]

    @property
    def sentences(self) -> list[markup.MarkedSentence]:
        return markup.marked_sentences(self.rubric, self.facts, self.judge)

    @property
    def missed(self) -> list[tuple[markup.Point, float | None]]:
        """Each with the embedded judge's estimate that it was conveyed."""
        points = zip(markup.points(self.rubric, self.facts), self.facts.axes.items, strict=True)
        return [(point, fact.probability) for point, fact in points if not point.conveyed]


def try_answer(
    rubric: Rubric, text: str, mode: Mode, subject: str, tags: Sequence[TagSpec] = ()
) -> Trial:
    """Raises `JudgeError` or `AnswerTooLongError`. `subject` labels the call records."""
    judge = get_judge(Caller(subject=subject))
    judge.prepare()
    # A rubric with tags makes an LLM judge reserve a second call, which only ladders would use.
    judged = rubric if tags else rubric.model_copy(update={"tags": ()})
    graded = grade(judge, judged, text, mode, tags)
    return Trial(rubric, tags, mode, judge.name, graded.facts, graded.scores)
