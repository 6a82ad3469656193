"""A rubric as a flat list of statements, each of which its author holds to be true or false."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from trainer.rubric import Rubric

_FALSE_PARTS = {("key_points", "opposites"), ("depth", "opposites"), ("misconceptions", "text")}


@dataclass(frozen=True)
class Statement:
    group: str  # key_points, depth, misconceptions or bug
    entry: str  # the id of the item or misconception
    part: str  # text, also, opposites or correction
    index: int | None  # its place, where the part is a list
    text: str

    @property
    def true(self) -> bool:
        """The key: what the author says of it."""
        return (self.group, self.part) not in _FALSE_PARTS

    @property
    def earns(self) -> bool:
        """Whether a learner gets credit for saying it."""
        return self.true and self.group != "misconceptions"

    @property
    def field(self) -> str:
        entry = f"[{self.entry}]" if self.entry else ""
        place = "" if self.index is None else f"[{self.index + 1}]"
        return f"{self.group}{entry}.{self.part}{place}"


def statements(rubric: Rubric) -> list[Statement]:
    found: list[Statement] = []
    for group, items in (("key_points", rubric.key_points), ("depth", rubric.depth)):
        for item in items:
            found += _of(group, item.id, text=item.text, also=item.also, opposites=item.opposites)
    for wrong in rubric.misconceptions:
        found += _of("misconceptions", wrong.id, text=wrong.text, correction=wrong.correction)
    if rubric.bug:
        found += _of("bug", "", text=rubric.bug.text, also=rubric.bug.also)
    return found


def _of(group: str, entry: str, **parts: str | tuple[str, ...]) -> Iterator[Statement]:
    for part, value in parts.items():
        if isinstance(value, str):
            yield Statement(group, entry, part, None, value)
        else:
            yield from (Statement(group, entry, part, n, text) for n, text in enumerate(value))


def rewritten(data: dict[str, Any], texts: Mapping[Statement, str]) -> dict[str, Any]:
    """A rubric's data with new wording in the statements' places, and so under the same keys."""
    data = deepcopy(data)
    for old, text in texts.items():
        group = data[old.group]
        entry = next(e for e in group if e["id"] == old.entry) if old.entry else group
        if old.index is None:
            entry[old.part] = text
        else:
            entry[old.part][old.index] = text
    return data
