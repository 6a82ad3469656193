"""Snippets and tags. Their content lives in versions, which never change."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from django.conf import settings
from django.db import models

from trainer.difficulty import Difficulty
from trainer.fields import MAX_NAME, Content
from trainer.ladders import TagSpec
from trainer.rubric import SnippetSpec


@dataclass(frozen=True)
class _Stored:
    """A version's content under its digest. Specs are frozen, so a process parses each once."""

    kind: type[Content]
    digest: str
    content: Any = field(compare=False)


@lru_cache(maxsize=512)
def _parsed(stored: _Stored) -> Content:
    return stored.kind.model_validate(stored.content)


class Version(models.Model):
    class Source(models.TextChoices):
        BUNDLED = "bundled"
        IMPORTED = "imported"
        EDITED = "edited"

    number = models.PositiveIntegerField()
    content = models.JSONField()
    digest = models.CharField(max_length=64)
    source = models.CharField(max_length=10, choices=Source)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    def save(self, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A version never changes. Publish a new one.")
        super().save(**kwargs)


class Tag(models.Model):
    slug = models.CharField(max_length=MAX_NAME, unique=True)
    name = models.CharField(max_length=200)
    current = models.OneToOneField("TagVersion", models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.name


class TagVersion(Version):
    tag = models.ForeignKey(Tag, models.PROTECT, related_name="versions")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tag", "number"], name="one_tag_version")]

    @property
    def spec(self) -> TagSpec:
        return cast(TagSpec, _parsed(_Stored(TagSpec, self.digest, self.content)))


class Snippet(models.Model):
    class State(models.TextChoices):
        DRAFT = "draft"
        PUBLISHED = "published"
        RETIRED = "retired"

    slug = models.CharField(max_length=MAX_NAME, unique=True)
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    current = models.OneToOneField("SnippetVersion", models.PROTECT, null=True, related_name="+")
    tags = models.ManyToManyField(Tag, related_name="snippets", help_text="The current version's.")

    def __str__(self) -> str:
        return self.slug


class SnippetVersion(Version):
    """The columns beside `content` repeat parts of it, for filtering and sorting."""

    snippet = models.ForeignKey(Snippet, models.PROTECT, related_name="versions")
    title = models.CharField(max_length=200)
    language = models.CharField(max_length=40)
    difficulty = models.CharField(max_length=6, choices=[(d.value, d.title()) for d in Difficulty])
    bug_kind = models.CharField(max_length=7, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["snippet", "number"], name="one_snippet_version")
        ]

    @property
    def spec(self) -> SnippetSpec:
        return cast(SnippetSpec, _parsed(_Stored(SnippetSpec, self.digest, self.content)))


class BundledLibrary(models.Model):
    """One row: a hash of the bundled files as they were last loaded."""

    digest = models.CharField(max_length=64)
