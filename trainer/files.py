"""Reading and writing snippet and tag files."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path, PurePath
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from trainer.fields import Content
from trainer.ladders import TagSpec
from trainer.rubric import SnippetSpec

MAX_FILE_BYTES = 1_000_000
MAX_VALUES = 100_000
MAX_NESTING = 20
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


class _Loader(yaml.CSafeLoader):
    """Leaves scalars as text, so that `id: no` and `text: 1.10` mean what they say."""

    yaml_implicit_resolvers = {
        first: [entry for entry in resolvers if entry[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only the quoted style carries YAML's other line breaks through unchanged.
        style = '"' if set(data) & set("\x85\u2028\u2029") else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def is_content_file(path: PurePath) -> bool:
    """Hidden files are editors' and operating systems' own, whatever they end in."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")


def find_files(paths: Iterable[Path]) -> list[Path]:
    """The named files, and the YAML files below the named folders."""
    found: list[Path] = []
    for path in paths:
        if not path.exists():
            raise ContentError(f"{path}: no such file or folder")
        inside = [p for p in sorted(path.rglob("*")) if is_content_file(p)]
        if path.is_dir() and not inside:
            raise ContentError(f"{path}: the folder holds no .yaml or .yml file")
        found += inside if path.is_dir() else [path]
    return list(dict.fromkeys(found))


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
        _check_shape(raw)
        data = yaml.load(raw, Loader=_Loader)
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


def parse_content(name: str, raw: bytes) -> SnippetSpec | TagSpec:
    return parse_file(name, raw).spec


def dump(content: Content, state: FileState = FileState.PUBLISHED) -> str:
    marked = {} if state is FileState.PUBLISHED else {"state": state.value}
    return yaml.dump(
        marked | content.as_data(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )


def _describe(model: type[BaseModel], detail: ErrorDetails) -> tuple[str, str]:
    path = "".join(f"[{p + 1}]" if isinstance(p, int) else f".{p}" for p in detail["loc"])
    message = _PLAINER.get(detail["type"], detail["msg"].removeprefix("Value error, "))
    if detail["type"] == "extra_forbidden":
        near = difflib.get_close_matches(path[1:].lower(), model.model_fields, n=1)
        message = f"unknown key; did you mean {near[0]!r}?" if near else "unknown key"
    return path.removeprefix("."), message


def _quoted_line(raw: bytes, number: int) -> str:
    """The start of a line, with tabs and no-break spaces made visible."""
    line = b"".join(raw.splitlines()[number - 1 : number]).decode(errors="replace")
    return f", in {line[:60]!r}" if line else ""


@dataclass
class _Collection:
    anchor: str | None
    values_before: int
    is_mapping: bool
    children: int = 0
    keys: set[str] = field(default_factory=set)


def _check_shape(raw: bytes) -> None:
    """Refuse runaway aliases, deep nesting and repeated keys before anything is built."""
    values = 0
    sizes: dict[str | None, int] = {}
    stack = [_Collection(None, 0, is_mapping=False)]
    for event in yaml.parse(raw, Loader=_Loader):
        problem = None
        if isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            sizes[closed.anchor] = values - closed.values_before
        if not isinstance(event, yaml.NodeEvent):
            continue
        parent = stack[-1]
        parent.children += 1
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(_Collection(event.anchor, values, type(event) is yaml.MappingStartEvent))
            sizes[event.anchor] = MAX_VALUES  # until it closes, an alias to it is endless
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 100
            if parent.is_mapping and parent.children % 2:
                if event.value in parent.keys:
                    problem = f"the key {event.value!r} appears twice"
                parent.keys.add(event.value)
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if values > MAX_VALUES:
            problem = f"with its aliases expanded, the file holds over {MAX_VALUES:,} values"
        elif len(stack) > MAX_NESTING:
            problem = f"values are nested over {MAX_NESTING} deep"
        if problem:
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
