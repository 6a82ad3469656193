"""Grade requests, as the `grade` command takes them."""

import json
import logging
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from grading.cleaning import AnswerTooLongError, accept
from grading.judge import JudgeError
from grading.judges import get_judge
from grading.pipeline import grade
from grading.results import result
from trainer.files import MAX_FILE_BYTES, ContentError, parse
from trainer.library import current_tags
from trainer.models import Snippet
from trainer.modes import Mode
from trainer.rubric import Rubric

logger = logging.getLogger(__name__)


class GradeRequest(BaseModel):
    model_config = ConfigDict(frozen=True)

    snippet: Annotated[Any, Field(description="A slug, or an object in the file format.")]
    answer: str
    mode: Mode
    hint: bool


def answer_line(line: bytes, mode: Mode, hint: bool) -> dict[str, Any]:
    """The result for one line of JSON. `mode` and `hint` stand in where it gives none."""
    if len(line) > MAX_FILE_BYTES:
        return _failed("The request is larger than the limit of 1 MB.")
    try:
        data = json.loads(line)
        if not isinstance(data, dict):
            return _failed('A request is an object such as {"snippet": "...", "answer": "..."}.')
        return fulfil(parse(GradeRequest, "request", {"mode": mode, "hint": hint, **data}))
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        return _failed(f"The line is not JSON: {error}")
    except ContentError as error:
        return _failed(error)
    except Exception as error:  # one request's fault must not cost the rest their results
        logger.exception("A request was not graded")
        return _failed(f"Grading failed unexpectedly: {type(error).__name__}")


def fulfil(request: GradeRequest) -> dict[str, Any]:
    try:
        rubric, answer, judge = _rubric(request.snippet), accept(request.answer), get_judge()
        judge.prepare()
        graded = grade(judge, rubric, answer, request.mode, current_tags(rubric.tags), request.hint)
    except (ContentError, AnswerTooLongError, JudgeError) as error:
        return _failed(error)
    return result(
        rubric,
        graded.facts,
        graded.scores,
        judge=judge.name,
        model=judge.model,
        seconds=graded.seconds,
    )


def _rubric(snippet: object) -> Rubric:
    if isinstance(snippet, dict):
        return parse(Rubric, "snippet", {k: v for k, v in snippet.items() if k != "answers"})
    if not isinstance(snippet, str):
        raise ContentError("snippet: expected a slug, or an object in the snippet file format")
    stored = Snippet.objects.select_related("current").filter(slug=snippet.lower()).first()
    if stored is None or stored.current is None:
        raise ContentError(f"There is no snippet called {snippet!r}.")
    return stored.current.spec


def _failed(reason: object) -> dict[str, Any]:
    return {"status": "failed", "error": str(reason)}
