"""Reading the rollups. Call `record_of` first: it brings the others' rows up to date."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Q
from django.db.models.fields.json import KeyTransform

from accounts.models import User
from analytics.measuring import meeting
from analytics.models import Measure, Month
from analytics.record import RECENT_ATTEMPTS, Record
from analytics.rollups import summary_of
from analytics.series import JUDGE, Sample
from analytics.tallies import Tally
from analytics.timeline import MOST_POINTS
from trainer.modes import Mode
from trainer.rubric import BugKind


@dataclass(frozen=True)
class Bugs:
    found: int = 0
    missed: int = 0


def record_of(learner: User, mode: Mode) -> Record:
    spreads = summary_of(learner, mode).spreads
    newest = Measure.objects.filter(learner=learner, mode=mode).order_by("-submitted_at", "-pk")
    rows = list(newest.values_list("submitted_at", "values")[:RECENT_ATTEMPTS])
    zone = learner.zone
    return Record(spreads, [Sample(at.astimezone(zone), values) for at, values in reversed(rows)])


def days_of(learner: User, mode: Mode, name: str, record: Record) -> dict[str, dict[date, Tally]]:
    """A series and each judge's by day, as far back as a chart by month reaches."""
    judges = record.names(JUDGE)
    names = [name, *(JUDGE + judge for judge in judges if len(judges) > 1)]
    latest = Month.objects.filter(learner=learner, mode=mode).order_by("-start")
    rows = latest.values_list("start", *(KeyTransform(key, "days") for key in names))
    found: dict[str, dict[date, Tally]] = {key: {} for key in names}
    for start, *columns in rows[:MOST_POINTS]:
        for key, days in zip(names, columns, strict=True):
            for day, pair in (days or {}).items():
                found[key][start.replace(day=int(day))] = Tally(*pair)
    return found


def planted_bugs(
    learner: User, mode: Mode, open_rounds: Collection[tuple[int, int]]
) -> dict[str, Bugs]:
    """Found and missed by kind, counting each round of a snippet once.

    A miss in one of the `open_rounds` (snippet id and round) is left out. The learner can still
    revise for XP, and a count that had just gone up would tell them where to look.
    """
    found = Q(bug_found=True)
    settled = found | ~Q(meeting__in=[meeting(*pair) for pair in open_rounds])
    rows = (
        Measure.objects.filter(learner=learner, mode=mode, bug_kind__gt="")
        .values_list("bug_kind")
        .annotate(
            found=Count("meeting", distinct=True, filter=found),
            met=Count("meeting", distinct=True, filter=settled),
        )
    )
    counts = {kind: Bugs(spotted, met - spotted) for kind, spotted, met in rows}
    return {kind.value: counts.get(kind, Bugs()) for kind in BugKind}
