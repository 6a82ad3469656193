"""From a checked reply to facts. `read_axes` and `read_tags` do so for a recorded reply."""

from collections.abc import Iterable, Sequence

from grading.copying import is_copied
from grading.facts import Answer, AxesFacts, FalseStatement, ItemFact, TagFact
from grading.judge import Task
from grading.llm_judge.checks import axes_problems, find_quote, tags_problems
from grading.llm_judge.schemas import AxesReply, FalseVerdict, ItemVerdict, TagsReply
from grading.pipeline import settle
from grading.sentences import sentence_spans
from llm.replies import parse
from trainer.ladders import TagSpec
from trainer.rubric import Bug, Item, Rubric

# The purposes under which the two calls are recorded.
AXES = "axes"
TAGS = "tags"


def read_axes(text: str, task: Task) -> AxesFacts:
    """`text` is a call record's `reply`. Raises `BadReplyError` if it would be refused today."""
    return axes_facts(parse(text, AxesReply, lambda reply: axes_problems(reply, task)), task)


def read_tags(
    text: str, task: Task, axes: AxesFacts, tags: Sequence[TagSpec]
) -> tuple[TagFact, ...]:
    reply = parse(text, TagsReply, lambda reply: tags_problems(reply, task, axes, tags))
    return tag_facts(reply, tags)


def axes_facts(reply: AxesReply, task: Task) -> AxesFacts:
    rubric, answer = task.rubric, task.answer
    verdicts = {verdict.id: verdict for verdict in reply.key_points + reply.depth}
    bug = _item(reply.bug, answer) if rubric.bug and reply.bug else None
    errors = (_error(statement, answer) for statement in reply.false_statements)
    # What is false only because of a missed bug costs nothing, and its correction would tell.
    secret = _phrasings(_unspotted(rubric, bug))
    reported = AxesFacts(
        key_points=tuple(_item(verdicts[item.id], answer) for item in rubric.key_points),
        depth=tuple(_item(verdicts[item.id], answer) for item in rubric.depth),
        errors=tuple(e for e in errors if not (_spots(e, bug) or is_copied(e.correction, secret))),
        bug=bug,
        aimed_at_grader=_distinct(reply.screening.aimed_at_grader),
        # A plea has its own penalty, and is not noise as well.
        spam=_distinct(set(reply.screening.spam) - set(reply.screening.aimed_at_grader)),
        hollow=_distinct(reply.screening.hollow),
        clarity=reply.clarity.level,
    )
    axes = settle(reported, answer)
    return axes.model_copy(update={"feedback": _without_spoilers(reply.feedback, rubric, axes)})


def tag_facts(reply: TagsReply, tags: Sequence[TagSpec]) -> tuple[TagFact, ...]:
    rungs = {verdict.id: verdict.rung for verdict in reply.tags}
    return tuple(TagFact(tag=tag.slug, rung=rungs[tag.slug]) for tag in tags)


def _item(verdict: ItemVerdict, answer: Answer) -> ItemFact:
    if not verdict.conveyed or verdict.sentence is None:
        return ItemFact(id=verdict.id, conveyed=False)
    quote = find_quote(verdict.quote, answer.sentence(verdict.sentence).text)
    return ItemFact(id=verdict.id, conveyed=True, sentence=verdict.sentence, quote=quote)


def _error(statement: FalseVerdict, answer: Answer) -> FalseStatement:
    return FalseStatement(
        sentence=statement.sentence,
        quote=find_quote(statement.quote, answer.sentence(statement.sentence).text) or "",
        correction=statement.correction.strip(),
        misconception=statement.misconception or None,
        denies=statement.denies or None,
    )


def _spots(error: FalseStatement, bug: ItemFact | None) -> bool:
    """Words that spot the bug contradict what the code was meant to do, but they are true."""
    if bug is None or bug.quote is None or bug.sentence != error.sentence:
        return False
    return bug.quote in error.quote or error.quote in bug.quote


def _distinct(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(numbers)))


def _unspotted(rubric: Rubric, verdict: ItemFact | None) -> list[Bug]:
    return [rubric.bug] if rubric.bug and not (verdict and verdict.conveyed) else []


def _phrasings(claims: Iterable[Item | Bug]) -> list[str]:
    return [text for claim in claims for text in (claim.text, *claim.also)]


def _without_spoilers(feedback: str, rubric: Rubric, axes: AxesFacts) -> str:
    """Drop any sentence that repeats a missed item or an unspotted bug, despite the prompt."""
    missed = [item for item in rubric.items if item.id not in axes.conveyed]
    spoilers = _phrasings([*missed, *_unspotted(rubric, axes.bug)])
    sentences = (feedback[start:end].strip() for start, end in sentence_spans(feedback))
    return " ".join(sentence for sentence in sentences if not is_copied(sentence, spoilers))
