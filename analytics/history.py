"""Attempts as the lines of a history. A snippet is named only once it has been revealed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import regex
from django.db.models import FilteredRelation, Q, QuerySet
from django.db.models.fields.json import KT, KeyTransform

from grading.scoring import AXES
from trainer.models import Attempt, SnippetVersion

PAGE_SIZE = 25
NEWEST_FIRST = ("-submitted_at", "-pk")

_PREAMBLE = regex.compile(r'(import|from|package|use|using)\s|#include|@|"[\w./-]+"$|\)$')
_OWN = ("mode", "status", "practice", "answer", "submitted_at", "hinted", "reading_seconds")
_GRADED = ("total", *AXES, "tags", "judge")


@dataclass(frozen=True)
class Outline:
    """What an exercise shows of its snippet."""

    language: str
    difficulty: str
    tags: list[str]
    first_line: str


@dataclass(frozen=True)
class Line:
    id: int
    mode: str
    status: str
    practice: str
    answer: str
    submitted_at: datetime
    hinted: bool
    reading_seconds: int | None
    snippet: Outline
    title: str | None
    total: int | None
    axes: dict[str, int | None]
    tags: dict[str, int] | None
    judge: str | None


@dataclass(frozen=True)
class Page:
    number: int
    lines: list[Line]
    has_next: bool


def page_of(attempts: QuerySet[Attempt], number: int = 1, size: int = PAGE_SIZE) -> Page:
    """Newest first. Nothing is counted, so the first page of a long history is quick."""
    start = (number - 1) * size
    ids = attempts.order_by(*NEWEST_FIRST).values_list("pk", flat=True)
    found = list(ids[start : start + size + 1])
    return Page(number, lines_of(found[:size]), has_next=len(found) > size)


def lines_of(ids: Sequence[int]) -> list[Line]:
    rows = list(
        Attempt.objects.filter(pk__in=ids)
        .annotate(current=FilteredRelation("grades", condition=Q(grades__is_current=True)))
        .order_by(*NEWEST_FIRST)
        .values(
            "id",
            *_OWN,
            "exercise__version",
            "exercise__version__title",
            "exercise__revealed_at",
            *(f"current__{name}" for name in _GRADED),
        )
    )
    outlines = _outlines({row["exercise__version"] for row in rows})
    return [_line(row, outlines[row["exercise__version"]]) for row in rows]


def first_line(code: str) -> str:
    """The first that tells snippets apart, which imports and decorators don't."""
    lines = [line.strip() for line in code.splitlines() if line.strip()]
    return next((line for line in lines if not _PREAMBLE.match(line)), lines[0])


def _outlines(version_ids: set[int]) -> dict[int, Outline]:
    rows = SnippetVersion.objects.filter(pk__in=version_ids).values_list(
        "pk", "language", "difficulty", KeyTransform("tags", "content"), KT("content__code")
    )
    return {
        pk: Outline(language, difficulty, tags or [], first_line(code))
        for pk, language, difficulty, tags, code in rows
    }


def _line(row: dict[str, Any], snippet: Outline) -> Line:
    return Line(
        id=row["id"],
        **{name: row[name] for name in _OWN},
        snippet=snippet,
        title=row["exercise__version__title"] if row["exercise__revealed_at"] else None,
        total=row["current__total"],
        axes={axis: row[f"current__{axis}"] for axis in AXES},
        tags=row["current__tags"],
        judge=row["current__judge"],
    )
