"""Gathering a second opinion. It is written to its own row, never to a grade or a rubric."""

from functools import partial

from django.db.models import QuerySet

from appeals.models import Case, Opinion
from appeals.opinion import (
    Criterion,
    CriterionReply,
    Finding,
    SecondOpinion,
    SummaryReply,
    criteria,
    summary_prompt,
)
from appeals.verdicts import verdicts
from grading.stored import facts_of, task_of
from jobs.leases import claim
from llm.callers import Caller
from llm.client import ask
from llm.errors import LlmError
from llm.profiles import Profile
from llm.waiting import in_parallel


def queued_opinions() -> QuerySet[Opinion]:
    return Opinion.objects.filter(status=Opinion.Status.QUEUED)


def gather_opinion(opinion_id: int) -> None:
    with claim(queued_opinions(), opinion_id) as lease:
        if lease is None:
            return
        try:
            opinion = _second_opinion(Case.objects.get(opinion=opinion_id))
        except LlmError as error:
            lease.update(status=Opinion.Status.FAILED, error=str(error))
        else:
            lease.update(status=Opinion.Status.DONE, content=opinion.model_dump(mode="json"))


def _second_opinion(case: Case) -> SecondOpinion:
    facts = facts_of(case.grade)
    task = task_of(case.attempt, facts)
    is_audit = case.kind == Case.Kind.AUDIT
    caller = Caller(case.attempt.learner_id, f"case:{case.pk}", at_staff_request=is_audit)

    def examine(criterion: Criterion) -> tuple[str, list[Finding]]:
        prompt, check = criterion.prompt(task), partial(criterion.problems, task=task)
        reply = ask(Profile.DEEP, "opinion", prompt, CriterionReply, caller, check, reuse=True)
        return criterion.name, reply.findings

    findings = dict(in_parallel(examine, criteria(task, case.attempt.exercise.tags)))
    first = "\n".join(f"{', '.join(subject)}: {v}" for subject, v in verdicts(facts).items())
    prompt = summary_prompt(findings, first, case.reason)
    reply = ask(Profile.DEEP, "opinion summary", prompt, SummaryReply, caller, reuse=True)
    return SecondOpinion(findings=findings, summary=reply.summary)
