"""Histories stored in bulk, and a deep model that answers from the request."""

import json
import re
from datetime import timedelta

from django.utils import timezone

from analytics.analyses import request_analysis
from analytics.report.running import run_analysis
from grading.judge import Task
from grading.pipeline import first_call, read_answer, with_tags
from grading.stored import judged_grade
from ledger.models import Entry, Sighting
from tests.support.content import EVERYTHING
from tests.support.judges import ScriptedJudge, saying
from tests.support.people import start
from trainer.models import Attempt, Grade
from trainer.modes import Mode

NO_EDGE_CASE = saying(*(item for item in EVERYTHING if item != "empty"))
COMPLETE = saying(*EVERYTHING)


def history(learner, times, answer=NO_EDGE_CASE, slug="largest", mode=Mode.NORMAL, **fields):
    """Graded attempts, each in a review round of its own."""
    exercise, judge = start(learner, slug, mode), ScriptedJudge()
    rubric, done = exercise.version.spec, Attempt.objects.count()
    task = Task(rubric, read_answer(answer, rubric), mode)
    facts = with_tags(judge, task, first_call(judge, task), exercise.tags)
    attempts = Attempt.objects.bulk_create(
        Attempt(
            exercise=exercise,
            learner=learner,
            mode=mode,
            snippet_id=exercise.version.snippet_id,
            submission_key=str(number),
            answer=answer,
            submitted_at=timezone.now() - timedelta(hours=1),
            status="graded",
            round=done + number,
            **fields,
        )
        for number in range(times)
    )
    Grade.objects.bulk_create(judged_grade(attempt, judge, facts, 0) for attempt in attempts)
    return attempts


def analyse(learner, mode=Mode.NORMAL):
    analysis = request_analysis(learner, mode)
    run_analysis(analysis.pk)
    analysis.refresh_from_db()
    return analysis


def ledger_rows():
    return list(Entry.objects.order_by("pk").values()), list(
        Sighting.objects.order_by("pk").values()
    )


def attempt_ids(request):
    return [int(re.match(r"id: (\d+)", facts)[1]) for facts in request.blocks("attempt")]


def pattern(request, title="Stops before the edge cases", **changes):
    """An error that every attempt in an observe request shows."""
    evidence = [
        {"attempt": attempt, "quote": answer[:12]}
        for attempt, answer in zip(attempt_ids(request), request.blocks("answer"), strict=True)
    ]
    found = {"reasoning": "", "type": "error", "area": "depth:edge_case", "title": title}
    return found | {"advice": "Try an empty input.", "evidence": evidence} | changes


def matches(request, name=None):
    seen = json.loads(request.block("observations"))
    return {
        "matches": [
            {"observation": o["observation"], "reasoning": "", "id": name or o["title"]}
            for o in seen
        ]
    }


def words(request, text="The model's words."):
    reply = {"overallLevel": {"verdict": text, "forecast": text}}
    for name, block in json.loads(request.block("report")).items():
        notes = [{"id": item["id"], "text": text} for item in block.get("items", [])]
        reply.setdefault(name, {"comment": text, "notes": notes})
    return reply


def deep_model(request):
    if request.schema_name == "ObserveReply":
        return {"patterns": [pattern(request)]}
    return matches(request) if request.schema_name == "ReconcileReply" else words(request)


def calls(provider):
    return [len(provider.named(f"{name}Reply")) for name in ("Observe", "Reconcile", "Report")]
