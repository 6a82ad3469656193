"""What "Next" needs to know about the library and the learner."""

from collections.abc import Mapping

from accounts.models import User
from analytics.rollups import tag_means
from ledger.areas import AreaType
from ledger.selectors import LiveError, live_errors
from practice.next_up import Needs, Slip, Traits, level_from, weak_tags
from trainer.library import published
from trainer.models import Attempt, SnippetVersion, Tag
from trainer.modes import DepthKind, Mode
from trainer.rubric import SnippetSpec

LEVEL_FROM_ATTEMPTS = 12

# Keyed by the content's hash, so an entry is never stale.
_traits: dict[str, Traits] = {}


def library_traits() -> dict[int, Traits]:
    """For each published snippet. A rubric is parsed once per process."""
    rows = list(published().values_list("pk", "current", "current__digest"))
    if unknown := [version for _, version, digest in rows if digest not in _traits]:
        for version in SnippetVersion.objects.in_bulk(unknown).values():
            _traits[version.digest] = _traits_of(version.spec)
    return {pk: _traits[digest] for pk, _, digest in rows}


def needs_of(learner: User, mode: Mode, library: Mapping[int, Traits]) -> Needs:
    counted = Attempt.objects.of(learner, mode).counted().filter(grades__is_current=True)
    recent = counted.order_by("-submitted_at").values_list("snippet", "grades__total")
    results = [(library[pk].marks, t) for pk, t in recent[:LEVEL_FROM_ATTEMPTS] if pk in library]
    names = dict(Tag.objects.values_list("slug", "name"))
    return Needs(
        level=level_from(results),
        weak_tags=weak_tags(tag_means(learner, mode)),
        slips=[_slip(error, library, names) for error in live_errors(learner, mode)],
        tag_names=names,
    )


def _traits_of(spec: SnippetSpec) -> Traits:
    kinds = frozenset(item.kind for item in spec.depth)
    return Traits(spec.difficulty.total, frozenset(spec.tags), kinds, bool(spec.bug))


def _slip(error: LiveError, library: Mapping[int, Traits], names: Mapping[str, str]) -> Slip:
    area, seen_in = error.area_name, error.snippet_ids
    if error.area_type is AreaType.DEPTH:
        kind = DepthKind(area)
        return Slip(f"{kind.label} points", kind=kind, seen_in=seen_in)
    if error.area_type is AreaType.TAG:
        return Slip(f"the topic {names.get(area, area)}", frozenset({area}), seen_in=seen_in)
    # Every snippet lies in an axis, so look among those like the ones where it showed.
    alike = frozenset(tag for pk in seen_in & library.keys() for tag in library[pk].tags)
    return Slip(area, alike, seen_in=seen_in)
