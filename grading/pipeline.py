"""From an answer to its facts, in two calls, with the rules that hold for every judge."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from grading.cleaning import accept, clean
from grading.facts import Answer, AxesFacts, Clarity, Facts, ItemFact, Sentence, TagFact
from grading.judge import Judge, Task
from grading.scoring import Scores, score
from grading.sentences import sentence_spans
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric

NOTHING_LEFT = "There is no explanation here to grade. Say in words what the code does."


@dataclass(frozen=True)
class Graded:
    facts: Facts
    scores: Scores
    seconds: float


def grade(
    judge: Judge,
    rubric: Rubric,
    text: str,
    mode: Mode = Mode.NORMAL,
    tags: Sequence[TagSpec] = (),
    hint: bool = False,
) -> Graded:
    """Both calls and the scores. Nothing is stored and no stored facts are reused."""
    started = time.perf_counter()
    task = Task(rubric, read_answer(accept(text), rubric), mode)
    facts = with_tags(judge, task, first_call(judge, task), tags)
    return Graded(facts, score(rubric, facts, mode, tags, hint), time.perf_counter() - started)


def read_answer(text: str, rubric: Rubric) -> Answer:
    """Clean an answer and number its sentences."""
    cleaned = clean(text, rubric.code)
    sentences = tuple(
        Sentence(number=number, start=start, end=end, text=cleaned.text[start:end])
        for number, (start, end) in enumerate(sentence_spans(cleaned.text), 1)
    )
    return Answer(
        text=cleaned.text, sentences=sentences, removed=cleaned.removed, length=cleaned.length
    )


def first_call(judge: Judge, task: Task) -> Facts:
    axes = judge.judge_axes(task) if task.answer.text else _nothing(task.rubric)
    return Facts(answer=task.answer, axes=settle(axes, task.answer))


def with_tags(judge: Judge, task: Task, facts: Facts, tags: Sequence[TagSpec]) -> Facts:
    """Add the second call's facts. An answer that conveyed nothing needs no call."""
    if tags and facts.axes.conveyed:
        found = judge.judge_tags(task, facts.axes, tags)
    else:
        found = tuple(TagFact(tag=tag.slug, rung=tag.ladder(task.mode)[0].name) for tag in tags)
    return facts.model_copy(update={"tags": found})


def settle(axes: AxesFacts, answer: Answer) -> AxesFacts:
    """Withdraw credit that the judge's own findings rule out, and count each falsehood once."""
    errors = tuple({error.quote.casefold(): error for error in axes.errors}.values())
    void = axes.not_genuine | set(answer.copied) | {error.sentence for error in axes.errors}
    denied = {error.denies for error in axes.errors}

    def settled(item: ItemFact) -> ItemFact:
        if item.conveyed and item.sentence not in void and item.id not in denied:
            return item
        return ItemFact(id=item.id, conveyed=False, probability=item.probability)

    return axes.model_copy(
        update={
            "key_points": tuple(map(settled, axes.key_points)),
            "depth": tuple(map(settled, axes.depth)),
            "bug": axes.bug and settled(axes.bug),
            "errors": errors,
        }
    )


def _nothing(rubric: Rubric) -> AxesFacts:
    return AxesFacts(
        key_points=tuple(ItemFact(id=item.id, conveyed=False) for item in rubric.key_points),
        depth=tuple(ItemFact(id=item.id, conveyed=False) for item in rubric.depth),
        bug=ItemFact(id="bug", conveyed=False) if rubric.bug else None,
        clarity=Clarity.UNREADABLE,
        feedback=NOTHING_LEFT,
    )
