"""Saving and publishing what staff edit, without one of them undoing another's work."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db import IntegrityError, transaction

from accounts.models import User
from authoring.models import WorkingCopy
from trainer.ladders import TagSpec
from trainer.models import Snippet, SnippetVersion, Tag, TagVersion
from trainer.models.library import Version
from trainer.publishing import add_draft, publish_snippet, publish_tag
from trainer.rubric import SnippetSpec

Row = Snippet | Tag
Spec = SnippetSpec | TagSpec


@dataclass(frozen=True)
class Stored:
    """A snippet or tag as staff last left it: its working copy, or else its current version."""

    row: Row

    @property
    def kind(self) -> WorkingCopy.Kind:
        return WorkingCopy.Kind.TAG if isinstance(self.row, Tag) else WorkingCopy.Kind.SNIPPET

    @property
    def state(self) -> Snippet.State:
        return Snippet.State(getattr(self.row, "state", Snippet.State.PUBLISHED))

    @property
    def version(self) -> SnippetVersion | TagVersion:
        assert self.row.current
        return self.row.current

    @cached_property
    def copy(self) -> WorkingCopy | None:
        return WorkingCopy.objects.filter(kind=self.kind, slug=self.row.slug).first()

    @cached_property
    def spec(self) -> Spec:
        published = self.version.spec
        return type(published).model_validate(self.copy.content) if self.copy else published

    @property
    def name(self) -> str:
        return self.spec.name if isinstance(self.spec, TagSpec) else self.spec.title

    @property
    def revision(self) -> str:
        """Changes whenever anyone changes anything that the editor shows."""
        return f"{self.version.number}:{self.state}:{self.spec.digest()}"

    @property
    def last_change(self) -> tuple[User | None, datetime]:
        if self.copy and self.copy.saved_at > self.version.created_at:
            return self.copy.author, self.copy.saved_at
        return self.version.author, self.version.created_at


class ConflictError(Exception):
    """Someone else changed it after the form was opened."""

    def __init__(self, theirs: Stored) -> None:
        self.theirs = theirs


class SlugTakenError(Exception):
    pass


def ensure_unchanged(stored: Stored, revision: str) -> Stored:
    if stored.revision != revision:
        raise ConflictError(stored)
    return stored


def create(spec: Spec, author: User, published: bool) -> Row:
    """A tag has no states: it reaches learners when a published snippet takes it up."""
    try:
        with transaction.atomic():
            row = (
                Tag.objects.create(slug=spec.slug)
                if isinstance(spec, TagSpec)
                else add_draft(spec, author)
            )
            if published or isinstance(spec, TagSpec):
                _publish(spec, author)
    except IntegrityError:
        raise SlugTakenError from None
    return row


@transaction.atomic
def save(row: Row, revision: str, spec: Spec, author: User) -> None:
    """Keep the edits and change nothing that a learner sees."""
    stored = _lock(row, revision)
    if isinstance(spec, SnippetSpec) and stored.state is Snippet.State.DRAFT:
        publish_snippet(spec, Version.Source.EDITED, author, Snippet.State.DRAFT)
    elif spec != stored.version.spec:
        copy = stored.copy or WorkingCopy(
            kind=stored.kind, slug=row.slug, based_on=stored.version.number
        )
        copy.content, copy.author = spec.as_data(), author
        copy.save()
        return
    _drop_copy(stored)


@transaction.atomic
def publish(row: Row, revision: str, spec: Spec, author: User) -> None:
    """The caller has made sure that it is ready; see `authoring.readiness`."""
    _drop_copy(_lock(row, revision))
    _publish(spec, author)


@transaction.atomic
def discard(row: Row, revision: str) -> None:
    _drop_copy(_lock(row, revision))


def can_delete(row: Row) -> bool:
    """Only a draft that no learner was ever shown. Anything else is retired instead."""
    return (
        isinstance(row, Snippet)
        and row.state == Snippet.State.DRAFT
        and not row.versions.filter(exercises__isnull=False).exists()
    )


@transaction.atomic
def delete_draft(snippet: Snippet, revision: str) -> None:
    _drop_copy(_lock(snippet, revision))
    Snippet.objects.filter(pk=snippet.pk).update(current=None)
    snippet.versions.all().delete()
    snippet.delete()


def _lock(row: Row, revision: str) -> Stored:
    return ensure_unchanged(Stored(type(row).objects.select_for_update().get(pk=row.pk)), revision)


def _drop_copy(stored: Stored) -> None:
    if stored.copy:
        stored.copy.delete()


def _publish(spec: Spec, author: User) -> None:
    if isinstance(spec, TagSpec):
        publish_tag(spec, Version.Source.EDITED, author)
    else:
        publish_snippet(spec, Version.Source.EDITED, author)
