"""Reading a learner's analyses and ledger."""

from dataclasses import dataclass

from django.db.models import Case, Exists, F, OuterRef, Prefetch, QuerySet, When

from accounts.models import User
from ledger.areas import AreaType
from ledger.models import Analysis, Entry, Sighting, WindowAttempt
from ledger.patterns import PatternType
from ledger.transitions import LIVE, Status
from trainer.models import Attempt
from trainer.modes import Mode

EXAMPLES_PER_ENTRY = 3


@dataclass(frozen=True)
class LiveError:
    title: str
    area_type: AreaType  # "tag", "depth" or "axis"
    area_name: str  # a tag's slug, a depth kind or an axis
    snippet_ids: frozenset[int]  # where it was seen


def live_errors(learner: User, mode: Mode) -> list[LiveError]:
    """The active and regressed errors, the most lately seen first."""
    live = entries_of(learner, mode).filter(type=PatternType.ERROR, status__in=LIVE)
    rows = live.order_by("-last_seen", "pk").values_list(
        "title", "area_type", "area_name", "snippets"
    )
    return [
        LiveError(title, AreaType(area_type), area_name, frozenset(snippets))
        for title, area_type, area_name, snippets in rows
    ]


def analyses_of(learner: User, mode: Mode) -> QuerySet[Analysis]:
    """Newest first. Only the first can be unfinished."""
    return Analysis.objects.filter(learner=learner, mode=mode).order_by("-number")


def entries_of(learner: User, mode: Mode) -> QuerySet[Entry]:
    return Entry.objects.filter(learner=learner, mode=mode)


def most_pressing_first(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    order = (Status.REGRESSED, Status.ACTIVE, Status.DECAYING, Status.RESOLVED)
    rank = Case(*(When(status=status, then=place) for place, status in enumerate(order)))
    return entries.order_by(rank, "-last_seen", "pk")


def with_details(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """With dates, links and, as `examples`, a few sightings from the last window that had any."""
    latest = Sighting.objects.filter(analysis=F("entry__last_seen")).order_by("-attempt")
    return (
        entries.select_related("resolved_by")
        .annotate(
            first_seen_at=F("first_seen__finished_at"), last_seen_at=F("last_seen__finished_at")
        )
        .prefetch_related(
            "resolves", Prefetch("sightings", latest[:EXAMPLES_PER_ENTRY], to_attr="examples")
        )
    )


def unanalysed(learner: User, mode: Mode) -> QuerySet[Attempt]:
    """The counted attempts that are in no window."""
    in_a_window = WindowAttempt.objects.filter(attempt=OuterRef("pk"))
    return Attempt.objects.of(learner, mode).counted().filter(~Exists(in_a_window))
