"""Reading and writing snippet and tag files."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path, PurePath
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from trainer import plain_yaml
from trainer.fields import Content
from trainer.ladders import TagSpec
from trainer.rubric import SnippetSpec

MAX_FILE_BYTES = 1_000_000
SUFFIXES = (".yaml", ".yml")

_PLAINER = {
    "model_type": "expected keys with values",
    "too_short": "needs at least one entry",
    "tuple_type": "expected a list",
}

Model = TypeVar("Model", bound=BaseModel)


class ContentError(Exception):
    """Content was refused. Each problem names its file and field."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class FileState(StrEnum):
    """A file's optional `state` key."""

    PUBLISHED = "published"
    DRAFT = "draft"
    RETIRED = "retired"
    IN_PROGRESS = "in-progress"  # unpublished edits to something that exists


@dataclass(frozen=True)
class ContentFile:
    name: str
    spec: SnippetSpec | TagSpec
    state: FileState


def is_content_file(inside: PurePath) -> bool:
    """By its path inside a folder or zip. What is hidden belongs to tools, whatever it ends in."""
    hidden = any(part.startswith(".") for part in inside.parts)
    return inside.suffix.lower() in SUFFIXES and not hidden


def find_files(paths: Iterable[Path]) -> list[Path]:
    """The named files, and the YAML files below the named folders, each once."""
    found: list[Path] = []
    for path in paths:
        if not path.exists():
            raise ContentError(f"{path}: no such file or folder")
        if not (files := files_below(path) if path.is_dir() else [path]):
            raise ContentError(f"{path}: the folder holds no .yaml or .yml file")
        found += files
    return list({path.resolve(): path for path in found}.values())


def files_below(folder: Path) -> list[Path]:
    named = (path for path in folder.rglob("*") if is_content_file(path.relative_to(folder)))
    return sorted(path for path in named if not path.is_dir())


def read_bytes(path: Path) -> bytes:
    """A file's bytes, or enough of them to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror}") from None


def load_yaml(name: str, raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_FILE_BYTES:
        raise ContentError(f"{name}: the file is larger than the limit of 1 MB")
    try:
        data = plain_yaml.load(raw)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        reason = ", ".join(filter(None, [error.context, error.problem]))
        raise ContentError(f"{name}: line {line}: {reason}{_quoted_line(raw, line)}") from None
    except yaml.reader.ReaderError as error:
        raise ContentError(
            f"{name}: byte {error.position}: {error.reason}; save the file as UTF-8"
        ) from None
    if not isinstance(data, dict):
        raise ContentError(f"{name}: expected keys such as `slug:` at the top of the file")
    return data


def parse(model: type[Model], name: str, data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = field_problems(model, error)
        raise ContentError(*(": ".join(filter(None, (name, *p))) for p in problems)) from None


def field_problems(model: type[BaseModel], error: ValidationError) -> list[tuple[str, str]]:
    """Each problem's path, such as `depth[2].kind`, and what is wrong there."""
    # A list whose entries all failed is also reported as too short, which only misleads.
    details = error.errors()
    causes = [d for d in details if d["type"] != "too_short"] or details
    return [_describe(model, detail) for detail in causes]


def parse_file(name: str, raw: bytes) -> ContentFile:
    """A snippet or, where the file has ladders in place of code, a tag."""
    data = load_yaml(name, raw)
    data.pop("answers", None)  # labelled answers, which only `evaluate` reads
    state = str(data.pop("state", None) or FileState.PUBLISHED).lower()
    is_tag = "code" not in data and data.keys() & {"normal", "hardcore"}
    spec = parse(TagSpec, name, data) if is_tag else parse(SnippetSpec, name, data)
    allowed = [FileState.PUBLISHED, FileState.IN_PROGRESS] if is_tag else list(FileState)
    if state not in allowed:
        raise ContentError(f"{name}: state: {state!r} is not one of {', '.join(allowed)}")
    return ContentFile(name, spec, FileState(state))


def dump(content: Content, state: FileState = FileState.PUBLISHED) -> str:
    marked = {} if state is FileState.PUBLISHED else {"state": state.value}
    return plain_yaml.dump(marked | content.as_data())


def _describe(model: type[BaseModel], detail: ErrorDetails) -> tuple[str, str]:
    path = "".join(f"[{p + 1}]" if isinstance(p, int) else f".{p}" for p in detail["loc"])
    message = _PLAINER.get(detail["type"], detail["msg"].removeprefix("Value error, "))
    if detail["type"] == "extra_forbidden":
        *outer, key = detail["loc"]
        near = difflib.get_close_matches(str(key).lower(), _model_at(model, outer).model_fields, 1)
        message = f"unknown key; did you mean {near[0]!r}?" if near else "unknown key"
    return path.removeprefix("."), message


def _model_at(model: type[BaseModel], path: Iterable[str | int]) -> type[BaseModel]:
    for step in path:
        if field := model.model_fields.get(str(step)):
            model = next(_models_in(field.annotation), model)
    return model


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _quoted_line(raw: bytes, number: int) -> str:
    """The start of a line, with tabs and no-break spaces made visible."""
    line = b"".join(raw.splitlines()[number - 1 : number]).decode(errors="replace")
    return f", in {line[:60]!r}" if line else ""
