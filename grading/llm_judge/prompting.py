"""The prompts of the two calls. What changes least comes first, and the answer last."""

from collections.abc import Iterable, Sequence

from grading.facts import Answer, AxesFacts, Sentence
from grading.judge import Task
from prompts import Prompt, block, load
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Bug, DepthItem, Item, Rubric


def axes_prompt(task: Task) -> Prompt:
    rubric, answer = task.rubric, task.answer
    parts = (
        code_block(rubric),
        items_block("key_points", rubric.key_points),
        items_block("depth_items", rubric.depth),
        misconceptions_block(rubric),
        bug_block(rubric.bug),
        answer_block(answer.sentences),
        _numbers("Copied sentences", answer.copied),
    )
    system = load(
        "grading/axes", "grading/clarity", "grading/feedback", f"grading/axes_{task.mode}"
    )
    return Prompt(system, "\n\n".join(parts))


def tags_prompt(task: Task, axes: AxesFacts, tags: Sequence[TagSpec]) -> Prompt:
    sentences = genuine(task.answer, axes)
    false = {error.sentence for error in axes.errors}
    parts = (
        code_block(task.rubric),
        *(tag_block(tag, task.mode) for tag in tags),
        answer_block(sentences),
        _numbers("False sentences", (s.number for s in sentences if s.number in false)),
    )
    return Prompt(load("grading/tags", f"grading/tags_{task.mode}"), "\n\n".join(parts))


def genuine(answer: Answer, axes: AxesFacts) -> tuple[Sentence, ...]:
    """The learner's own attempts at explaining, right or wrong."""
    left_out = axes.not_genuine.union(answer.copied)
    return tuple(s for s in answer.sentences if s.number not in left_out)


def code_block(rubric: Rubric) -> str:
    lines = enumerate(rubric.code.removesuffix("\n").split("\n"), 1)
    listing = "\n".join(f"{number} | {line}" for number, line in lines)
    return f"Language: {rubric.language}\n{block('code', listing)}"


def items_block(name: str, items: Iterable[Item]) -> str:
    return _list(name, map(_item, items))


def misconceptions_block(rubric: Rubric) -> str:
    wrong = (_entry(id=m.id, says=m.text, truth=m.correction) for m in rubric.misconceptions)
    return _list("misconceptions", wrong)


def _item(item: Item) -> str:
    kind = item.kind.label if isinstance(item, DepthItem) else ""
    return _entry(id=item.id, kind=kind, lines=_lines(item), claim=item.text)


def bug_block(bug: Bug | None) -> str:
    if bug is None:
        return "There is no planted bug."
    return block("planted_bug", _entry(id="bug", lines=_lines(bug), claim=bug.text))


def tag_block(tag: TagSpec, mode: Mode) -> str:
    rungs = (
        _entry(rung=rung.name, means=rung.description, reaches=rung.good, falls_short=rung.bad)
        for rung in tag.ladder(mode)
    )
    return _list("tag", (_entry(id=tag.slug, name=tag.name, about=tag.description), *rungs))


def answer_block(sentences: Iterable[Sentence]) -> str:
    return block("answer", "\n".join(f"[{s.number}] {s.text}" for s in sentences))


def _lines(item: Item | Bug) -> str:
    return "{}-{}".format(*item.lines) if item.lines else ""


def _numbers(label: str, numbers: Iterable[int]) -> str:
    return f"{label}: {', '.join(map(str, numbers)) or 'none'}."


def _list(name: str, entries: Iterable[str]) -> str:
    return block(name, "\n\n".join(entries) or "(none)")


def _entry(**fields: str) -> str:
    """Plain lines, not JSON, so that quotes and backslashes reach the model as written."""
    return "\n".join(f"{name}: {value}" for name, value in fields.items() if value)
