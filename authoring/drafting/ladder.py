"""Four answers of rising quality for a rubric, and whether their totals climb."""

from collections.abc import Iterable

from pydantic import BaseModel

from calibration.rules import RUNGS, ladder_problems
from grading.cleaning import MAX_ANSWER_CHARACTERS
from trainer.modes import Mode
from trainer.rubric import Item, Rubric

MISTAKES_IN_WEAK = 2


class AnswerLadder(BaseModel):
    mode: Mode
    answers: tuple[str, ...]  # from weak to perfect
    totals: list[int] = []  # of those graded so far

    @property
    def rungs(self) -> list[tuple[str, str, int]]:
        return list(zip(RUNGS, self.answers, self.totals, strict=False))

    @property
    def problems(self) -> list[str]:
        return list(ladder_problems(self.totals, spread=0, for_tag=False))


def assembled_ladder(rubric: Rubric, mode: Mode) -> AnswerLadder:
    """With no model to write the answers, they are put together from the rubric's statements."""

    def said(items: Iterable[Item]) -> list[str]:
        # A paraphrase is the harder test, but only the claim itself is sure to suit Hardcore.
        return [i.also[0] if i.also and mode is Mode.NORMAL else i.text for i in items]

    points = said(rubric.key_points)
    depth = said(item for item in rubric.depth if item.kind in mode.expected_kinds)
    mistakes = [wrong.text for wrong in rubric.misconceptions[:MISTAKES_IN_WEAK]]
    rungs = (
        points[:1] + mistakes,
        points[: (len(points) + 1) // 2],
        points + depth[:1],
        points + said(rubric.depth),
    )
    return AnswerLadder(
        mode=mode, answers=tuple(" ".join(r)[:MAX_ANSWER_CHARACTERS] for r in rungs)
    )
