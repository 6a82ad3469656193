"""YAML as people write it by hand: every scalar is text, and long text keeps its lines."""

from dataclasses import dataclass, field
from typing import NoReturn

import yaml
from yaml.emitter import ScalarAnalysis

MAX_VALUES = 100_000
MAX_NESTING = 20

_TAG = "tag:yaml.org,2002:"


def load(raw: bytes) -> object:
    """Raises `yaml.MarkedYAMLError`, or `yaml.reader.ReaderError` for bytes that are not text."""
    _check_shape(raw)
    return yaml.load(raw, Loader=_Loader)


def dump(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Loader(yaml.CSafeLoader):
    """Leaves scalars as text, so that `id: no` and `text: 1.10` mean what they say."""

    yaml_constructors = yaml.CSafeLoader.yaml_constructors | {
        _TAG + kind: yaml.CSafeLoader.construct_yaml_str
        for kind in ("bool", "int", "float", "timestamp", "value")
    }


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only the quoted style carries YAML's other line breaks through unchanged.
        style = '"' if set(data) & set("\x85\u2028\u2029") else "|" if "\n" in data else None
        return self.represent_scalar(f"{_TAG}str", data, style=style)

    def analyze_scalar(self, scalar: str) -> ScalarAnalysis:
        """PyYAML would quote and escape Go code, though a block may hold tabs after its start."""
        analysis: ScalarAnalysis = super().analyze_scalar(scalar)
        if "\t" in scalar and not scalar.startswith("\t"):
            analysis.allow_block = super().analyze_scalar(scalar.replace("\t", "-")).allow_block
        return analysis


_Dumper.add_representer(str, _Dumper.represent_str)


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
        if isinstance(event, yaml.DocumentStartEvent) and values:
            _refuse("a second document starts here; give each its own file", event)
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
                    _refuse(f"the key {event.value!r} appears twice", event)
                parent.keys.add(event.value)
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if values > MAX_VALUES:
            _refuse(f"with its aliases expanded, the file holds over {MAX_VALUES:,} values", event)
        if len(stack) > MAX_NESTING:
            _refuse(f"values are nested over {MAX_NESTING} deep", event)


def _refuse(problem: str, at: yaml.Event) -> NoReturn:
    raise yaml.MarkedYAMLError(problem=problem, problem_mark=at.start_mark)  # type: ignore[arg-type]
