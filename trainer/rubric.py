"""A snippet and its rubric: the file format, and the frozen value that a judge is given."""

from collections import Counter
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from trainer.difficulty import Marks
from trainer.fields import Code, Content, Name, OptionalText, Phrasing, Slug, TagName, Text, Title
from trainer.languages import canonical_language
from trainer.modes import DepthKind, Mode

MAX_ITEMS = 50

Lines = tuple[int, int]
Tags = Annotated[tuple[TagName, ...], AfterValidator(lambda tags: tuple(dict.fromkeys(tags)))]
Phrasings = Annotated[tuple[Phrasing, ...], Field(max_length=MAX_ITEMS)]


class Item(Content):
    """One claim about the code that an explanation can convey."""

    id: Name
    text: Text
    also: Phrasings = ()
    opposites: Phrasings = ()
    lines: Lines | None = None
    tags: Tags = ()


class DepthItem(Item):
    kind: DepthKind


class Misconception(Content):
    id: Name
    text: Text
    correction: Text


class BugKind(StrEnum):
    OBVIOUS = "obvious"
    SUBTLE = "subtle"


class Bug(Content):
    kind: BugKind
    text: Text
    also: Phrasings = ()
    lines: Lines | None = None


class References(Content):
    normal: OptionalText = ""
    hardcore: OptionalText = ""

    def of(self, mode: Mode) -> str:
        return self.normal if mode is Mode.NORMAL else self.hardcore


class Rubric(Content):
    """All that grading needs. Only `language`, `code` and `key_points` are required."""

    slug: Name | None = None
    title: Title | None = None
    language: Annotated[str, AfterValidator(canonical_language)]
    tags: Tags = ()
    difficulty: Marks | None = None
    code: Code
    hint: OptionalText = ""
    key_points: tuple[Item, ...] = Field(min_length=1, max_length=MAX_ITEMS)
    depth: tuple[DepthItem, ...] = Field((), max_length=MAX_ITEMS)
    misconceptions: tuple[Misconception, ...] = Field((), max_length=MAX_ITEMS)
    reference: References = References()
    bug: Bug | None = None

    @property
    def items(self) -> tuple[Item, ...]:
        """Key points, then depth items. An item's position is its place here, from 1."""
        return self.key_points + self.depth

    @property
    def line_count(self) -> int:
        return self.code.count("\n")

    def items_of(self, tag: str, mode: Mode) -> tuple[Item, ...]:
        """The items that a tag's score rests on: its own, of the kinds that the mode expects."""
        expected = self.key_points + tuple(d for d in self.depth if d.kind in mode.expected_kinds)
        return tuple(item for item in expected if tag in (item.tags or self.tags))

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if problems := self._duplicate_ids() + self._bad_lines() + self._stray_tags():
            raise ValueError("; ".join(problems))
        return self

    def _duplicate_ids(self) -> list[str]:
        groups = {"key_points and depth": self.items, "misconceptions": self.misconceptions}
        return [
            f"{field}: the id {name!r} is used {count} times"
            for field, entries in groups.items()
            for name, count in Counter(entry.id for entry in entries).items()  # type: ignore[attr-defined]
            if count > 1
        ]

    def _bad_lines(self) -> list[str]:
        ranges = [(self._path(item), item.lines) for item in self.items]
        ranges += [("bug", self.bug.lines)] if self.bug else []
        return [
            f"{path}.lines: {list(lines)} is not a range within lines 1-{self.line_count}"
            for path, lines in ranges
            if lines and not 1 <= lines[0] <= lines[1] <= self.line_count
        ]

    def _stray_tags(self) -> list[str]:
        return [
            f"{self._path(item)}.tags: {tag!r} is not among the snippet's tags"
            for item in self.items
            for tag in item.tags
            if self.tags and tag not in self.tags
        ]

    @staticmethod
    def _path(item: Item) -> str:
        return f"{'depth' if isinstance(item, DepthItem) else 'key_points'}[{item.id}]"


class SnippetSpec(Rubric):
    """A rubric that is complete enough to be stored and practised."""

    slug: Slug
    title: Title
    difficulty: Marks
