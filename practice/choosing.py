"""Choosing the next snippet, and saying why."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from practice.models import Card
from trainer.languages import language_label
from trainer.library import published
from trainer.models import Snippet
from trainer.modes import Mode


class NoSnippetError(Exception):
    """Nothing matches. The message says what was asked for."""


@dataclass(frozen=True)
class Wanted:
    """A filter. A snippet matches when it has any of the tags."""

    tags: Sequence[str] = ()
    language: str = ""
    difficulty: str = ""
    slug: str = ""

    def matching(self) -> QuerySet[Snippet]:
        conditions = {
            "tags__slug__in": self.tags,
            "current__language": self.language,
            "current__difficulty": self.difficulty,
            "slug": self.slug,
        }
        return published().filter(**{k: v for k, v in conditions.items() if v}).distinct()

    def __str__(self) -> str:
        parts = [
            self.difficulty,
            self.language and language_label(self.language),
            "snippet",
            self.slug and f"called {self.slug!r}",
            self.tags and f"tagged {' or '.join(self.tags)}",
        ]
        return " ".join(str(part) for part in parts if part)


@dataclass(frozen=True)
class Choice:
    version_id: int
    reason: str


def choose(learner: User, mode: Mode, wanted: Wanted) -> Choice:
    pool = list(wanted.matching().values_list("pk", "current", "current__bug_kind"))
    if not pool:
        raise NoSnippetError(f"There is no {wanted}. Try a wider filter.")
    due = dict(Card.objects.filter(learner=learner, mode=mode).values_list("snippet", "due_at"))
    overdue = [row for row in pool if row[0] in due and due[row[0]] <= timezone.now()]
    if overdue:
        return Choice(min(overdue, key=lambda row: due[row[0]])[1], "It is due for review.")
    unseen = [row for row in pool if row[0] not in due] or pool
    planted = random.random() < settings.PLANTED_BUG_SHARE
    drawn = [row for row in unseen if bool(row[2]) == planted] or unseen
    return Choice(random.choice(drawn)[1], "")
