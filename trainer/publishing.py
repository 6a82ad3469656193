"""Storing content as new versions."""

from collections.abc import Collection
from enum import StrEnum

from django.db import transaction
from django.db.models import Max

from accounts.models import User
from trainer.files import ContentError
from trainer.ladders import TagSpec
from trainer.models import Snippet, SnippetVersion, Tag, TagVersion
from trainer.models.library import Version
from trainer.rubric import SnippetSpec


class Outcome(StrEnum):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"


@transaction.atomic
def publish_tag(spec: TagSpec, source: Version.Source, author: User | None = None) -> Outcome:
    tag, added = Tag.objects.select_for_update().get_or_create(slug=spec.slug)
    if tag.current and tag.current.digest == spec.digest():
        return Outcome.UNCHANGED
    tag.name = spec.name
    tag.current = TagVersion.objects.create(
        tag=tag,
        number=tag.current.number + 1 if tag.current else 1,
        content=spec.as_data(),
        digest=spec.digest(),
        source=source,
        author=author,
    )
    tag.save()
    return Outcome.ADDED if added else Outcome.UPDATED


@transaction.atomic
def publish_snippet(
    spec: SnippetSpec,
    source: Version.Source,
    author: User | None = None,
    state: Snippet.State = Snippet.State.PUBLISHED,
) -> Outcome:
    """Make `spec` the current version of the snippet with its slug."""
    snippet, added = Snippet.objects.select_for_update().get_or_create(slug=spec.slug)
    changed = snippet.current is None or snippet.current.digest != spec.digest()
    if not changed and snippet.state == state:
        return Outcome.UNCHANGED
    if changed:
        snippet.current = SnippetVersion.objects.create(
            snippet=snippet,
            number=(snippet.versions.aggregate(last=Max("number"))["last"] or 0) + 1,
            content=spec.as_data(),
            digest=spec.digest(),
            source=source,
            author=author,
            title=spec.title,
            language=spec.language,
            difficulty=spec.difficulty.level,
            bug_kind=spec.bug.kind if spec.bug else "",
        )
        snippet.tags.set(known_tags(spec.tags))
    snippet.state = state
    snippet.save()
    return Outcome.ADDED if added else Outcome.UPDATED


@transaction.atomic
def add_draft(spec: SnippetSpec, author: User | None) -> Snippet:
    """Store a new snippet, unpublished. A slug that is taken is an `IntegrityError`."""
    snippet = Snippet.objects.create(slug=spec.slug)
    publish_snippet(spec, Version.Source.EDITED, author, Snippet.State.DRAFT)
    snippet.refresh_from_db()
    return snippet


def known_tags(slugs: Collection[str]) -> list[Tag]:
    tags = list(Tag.objects.filter(slug__in=slugs))
    if missing := sorted(set(slugs) - {tag.slug for tag in tags}):
        known = ", ".join(Tag.objects.values_list("slug", flat=True))
        raise ContentError(f"tags: {', '.join(missing)} has no ladder. The tags are: {known}")
    return tags
