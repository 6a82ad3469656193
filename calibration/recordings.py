"""A model's replies kept with all that is needed to score them again, and the scores they got."""

from collections.abc import Iterator
from pathlib import Path

from django.db.models import QuerySet
from pydantic import BaseModel, ValidationError

from calibration.running import Run
from grading.facts import Answer
from grading.judge import LLM
from grading.llm_judge.reading import AXES, TAGS
from grading.scoring import Scores
from grading.stored import facts_of, scores_of
from llm.models import CallRecord
from trainer.files import ContentError
from trainer.ladders import TagSpec
from trainer.models import Grade
from trainer.modes import Mode
from trainer.rubric import Rubric


class Recording(BaseModel):
    name: str
    rubric: Rubric
    tags: tuple[TagSpec, ...]
    mode: Mode
    hint: bool
    answer: Answer  # as the model saw it: replies cite its sentences by number
    axes_reply: str
    tags_reply: str | None
    scores: Scores


def write_recordings(run: Run, path: Path) -> None:
    """One line of JSON for each answer that a model graded."""
    lines = (each.model_dump_json(exclude_defaults=True) + "\n" for each in _recordings_of(run))
    path.write_text("".join(lines), encoding="utf-8")


def read_recordings(path: Path) -> Iterator[Recording]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if line.strip():
                    yield Recording.model_validate_json(line)
            except ValidationError as error:
                first = error.errors()[0]
                reason = ": ".join([*map(str, first["loc"]), first["msg"]])
                raise ContentError(f"{path}: line {number} is not a recording: {reason}") from None


def judged_grades() -> QuerySet[Grade]:
    """The grades that an LLM gave, current or not. Staff's overrides rest on no reply."""
    judged = Grade.objects.filter(judge=LLM).exclude(source=Grade.Source.OVERRIDDEN)
    return judged.select_related("attempt__exercise__version").order_by("pk")


def stored_recording(grade: Grade) -> Recording | None:
    """None if the grade reused stored facts, or its call records have expired."""
    attempt = grade.attempt
    calls = _accepted(f"attempt:{attempt.pk}")
    # Each of an attempt's grades has the calls made since the one before.
    if earlier := attempt.grades.filter(pk__lt=grade.pk).order_by("pk").last():
        calls = calls.filter(created_at__gt=earlier.created_at)
    axes = calls.filter(purpose=AXES, created_at__lte=grade.created_at).last()
    if axes is None:
        return None
    # The second call, if there was one, is the next on record.
    following = calls.filter(pk__gt=axes.pk, purpose__in=(AXES, TAGS)).first()
    tagged = following and following.purpose == TAGS and grade.tags is not None
    return Recording(
        name=f"attempt {attempt.pk}, grade {grade.pk}",
        rubric=attempt.exercise.version.spec,
        tags=tuple(attempt.exercise.tags),
        mode=Mode(attempt.mode),
        hint=attempt.hinted,
        answer=facts_of(grade).answer,
        axes_reply=axes.reply,
        tags_reply=following.reply if following and tagged else None,
        scores=scores_of(grade),
    )


def _recordings_of(run: Run) -> Iterator[Recording]:
    for outcome in run.outcomes:
        sample, replies = outcome.sample, _accepted(outcome.subject)
        by_purpose = dict(replies.values_list("purpose", "reply"))
        if outcome.graded and AXES in by_purpose:
            yield Recording(
                name=sample.name,
                rubric=sample.rubric,
                tags=sample.tags,
                mode=sample.mode,
                hint=False,
                answer=outcome.graded.facts.answer,
                axes_reply=by_purpose[AXES],
                tags_reply=by_purpose.get(TAGS),
                scores=outcome.graded.scores,
            )


def _accepted(subject: str) -> QuerySet[CallRecord]:
    return CallRecord.objects.filter(subject=subject, error="").defer("request").order_by("pk")
