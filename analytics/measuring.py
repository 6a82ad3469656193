"""From attempts and their current grades to measures."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import F
from django.db.models.functions import Length

from analytics import series
from analytics.models import Measure
from grading.judge import EMBEDDED
from grading.rounding import round_half_up
from grading.scoring import AXES
from trainer.library import versions_by_id
from trainer.models import SnippetVersion
from trainer.models.attempts import AttemptQuerySet
from trainer.modes import Mode

_COLUMNS = {
    **{name: F(f"grades__{name}") for name in ("total", *AXES, "tags", "judge", "model")},
    "depth_facts": F("grades__facts__axes__depth"),
    "bug_fact": F("grades__facts__axes__bug"),
    "reading": F("reading_seconds"),
    "length": Length("answer"),
    "version": F("exercise__version"),
}


def meeting(snippet_id: int, round_: int) -> str:
    """Names one round of one snippet."""
    return f"{snippet_id}:{round_}"


def measures(attempts: AttemptQuerySet, known: Iterable[SnippetVersion] = ()) -> Iterator[Measure]:
    """Unsaved, one for each of these attempts that counts."""
    rows: list[Any] = list(
        attempts.counted()
        .filter(grades__is_current=True)
        .values("pk", "learner", "mode", "snippet", "round", "submitted_at", **_COLUMNS)
    )
    snippets = versions_by_id({row["version"] for row in rows}, known)
    for row in rows:
        snippet = snippets[row["version"]]
        yield Measure(
            attempt_id=row["pk"],
            learner_id=row["learner"],
            mode=row["mode"],
            submitted_at=row["submitted_at"],
            values=_values(row, snippet),
            bug_kind=snippet.bug_kind,
            bug_found=bool(row["bug_fact"] and row["bug_fact"]["conveyed"]),
            meeting=meeting(row["snippet"], row["round"]),
        )


def _values(row: dict[str, Any], snippet: SnippetVersion) -> series.Values:
    total = row["total"]
    values = {
        series.TOTAL: total,
        **{axis: row[axis] for axis in AXES},
        **series.prefixed(series.TAG, row["tags"] or {}),
        **series.prefixed(series.KIND, _noticed(row, snippet)),
        series.LANGUAGE + snippet.language: total,
        series.DIFFICULTY + snippet.difficulty: total,
        series.JUDGE + _judge(row): total,
        series.LENGTH: row["length"],
    }
    if row["reading"] is None:
        values[series.REVISION] = total
    elif row["reading"] <= series.LONGEST_READING_SECONDS:
        values[series.READING] = row["reading"]
    return values


def _judge(row: dict[str, Any]) -> str:
    # Older SQLite cannot look up a JSON key that holds a double quote.
    return EMBEDDED if row["judge"] == EMBEDDED else str(row["model"]).replace('"', "")


def _noticed(row: dict[str, Any], snippet: SnippetVersion) -> dict[str, int]:
    """The percentage conveyed of each kind of depth that the snippet has and the mode expects."""
    conveyed = {fact["id"] for fact in row["depth_facts"] or () if fact["conveyed"]}
    expected = Mode(row["mode"]).expected_kinds
    marks = defaultdict(list)
    for item in snippet.spec.depth:
        if item.kind in expected:
            marks[item.kind.value].append(item.id in conveyed)
    return {kind: round_half_up(100 * sum(hits) / len(hits)) for kind, hits in marks.items()}
