"""The judge that asks a language model."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from grading.facts import AxesFacts, TagFact
from grading.judge import LLM, JudgeError, Task
from grading.llm_judge.checks import axes_problems, tags_problems
from grading.llm_judge.fingerprint import prompt_digest
from grading.llm_judge.prompting import axes_prompt, tags_prompt
from grading.llm_judge.reading import AXES, TAGS, axes_facts, tag_facts
from grading.llm_judge.schemas import AxesReply, TagsReply
from llm import caps
from llm.callers import NOBODY, Caller
from llm.client import ask, warm_up
from llm.errors import LlmError
from llm.profiles import Profile, Target, resolve
from prompts import digest
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric


class LlmJudge:
    """Holds no state: the two calls of a grading may come from different processes."""

    name = LLM

    def __init__(self, caller: Caller = NOBODY) -> None:
        self._caller = caller

    @property
    def model(self) -> str:
        return _target().model

    def fingerprint(self, mode: Mode) -> str:
        target = _target()
        return digest(target.base_url, json.dumps(target.parameters()), prompt_digest(mode))

    def prepare(self) -> None:
        warm_up()

    def warm(self, rubric: Rubric) -> None:
        warm_up()

    def judge_axes(self, task: Task) -> AxesFacts:
        prompt, check = axes_prompt(task), partial(axes_problems, task=task)
        second_call = TAGS if task.rubric.tags else ""
        axes = None
        try:
            with _as_judge_error():
                reply = ask(
                    Profile.FAST, AXES, prompt, AxesReply, self._caller, check, reserve=second_call
                )
            axes = axes_facts(reply, task)
        finally:
            if second_call and not (axes and axes.conveyed):
                caps.release(self._caller, second_call)
        return axes

    def judge_tags(
        self, task: Task, axes: AxesFacts, tags: Sequence[TagSpec]
    ) -> tuple[TagFact, ...]:
        prompt = tags_prompt(task, axes, tags)
        check = partial(tags_problems, task=task, axes=axes, tags=tags)
        with _as_judge_error():
            return tag_facts(ask(Profile.FAST, TAGS, prompt, TagsReply, self._caller, check), tags)


def _target() -> Target:
    with _as_judge_error():
        return resolve(Profile.FAST)


@contextmanager
def _as_judge_error() -> Iterator[None]:
    try:
        yield
    except LlmError as error:
        raise JudgeError(str(error)) from error
