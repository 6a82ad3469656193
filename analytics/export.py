"""A history as CSV or JSON, made a batch at a time so that its size never matters."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any
from zoneinfo import ZoneInfo

import regex
from django.db.models import QuerySet

from analytics.history import Line, page_of
from grading.scoring import AXES
from trainer.models import Attempt

BATCH = 500
COLUMNS = (
    *("id", "submitted_at", "mode", "status", "practice"),
    *("language", "difficulty", "tags", "first_line", "title"),
    *("total", *AXES, "tag_scores", "judge", "hint", "reading_seconds", "xp", "answer"),
)

Row = dict[str, Any]
XpPaid = Callable[[list[int]], Mapping[int, int]]

# Spreadsheets skip leading blanks, and some also take the full-width signs.
_FORMULA = regex.compile(r"[\t\r\n]|[\s\p{Cf}]*[-+=@－＋＝＠]")
# Without it, Excel reads UTF-8 as the local code page.
_BYTE_ORDER_MARK = "\ufeff"


def export_rows(attempts: QuerySet[Attempt], zone: ZoneInfo, xp_paid: XpPaid) -> Iterator[Row]:
    """One row of `COLUMNS` per attempt, newest first."""
    remaining = attempts
    while lines := page_of(remaining, size=BATCH).lines:
        paid = xp_paid([line.id for line in lines])
        yield from (_row(line, zone, paid[line.id]) for line in lines)
        last = lines[-1]
        remaining = attempts.filter(submitted_at__lte=last.submitted_at).exclude(
            submitted_at=last.submitted_at, pk__gte=last.id
        )


def as_json(rows: Iterable[Row]) -> Iterator[str]:
    yield "["
    for index, row in enumerate(rows):
        yield ("," if index else "") + "\n" + json.dumps(row, ensure_ascii=False)
    yield "\n]\n"


def as_csv(rows: Iterable[Row]) -> Iterator[str]:
    yield _BYTE_ORDER_MARK + _csv_line(COLUMNS)
    for row in rows:
        yield _csv_line(_cell(row[column]) for column in COLUMNS)


def _row(line: Line, zone: ZoneInfo, xp: int) -> Row:
    return {
        "id": line.id,
        "submitted_at": line.submitted_at.astimezone(zone).isoformat(timespec="seconds"),
        "mode": line.mode,
        "status": line.status,
        "practice": line.practice or None,
        **vars(line.snippet),
        "title": line.title,
        "total": line.total,
        **line.axes,
        "tag_scores": line.tags,
        "judge": line.judge,
        "hint": line.hinted,
        "reading_seconds": line.reading_seconds,
        "xp": xp,
        "answer": line.answer,
    }


def _cell(value: object) -> object:
    if isinstance(value, dict):
        value = [f"{name}: {score}" for name, score in value.items()]
    if isinstance(value, list):
        value = ", ".join(value)
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()
