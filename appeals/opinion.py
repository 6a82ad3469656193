"""The second opinion's questions and replies: one criterion each, blind to the first verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from grading.facts import Clarity
from grading.judge import Task
from grading.llm_judge.checks import citation, once_each
from grading.llm_judge.prompting import (
    answer_block,
    bug_block,
    code_block,
    items_block,
    misconceptions_block,
    tag_block,
)
from grading.llm_judge.schemas import Confidence
from prompts import Prompt, block, load
from trainer.ladders import TagSpec

CONVEYED, NOT_CONVEYED = "conveyed", "not conveyed"
FALSE, NOT_FALSE = "false", "not false"


class Finding(BaseModel):
    subject: str
    sentence: int | None
    quote: str | None
    evidence: str
    counter_evidence: str
    verdict: str
    confidence: Confidence


class CriterionReply(BaseModel):
    findings: list[Finding]


class SummaryReply(BaseModel):
    summary: str


class SecondOpinion(BaseModel):
    findings: dict[str, list[Finding]]  # by criterion
    summary: str


@dataclass(frozen=True)
class Criterion:
    name: str
    templates: tuple[str, ...]
    context: tuple[str, ...]
    subjects: tuple[str, ...]
    verdicts: tuple[str, ...]
    quoted: tuple[str, ...]  # the verdicts that must quote the learner

    def prompt(self, task: Task) -> Prompt:
        parts = (
            *self.context,
            block("subjects", "\n".join(self.subjects)),
            block("verdicts", "\n".join(self.verdicts)),
            answer_block(task.answer.sentences),
            f"Copied sentences: {list(task.answer.copied) or 'none'}.",
        )
        return Prompt(load("appeals/criterion", *self.templates), "\n\n".join(parts))

    def problems(self, reply: CriterionReply, task: Task) -> Iterator[str]:
        yield from once_each("findings", (f.subject for f in reply.findings), self.subjects)
        for finding in reply.findings:
            where = f"findings {finding.subject!r}"
            if finding.verdict not in self.verdicts:
                yield f"{where}: the verdict must be one of {list(self.verdicts)}."
            elif finding.verdict in self.quoted or finding.quote:
                yield from citation(where, finding, task.answer.sentences)


def criteria(task: Task, tags: Sequence[TagSpec]) -> list[Criterion]:
    """The four axes and each tag, less any that has nothing to judge."""
    rubric, code = task.rubric, code_block(task.rubric)
    everything = [
        Criterion(
            "accuracy",
            ("appeals/accuracy",),
            (code, misconceptions_block(rubric), bug_block(rubric.bug)),
            tuple(f"sentence {sentence.number}" for sentence in task.answer.sentences),
            (FALSE, NOT_FALSE),
            (FALSE,),
        ),
        *(
            Criterion(
                name,
                ("appeals/items", f"grading/axes_{task.mode}"),
                (code, items_block("items", items)),
                tuple(item.id for item in items),
                (CONVEYED, NOT_CONVEYED),
                (CONVEYED,),
            )
            for name, items in (("completeness", rubric.key_points), ("depth", rubric.depth))
        ),
        Criterion("clarity", ("grading/clarity",), (), ("clarity",), tuple(map(str, Clarity)), ()),
        *(_tag(tag, task, code) for tag in tags),
    ]
    return [criterion for criterion in everything if criterion.subjects]


def summary_prompt(findings: dict[str, list[Finding]], first_verdict: str, reason: str) -> Prompt:
    second = "\n".join(
        f"{criterion}, {f.subject}: {f.verdict} ({f.confidence} confidence). "
        f"For: {f.evidence} Against: {f.counter_evidence}"
        for criterion, own in findings.items()
        for f in own
    )
    blocks = {"first_verdict": first_verdict, "second_opinion": second, "appeal": reason}
    return Prompt(load("appeals/summary"), "\n\n".join(block(*entry) for entry in blocks.items()))


def _tag(tag: TagSpec, task: Task, code: str) -> Criterion:
    rungs = tuple(rung.name for rung in tag.ladder(task.mode))
    templates = ("appeals/tag", f"grading/tags_{task.mode}")
    context = (code, tag_block(tag, task.mode))
    return Criterion(f"tag {tag.slug}", templates, context, (tag.slug,), rungs, rungs[1:])
