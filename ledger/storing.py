"""The ledger's values to and from its rows."""

from collections.abc import Mapping, Sequence

from ledger.models import Analysis, Entry, Sighting
from ledger.patterns import Pattern, PatternType, Tally
from ledger.selectors import entries_of
from trainer.modes import Mode

# Counts are exact. Only the examples are limited, so that saving a huge window stays brief.
SIGHTINGS_PER_WINDOW = 25


def load_patterns(analysis: Analysis) -> list[Pattern]:
    entries = entries_of(analysis.learner, Mode(analysis.mode)).select_related("resolved_by")
    return [
        Pattern(
            id=entry.slug,
            keywords=frozenset(entry.keywords),
            type=PatternType(entry.type),
            area=entry.area,
            title=entry.title,
            advice=entry.advice,
            history=tuple(Tally(**tally) for tally in entry.history),
            resolved_by=entry.resolved_by.slug if entry.resolved_by else None,
        )
        for entry in entries.order_by("pk")
    ]


def save_patterns(
    analysis: Analysis, patterns: Sequence[Pattern], snippet_of: Mapping[int, int]
) -> None:
    """Call it in the transaction that finishes the analysis. `snippet_of` is by attempt."""
    entries = {entry.slug: entry for entry in entries_of(analysis.learner, Mode(analysis.mode))}
    # Positives come first, so that an error can point at the one that closed it.
    for pattern in sorted(patterns, key=lambda pattern: pattern.is_error):
        entry = entries.setdefault(pattern.id, _new_entry(analysis, pattern))
        entry.status, entry.archived = pattern.state
        entry.advice = pattern.advice
        entry.history = [tally._asdict() for tally in pattern.history]
        entry.resolved_by = entries[pattern.resolved_by] if pattern.resolved_by else None
        if pattern.citations:
            entry.last_seen = analysis
            seen_in = {snippet_of[citation.attempt] for citation in pattern.citations}
            entry.snippets = sorted(seen_in.union(entry.snippets))
        entry.save()
    Sighting.objects.bulk_create(
        Sighting(
            entry=entries[pattern.id], analysis=analysis, attempt_id=attempt, quote=quote, note=note
        )
        for pattern in patterns
        for attempt, quote, note in pattern.citations[-SIGHTINGS_PER_WINDOW:]
    )


def _new_entry(analysis: Analysis, pattern: Pattern) -> Entry:
    return Entry(
        learner_id=analysis.learner_id,
        mode=analysis.mode,
        slug=pattern.id,
        keywords=sorted(pattern.keywords),
        type=pattern.type,
        area_type=pattern.area.type,
        area_name=pattern.area.name,
        area_label=pattern.area.label,
        title=pattern.title,
        snippets=[],
        first_seen=analysis,
    )
