"""What changed between two versions of a snippet or tag, field by field and word by word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal

Mark = Literal["same", "removed", "added"]

_LISTED_ON_ONE_LINE = {"tags": ", ", "lines": "–"}


@dataclass(frozen=True)
class Change:
    field: str
    pieces: tuple[tuple[Mark, str], ...]


def differences(before: dict[str, Any], after: dict[str, Any]) -> list[Change]:
    old, new = dict(_fields(before)), dict(_fields(after))
    return [
        Change(field, tuple(_pieces(old.get(field, ""), new.get(field, ""), field == "code")))
        for field in new | old
        if old.get(field) != new.get(field)
    ]


def _fields(data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Entries go by id or name, so that moving one is a single change of order."""
    for key, value in data.items():
        path = prefix + key.replace("_", " ")
        if isinstance(value, dict):
            yield from _fields(value, f"{path} › ")
        elif not isinstance(value, list):
            yield path, str(value)
        elif value and isinstance(value[0], dict):
            label = "id" if "id" in value[0] else "name"
            yield f"{path}, in order", ", ".join(entry[label] for entry in value)
            for entry in value:
                rest = {name: part for name, part in entry.items() if name != label}
                yield from _fields(rest, f"{path} › {entry[label]} › ")
        else:
            yield path, _LISTED_ON_ONE_LINE.get(key, "\n").join(map(str, value))


def _pieces(old: str, new: str, by_line: bool) -> Iterator[tuple[Mark, str]]:
    unit = r"[^\n]*\n|[^\n]+" if by_line else r"\w+\s*|\W\s*"
    first, second = re.findall(unit, old), re.findall(unit, new)
    for action, i, j, k, m in SequenceMatcher(None, first, second).get_opcodes():
        if action == "equal":
            yield "same", "".join(first[i:j])
            continue
        if i < j:
            yield "removed", "".join(first[i:j])
        if k < m:
            yield "added", "".join(second[k:m])
