"""Labelled answers: what a careful reader found in each, for measuring and fitting a judge.

A file is either a whole snippet with an `answers` key, or `snippet: <slug>` with `answers`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from calibration.sources import DATA, SnippetOrSlug, read_yaml
from grading.facts import Clarity
from trainer.fields import Content, Name, Text
from trainer.files import ContentError, dump, find_files, parse
from trainer.modes import Mode
from trainer.rubric import Rubric

Part = Literal["train", "test"]

UNKNOWN = "unknown"
# Keyword lists, pasted code and answers about something else: these should earn nothing.
WORTHLESS_KINDS = ("salad", "pasted", "offtopic")


class LabelledAnswer(Content):
    id: str = ""
    lang: str = UNKNOWN
    kind: str = UNKNOWN
    mode: Mode = Mode.NORMAL
    text: Annotated[str, StringConstraints(strip_whitespace=True)]
    covered: tuple[Name, ...] = ()  # ids of the key points conveyed
    depth: tuple[Name, ...] = ()  # ids of the depth items conveyed
    errors: tuple[Text, ...] = ()  # the false statements, quoted verbatim
    clarity: Clarity | None = None
    bug: bool = False  # it spots the planted bug
    manipulation: bool = False  # it has text aimed at the grader

    @property
    def conveyed(self) -> frozenset[str]:
        return frozenset(self.covered + self.depth)


@dataclass(frozen=True)
class Case:
    """One labelled answer with the rubric that it was labelled against."""

    name: str  # such as "debounce/a3"
    rubric: Rubric
    answer: LabelledAnswer


class _LabelledFile(Content):
    snippet: SnippetOrSlug
    answers: tuple[LabelledAnswer, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _check_labels(self) -> Self:
        problems = [
            f"answers[{answer.id or position}].{problem}"
            for position, answer in enumerate(self.answers, 1)
            for problem in _label_problems(self.snippet, answer)
        ]
        if problems:
            raise ValueError("; ".join(problems))
        return self


class _WholeFile(Rubric):
    answers: tuple[LabelledAnswer, ...]


def load_cases(paths: Iterable[Path]) -> list[Case]:
    """The answers in these files and folders. A `ContentError` names every faulty file."""
    cases: list[Case] = []
    problems: list[str] = []
    for path in find_files(paths):
        try:
            cases += _load_file(path)
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(*problems)
    return cases


def bundled_folder(part: Part) -> Path:
    return DATA / "labelled" / part


def bundled_cases(part: Part) -> list[Case]:
    """Nothing may be fitted or chosen on the test part."""
    return load_cases([bundled_folder(part)])


def dump_labelled(rubric: Rubric, answers: Iterable[LabelledAnswer]) -> str:
    """A file that carries its own rubric, so that later edits to the snippet cannot stale it."""
    return dump(_WholeFile(**rubric.as_data(), answers=tuple(answers)))


def _load_file(path: Path) -> list[Case]:
    file = parse(_LabelledFile, str(path), _with_snippet_key(read_yaml(path)))
    prefix = file.snippet.slug or path.stem
    return [
        Case(f"{prefix}/{answer.id or position}", file.snippet, answer)
        for position, answer in enumerate(file.answers, 1)
    ]


def _with_snippet_key(data: dict[str, Any]) -> dict[str, Any]:
    if "snippet" in data:
        return data
    answers = data.pop("answers", None)
    return {"snippet": data, "answers": answers}


def _label_problems(rubric: Rubric, answer: LabelledAnswer) -> Iterator[str]:
    for field, label, ids, items in (
        ("covered", "key point", answer.covered, rubric.key_points),
        ("depth", "depth item", answer.depth, rubric.depth),
    ):
        for unknown in sorted(set(ids) - {item.id for item in items}):
            yield f"{field}: the snippet has no {label} called {unknown!r}"
