"""Reading stored attempts as the reward rules see them."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from gamification.streaks import Days
from gamification.tally import Deed
from grading.scoring import AXES
from trainer.difficulty import Difficulty
from trainer.library import versions_by_id
from trainer.models import Attempt, SnippetVersion
from trainer.modes import Mode

_COLUMNS = (
    *("pk", "submitted_at", "mode", "snippet", "round", "reading_seconds", "exercise__version"),
    *(f"grades__{name}" for name in (*AXES, "total", "tags")),
    *("grades__facts__axes__depth", "grades__facts__axes__bug"),
)


def deeds_of(attempts: QuerySet[Attempt], known: Iterable[SnippetVersion] = ()) -> list[Deed]:
    """In the order of first grading, so that a late grade takes no XP from an earlier one."""
    # A later grade overwrites the attempt's row, but the row keeps its place.
    rows = {row["pk"]: row for row in attempts.order_by("grades__pk").values(*_COLUMNS)}.values()
    versions = versions_by_id({row["exercise__version"] for row in rows}, known)
    return [_deed(row, versions[row["exercise__version"]]) for row in rows]


def _deed(row: dict[str, Any], version: SnippetVersion) -> Deed:
    conveyed = {fact["id"] for fact in row["grades__facts__axes__depth"] or () if fact["conveyed"]}
    bug = row["grades__facts__axes__bug"]
    return Deed(
        attempt_id=row["pk"],
        submitted_at=row["submitted_at"],
        mode=Mode(row["mode"]),
        snippet_id=row["snippet"],
        round=row["round"],
        language=version.language,
        difficulty=Difficulty(version.difficulty),
        total=row["grades__total"],
        axes={axis: row[f"grades__{axis}"] for axis in AXES},
        tags=row["grades__tags"] or {},
        depth_kinds=[item.kind for item in version.spec.depth if item.id in conveyed],
        bug_found=version.bug_kind if bug and bug["conveyed"] else "",
        reading_seconds=row["reading_seconds"],
    )


def counted(learner: User) -> QuerySet[Attempt]:
    return Attempt.objects.filter(learner=learner).counted()


def days_of(learner: User) -> Days:
    moments = _scoring(learner).values_list("submitted_at", flat=True)
    return Days(learner.day_of(moment).toordinal() for moment in moments)


def practised_on(learner: User, day: date) -> bool:
    start = datetime.combine(day, time(), learner.zone)
    that_day = _scoring(learner).filter(
        mode__in=list(Mode),  # names the index's second column
        submitted_at__gte=start,
        submitted_at__lt=start + timedelta(days=1),
    )
    return that_day.exists()


def _scoring(learner: User) -> QuerySet[Attempt]:
    return counted(learner).filter(grades__is_current=True, grades__total__gt=0)
