"""What the heads learn from: the labelled answers, and variants whose labels follow from theirs."""

from dataclasses import dataclass

from calibration.labelled import Case, LabelledAnswer
from grading.embedded.key import BUG
from grading.facts import Sentence
from trainer.rubric import Rubric


@dataclass(frozen=True)
class Example:
    snippet: str  # examples of one snippet stay in one fold
    origin: str
    rubric: Rubric
    labels: LabelledAnswer

    @property
    def conveyed(self) -> frozenset[str]:
        return self.labels.conveyed | ({BUG} if self.labels.bug else set())

    def is_false(self, sentence: Sentence, text: str) -> bool:
        """Whether the sentence holds much of a false statement, or is mostly part of one."""
        for error in self.labels.errors:
            start = text.find(error)
            shared = min(sentence.end, start + len(error)) - max(sentence.start, start)
            if start >= 0 and shared >= 0.5 * min(len(error), len(sentence.text)):
                return True
        return False


def as_labelled(case: Case) -> Example:
    return Example(case.name.partition("/")[0], "labelled", case.rubric, case.answer)
