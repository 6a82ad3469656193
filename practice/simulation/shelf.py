"""The published library, read once for any number of simulated attempts."""

from collections.abc import Sequence

from grading.facts import ItemFact, TagFact
from trainer.library import current_tag_versions, published
from trainer.models import SnippetVersion, TagVersion
from trainer.modes import Mode


class EmptyLibraryError(Exception):
    def __init__(self) -> None:
        super().__init__("No snippet is published, so there is nothing to practise.")


class Shelved:
    """A snippet, the tag ladders that an exercise would pin, and the facts that never vary."""

    def __init__(self, version: SnippetVersion, ladders: Sequence[TagVersion]) -> None:
        self.version_id, self.snippet_id, self.spec = version.pk, version.snippet_id, version.spec
        pinned = [ladder for ladder in ladders if ladder.spec.slug in self.spec.tags]
        self.tag_version_ids = [ladder.pk for ladder in pinned]
        self.tags = [ladder.spec for ladder in pinned]
        names = [*(item.id for item in self.spec.items), "bug"]
        self.missed = {name: ItemFact(id=name, conveyed=False) for name in names}
        self._rungs = {mode: [self._rungs_of(ladder, mode) for ladder in pinned] for mode in Mode}

    def tag_facts(self, mode: Mode, noticed: set[str]) -> tuple[TagFact, ...]:
        return tuple(by_count[len(items & noticed)] for items, by_count in self._rungs[mode])

    def _rungs_of(self, version: TagVersion, mode: Mode) -> tuple[set[str], list[TagFact]]:
        """A tag's items, and the rung nearest to each share of them."""
        tag = version.spec
        items = {item.id for item in self.spec.items_of(tag.slug, mode) or self.spec.key_points}

        def nearest(percent: float) -> TagFact:
            rung = min(tag.ladder(mode), key=lambda rung: abs(rung.score - percent))
            return TagFact(tag=tag.slug, rung=rung.name)

        return items, [nearest(100 * count / len(items)) for count in range(len(items) + 1)]


def shelved_library() -> list[Shelved]:
    versions = SnippetVersion.objects.filter(pk__in=published().values("current")).order_by("pk")
    if not versions:
        raise EmptyLibraryError
    ladders = list(current_tag_versions({tag for v in versions for tag in v.spec.tags}))
    return [Shelved(version, ladders) for version in versions]
