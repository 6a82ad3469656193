"""A hash of everything that the judge sends, apart from the snippet and the answer."""

import json
from functools import cache

from grading.facts import AxesFacts, Clarity
from grading.judge import Task
from grading.llm_judge.prompting import axes_prompt, tags_prompt
from grading.llm_judge.schemas import AxesReply, TagsReply
from grading.pipeline import read_answer
from llm.requests import first_request
from prompts import digest
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric

_ITEM = {"text": "a", "also": ["b"], "lines": [1, 1]}
_RUBRIC = {
    "language": "python",
    "code": "pass",
    "key_points": [{"id": "point", **_ITEM}],
    "depth": [{"id": "depth", "kind": "pattern", **_ITEM}],
    "misconceptions": [{"id": "wrong", "text": "c", "correction": "d"}],
    "bug": {"kind": "subtle", **_ITEM},
}
_LADDER = [{"name": n, "score": n, "description": "e", "good": "f", "bad": "g"} for n in (0, 100)]
_TAG = {"slug": "tag", "name": "h", "description": "i", "normal": _LADDER, "hardcore": _LADDER}


@cache
def prompt_digest(mode: Mode) -> str:
    """Hashes both requests for a token answer, so a change to layout or schema shows as well."""
    rubric = Rubric.model_validate(_RUBRIC)
    task = Task(rubric, read_answer("It passes.", rubric), mode)
    axes = AxesFacts(key_points=(), clarity=Clarity.GOOD)
    requests = (
        first_request(axes_prompt(task), AxesReply),
        first_request(tags_prompt(task, axes, [TagSpec.model_validate(_TAG)]), TagsReply),
    )
    return digest(json.dumps(requests))
