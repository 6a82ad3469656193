"""Loading the bundled library, and looking up what is published."""

import hashlib
from collections.abc import Collection, Iterable

from django.db import transaction
from django.db.models import QuerySet

from trainer.bundled import bundled_files, bundled_snippet, bundled_tag
from trainer.ladders import TagSpec
from trainer.models import BundledLibrary, Snippet, SnippetVersion, Tag, TagVersion
from trainer.models.library import Version
from trainer.publishing import Outcome, publish_snippet, publish_tag

BUNDLED = Version.Source.BUNDLED


def load_bundled() -> int:
    """Bring in what is new in the bundled files, and return how many changed.

    Whatever staff edited or imported is left alone, and so is the state that they chose.
    """
    files = [*bundled_files("tags").values(), *bundled_files("snippets").values()]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    if BundledLibrary.objects.filter(digest=digest).exists():
        return 0
    with transaction.atomic():
        BundledLibrary.objects.update_or_create(pk=1, defaults={"digest": digest})
        outcomes = [
            publish_tag(bundled_tag(slug), BUNDLED)
            for slug in _untouched("tags", Tag.objects.all())
        ]
        states = dict(Snippet.objects.values_list("slug", "state"))
        for slug in _untouched("snippets", Snippet.objects.all()):
            state = Snippet.State(states.get(slug, Snippet.State.PUBLISHED))
            outcomes.append(publish_snippet(bundled_snippet(slug), BUNDLED, state=state))
    return len(outcomes) - outcomes.count(Outcome.UNCHANGED)


def _untouched(folder: str, stored: QuerySet[Tag] | QuerySet[Snippet]) -> list[str]:
    edited = set(stored.exclude(current__source=BUNDLED).values_list("slug", flat=True))
    return [slug for slug in bundled_files(folder) if slug not in edited]


def published() -> QuerySet[Snippet]:
    return Snippet.objects.filter(state=Snippet.State.PUBLISHED)


def tag_slugs() -> list[str]:
    return list(Tag.objects.values_list("slug", flat=True))


def current_tag_versions(slugs: Collection[str]) -> QuerySet[TagVersion]:
    current = Tag.objects.filter(slug__in=slugs).values("current")
    return TagVersion.objects.filter(pk__in=current).order_by("tag__slug")


def current_tags(slugs: Collection[str]) -> list[TagSpec]:
    """Today's ladders for those of the tags that have one."""
    return [version.spec for version in current_tag_versions(slugs)]


def versions_by_id(ids: set[int], known: Iterable[SnippetVersion]) -> dict[int, SnippetVersion]:
    """Only those that are not `known` are fetched."""
    held = {version.pk: version for version in known}
    return held | SnippetVersion.objects.in_bulk(ids - held.keys())
