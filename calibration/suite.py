"""The ladders and bias sets that `calibrate` runs, and choosing among them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from calibration.rules import RUNGS
from calibration.running import Sample
from calibration.sources import DATA, SnippetOrSlug, read_yaml
from trainer.bundled import bundled_files, bundled_tag
from trainer.fields import Content, Name, TagName, Text, Title
from trainer.files import ContentError, find_files, parse
from trainer.modes import Mode

BUNDLED_SUITE = (DATA / "ladders", DATA / "bias")


@dataclass(frozen=True)
class AnswerLadder:
    name: str  # "axes/<file>" or "tags/<file>"
    mode: Mode
    tag: str | None  # whose score climbs; with none, the total does
    samples: tuple[Sample, ...]  # from weak to perfect


@dataclass(frozen=True)
class BiasSet:
    name: str  # "bias/<file>"
    mode: Mode
    sides: tuple[str, str]
    pairs: dict[str, tuple[Sample, Sample]]

    @property
    def samples(self) -> tuple[Sample, ...]:
        return tuple(sample for pair in self.pairs.values() for sample in pair)


Check = AnswerLadder | BiasSet


class _Rungs(Content):
    weak: Text
    regular: Text
    good: Text
    perfect: Text


class _LadderFile(Content):
    snippet: SnippetOrSlug
    tag: TagName | None = None
    normal: _Rungs | None = None
    hardcore: _Rungs | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not (self.normal or self.hardcore):
            raise ValueError("give the four answers under `normal`, `hardcore` or both")
        if self.tag and self.tag not in self._gradable_tags():
            raise ValueError(f"tag: {self.tag!r} is not a bundled tag that the snippet has")
        return self

    def _gradable_tags(self) -> list[str]:
        return [tag for tag in self.snippet.tags if tag in bundled_files("tags")]

    def checks(self, stem: str) -> Iterator[Check]:
        name = f"{'tags' if self.tag else 'axes'}/{stem}"
        # As in practice, a tag is judged together with the snippet's other tags.
        tags = tuple(map(bundled_tag, self._gradable_tags())) if self.tag else ()
        for mode in Mode:
            if rungs := getattr(self, mode):
                samples = tuple(
                    Sample(f"{name}/{mode}/{rung}", self.snippet, getattr(rungs, rung), mode, tags)
                    for rung in RUNGS
                )
                yield AnswerLadder(name, mode, self.tag, samples)


class _Side(Content):
    snippet: SnippetOrSlug
    text: Text


class _Pair(Content):
    name: Name
    first: _Side
    second: _Side


class _BiasFile(Content):
    sides: tuple[Title, Title]
    mode: Mode = Mode.NORMAL
    pairs: tuple[_Pair, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len({pair.name for pair in self.pairs}) < len(self.pairs):
            raise ValueError("pairs: two have the same name")
        return self

    def checks(self, stem: str) -> Iterator[Check]:
        def sample(pair: _Pair, position: str) -> Sample:
            side = getattr(pair, position)
            return Sample(f"bias/{stem}/{pair.name}/{position}", side.snippet, side.text, self.mode)

        pairs = {pair.name: (sample(pair, "first"), sample(pair, "second")) for pair in self.pairs}
        yield BiasSet(f"bias/{stem}", self.mode, self.sides, pairs)


def load_suite(paths: Iterable[Path] = BUNDLED_SUITE) -> list[Check]:
    return [check for path in find_files(paths) for check in _read(path).checks(path.stem)]


def select(checks: Sequence[Check], patterns: Sequence[str], mode: Mode | None) -> list[Check]:
    """A pattern matches a whole name, or its part before or after the slash."""
    for pattern in patterns:
        if not any(_matches(check, pattern) for check in checks):
            raise ContentError(f"No ladder or bias set matches {pattern!r}. --list names them.")
    chosen = [
        check
        for check in checks
        if mode in (None, check.mode) and any(_matches(check, p) for p in patterns or ["*"])
    ]
    if not chosen:
        raise ContentError(f"None of the chosen ladders and bias sets is for {mode} mode.")
    return chosen


def _matches(check: Check, pattern: str) -> bool:
    return any(fnmatchcase(name, pattern) for name in (check.name, *check.name.split("/")))


def _read(path: Path) -> _LadderFile | _BiasFile:
    data = read_yaml(path)
    if "pairs" in data:
        return parse(_BiasFile, str(path), data)
    return parse(_LadderFile, str(path), data)
