"""Choosing the next snippet, and saying why."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from practice import next_up
from practice.models import Card, Exposure
from practice.needs import library_traits, needs_of
from practice.reviews import exposures
from trainer.languages import language_label
from trainer.library import published
from trainer.models import Exercise, Snippet
from trainer.modes import Mode

SKIP_LASTS = timedelta(hours=6)
SKIPS_REMEMBERED = 50


class NoSnippetError(Exception):
    """Nothing matches. The message says what was asked for."""


@dataclass(frozen=True)
class Wanted:
    """A filter. A snippet matches when it has any of the tags, and a depth item of the kind."""

    tags: Sequence[str] = ()
    language: str = ""
    difficulty: str = ""
    slug: str = ""
    kind: str = ""

    def matching(self) -> QuerySet[Snippet]:
        conditions = {
            "tags__slug__in": self.tags,
            "current__language": self.language,
            "current__difficulty": self.difficulty,
            "slug": self.slug,
        }
        found = published().filter(**{k: v for k, v in conditions.items() if v}).distinct()
        if self.kind:
            with_kind = [pk for pk, traits in library_traits().items() if self.kind in traits.kinds]
            return found.filter(pk__in=with_kind)
        return found

    def __str__(self) -> str:
        parts = [
            self.difficulty,
            self.language and language_label(self.language),
            "snippet",
            self.slug and f"called {self.slug!r}",
            self.tags and f"tagged {' or '.join(self.tags)}",
            self.kind and f"with a depth point of the kind {self.kind.replace('_', ' ')}",
        ]
        return " ".join(str(part) for part in parts if part)


@dataclass(frozen=True)
class Choice:
    version_id: int
    reason: str


def choose(learner: User, mode: Mode, wanted: Wanted) -> Choice:
    versions = dict(wanted.matching().values_list("pk", "current"))
    if not versions:
        raise NoSnippetError(f"There is no {wanted}. Try a wider filter.")
    if wanted.slug:
        return Choice(versions.popitem()[1], reason="")

    now, library = timezone.now(), library_traits()
    due = dict(Card.objects.filter(learner=learner, mode=mode).values_list("snippet", "due_at"))
    reveals = exposures(learner, now).filter(kind=Exposure.Kind.REVEAL)
    revealed = set(reveals.values_list("snippet", flat=True))
    opened = _lately_opened(learner, mode, now)
    candidates = [
        next_up.Candidate(pk, traits, due.get(pk), pk in revealed, opened.get(pk))
        for pk, traits in library.items()
        if pk in versions
    ]
    needs = needs_of(learner, mode, library)
    chosen = next_up.pick(candidates, needs, now, settings.PLANTED_BUG_SHARE, Random())
    return Choice(versions[chosen.snippet_id], next_up.reason(chosen, needs, now))


def _lately_opened(learner: User, mode: Mode, now: datetime) -> dict[int, datetime]:
    """The last exercise is always among them: its page may have been open for days."""
    exercises = Exercise.objects.filter(learner=learner, mode=mode).order_by("-opened_at")
    rows = list(exercises.values_list("version__snippet", "opened_at")[:SKIPS_REMEMBERED])
    lately = rows[:1] + [row for row in rows[1:] if row[1] > now - SKIP_LASTS]
    return dict(reversed(lately))
