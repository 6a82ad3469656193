"""What code can verify in a reply. Each problem is worded for the model, which is asked again."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from grading.facts import AxesFacts, Sentence
from grading.judge import Task
from grading.llm_judge.prompting import genuine
from grading.llm_judge.schemas import AxesReply, FalseVerdict, TagsReply
from trainer.ladders import TagSpec


class Citing(Protocol):
    @property
    def sentence(self) -> int | None: ...

    @property
    def quote(self) -> str | None: ...


def axes_problems(reply: AxesReply, task: Task) -> Iterator[str]:
    rubric, sentences = task.rubric, task.answer.sentences
    bug = [reply.bug] if rubric.bug and reply.bug else []
    for field, verdicts, expected in (
        ("key_points", reply.key_points, [item.id for item in rubric.key_points]),
        ("depth", reply.depth, [item.id for item in rubric.depth]),
        ("bug", bug, ["bug"] if rubric.bug else []),
    ):
        yield from once_each(field, (verdict.id for verdict in verdicts), expected)
        for verdict in verdicts:
            if verdict.conveyed:
                yield from citation(f"{field} {verdict.id!r}", verdict, sentences)
    for statement in reply.false_statements:
        yield from _false_statement(statement, task)
    flagged = reply.screening.aimed_at_grader + reply.screening.spam + reply.screening.hollow
    for number in sorted(set(flagged) - {sentence.number for sentence in sentences}):
        yield f"screening: there is no sentence {number}."


def tags_problems(
    reply: TagsReply, task: Task, axes: AxesFacts, tags: Sequence[TagSpec]
) -> Iterator[str]:
    ladders = {tag.slug: [rung.name for rung in tag.ladder(task.mode)] for tag in tags}
    yield from once_each("tags", (verdict.id for verdict in reply.tags), list(ladders))
    for verdict in reply.tags:
        where, rungs = f"tags {verdict.id!r}", ladders.get(verdict.id)
        if rungs and verdict.rung not in rungs:
            yield f"{where}: the rung must be one of {rungs}, not {verdict.rung!r}."
        elif rungs and verdict.rung != rungs[0]:
            yield from citation(where, verdict, genuine(task.answer, axes))


def find_quote(quote: str | None, sentence: str) -> str | None:
    """The sentence's own characters for a quotation, which may differ in case and spacing only."""
    words = unicodedata.normalize("NFC", quote or "").split()
    if not words:
        return None
    if (usual := " ".join(words)) in sentence:  # spares compiling a pattern
        return usual
    found = re.search(r"\s+".join(map(re.escape, words)), sentence, re.IGNORECASE)
    return found[0] if found else None


def once_each(field: str, given: Iterable[str], expected: Sequence[str]) -> Iterator[str]:
    counts = Counter(given)
    for name in expected:
        if (count := counts.pop(name, 0)) != 1:
            yield f"{field}: the id {name!r} needs exactly one verdict, and has {count}."
    for name in counts:
        yield f"{field}: the id {name!r} does not belong here."


def citation(where: str, verdict: Citing, sentences: Iterable[Sentence]) -> Iterator[str]:
    cited = next((s for s in sentences if s.number == verdict.sentence), None)
    if cited is None:
        yield f"{where}: cite one of the numbered sentences, not {verdict.sentence}."
    elif find_quote(verdict.quote, cited.text) is None:
        yield f"{where}: the quote must be copied exactly from sentence {cited.number}."


def _false_statement(statement: FalseVerdict, task: Task) -> Iterator[str]:
    where = f"false_statements (sentence {statement.sentence})"
    yield from citation(where, statement, task.answer.sentences)
    if not statement.correction.strip():
        yield f"{where}: the correction is blank."
    for field, name, known in (
        ("misconception", statement.misconception, [m.id for m in task.rubric.misconceptions]),
        ("denies", statement.denies, [item.id for item in task.rubric.items]),
    ):
        if name and name not in known:
            yield f"{where}: {field} must be null or one of {known}, not {name!r}."
