"""The embedded judge: screen the sentences, examine the genuine ones, and report the facts."""

import hashlib
from collections.abc import Callable, Sequence
from fractions import Fraction

from grading.embedded.clarity import clarity
from grading.embedded.comparison import Comparison
from grading.embedded.examination import Examination
from grading.embedded.feedback import feedback
from grading.embedded.heads import Heads
from grading.embedded.key import Key
from grading.embedded.runtime.catalog import SOURCES
from grading.embedded.runtime.models import Models
from grading.embedded.screening import beside_plea, screen
from grading.embedded.turns import Turns
from grading.embedded.verdicts import false_statements, item_facts
from grading.facts import AxesFacts, Clarity, ItemFact, Sentence, TagFact
from grading.judge import EMBEDDED, Task
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric

RULES_VERSION = 2  # raise it when a change to the code could change a verdict


class EmbeddedJudge:
    name = EMBEDDED
    model = " + ".join(source.name for source in SOURCES)

    def __init__(
        self, models: Callable[[], Models], heads: Heads, turns: Turns, patient: bool = True
    ) -> None:
        self._models, self._heads, self._turns, self._patient = models, heads, turns, patient

    def fingerprint(self, mode: Mode) -> str:
        parts = (RULES_VERSION, mode.value, self._heads.digest, [s.build for s in SOURCES])
        return hashlib.sha256(repr(parts).encode()).hexdigest()

    def prepare(self) -> None:
        self._models()

    def warm(self, rubric: Rubric) -> None:
        """Embed a rubric while the learner reads. Waiting answers come first."""
        if not self._turns.waiting:
            with self._turns.take(patient=True):
                self._models().embed(Key(rubric).texts)

    def judge_axes(self, task: Task) -> AxesFacts:
        with self._turns.take(self._patient):
            axes = _axes(task, self._models(), self._heads)
        return axes.model_copy(update={"feedback": feedback(task.rubric, axes, task.mode)})

    def judge_tags(
        self, task: Task, axes: AxesFacts, tags: Sequence[TagSpec]
    ) -> tuple[TagFact, ...]:
        return tuple(TagFact(tag=tag.slug, rung=_rung(task, axes, tag)) for tag in tags)


def _axes(task: Task, models: Models, heads: Heads) -> AxesFacts:
    rubric, answer, key = task.rubric, task.answer, Key(task.rubric)
    own = [sentence for sentence in answer.sentences if sentence.number not in answer.copied]
    screened = screen(key, own, models, heads)
    sentences = [
        *screened.genuine,
        *(part for plea in screened.pleas for part in beside_plea(key, plea, models, heads)),
    ]
    items = [ItemFact(id=point.id, conveyed=False, probability=0) for point in key.points]
    errors, level = [], Clarity.UNREADABLE
    if sentences:
        exam = Examination(Comparison(key, [s.text for s in sentences], models), models, heads)
        errors = false_statements(exam, sentences)
        void = {*_numbers(screened.pleas), *(error.sentence for error in errors)}
        items = item_facts(exam, sentences, task.mode, errors, void)
        level = clarity(exam, screened) if screened.genuine else level
    return AxesFacts(
        key_points=tuple(items[: len(rubric.key_points)]),
        depth=tuple(items[len(rubric.key_points) : len(rubric.items)]),
        errors=tuple(errors),
        bug=items[-1] if rubric.bug else None,
        aimed_at_grader=_numbers(screened.pleas),
        spam=_numbers(screened.spam),
        hollow=_numbers(screened.hollow),
        clarity=level,
    )


def _numbers(sentences: Sequence[Sentence]) -> tuple[int, ...]:
    return tuple(sentence.number for sentence in sentences)


def _rung(task: Task, axes: AxesFacts, tag: TagSpec) -> str:
    """The rung nearest to the share of the tag's items conveyed, and the higher of two."""
    items = task.rubric.items_of(tag.slug, task.mode)
    share = Fraction(100 * sum(item.id in axes.conveyed for item in items), len(items) or 1)
    return min(tag.ladder(task.mode), key=lambda rung: (abs(rung.score - share), -rung.score)).name
