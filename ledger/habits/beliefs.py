"""A listed misconception that a learner voices again and again.

Snippets that invite the same misconception give it the same id, so it is followed across them.
"""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from grading.facts import FalseStatement
from ledger.areas import Area, axis_area
from ledger.habits.chance import Rate
from ledger.identity import canonical_id
from ledger.patterns import Citation, Observation, Pattern, PatternType
from ledger.readings import Reading

NEW_BELIEF_TIMES = 2.5  # weighted, so three snippets, or two and their revisions
NEW_BELIEF_SHARE = 0.6
STILL_HELD_SHARE = 0.33
OCCASIONS_TO_DROP = 2
TITLE_QUOTE_LENGTH = 90


def observe_beliefs(
    earlier: Sequence[Reading], window: Sequence[Reading], ledger: Sequence[Pattern]
) -> Iterator[Observation]:
    entries = {pattern.id: pattern for pattern in ledger if pattern.is_error}
    before = _occasions(earlier)
    for trap, met in sorted(_occasions(window).items()):
        known = entries.get(canonical_id(f"belief-{trap}"))
        voiced = [(reading, error) for reading in met if (error := _voicing(trap, reading))]
        if voiced and _is_held(trap, before[trap], met, known):
            yield _belief(trap, voiced, known)
        elif known and len(clean := [r for r in met if not _voicing(trap, r)]) >= OCCASIONS_TO_DROP:
            yield _dropped(trap, clean, known)


def _occasions(readings: Sequence[Reading]) -> defaultdict[str, list[Reading]]:
    """The attempts at snippets that invite each misconception."""
    found = defaultdict(list)
    for reading in readings:
        for trap in reading.traps:
            found[trap].append(reading)
    return found


def _voicing(trap: str, reading: Reading) -> FalseStatement | None:
    return next((error for error in reading.errors if error.misconception == trap), None)


def _is_held(
    trap: str, before: Sequence[Reading], met: Sequence[Reading], known: Pattern | None
) -> bool:
    lately, longer = (
        Rate.of((reading.weight, bool(_voicing(trap, reading))) for reading in readings)
        for readings in (met, [*before, *met])
    )
    if known:
        return lately.slips >= STILL_HELD_SHARE
    return any(
        rate.slips >= NEW_BELIEF_SHARE and rate.slips * rate.occasions >= NEW_BELIEF_TIMES
        for rate in (lately, longer)
    )


def _belief(
    trap: str, voiced: Sequence[tuple[Reading, FalseStatement]], known: Pattern | None
) -> Observation:
    latest = voiced[-1][1]
    words = textwrap.shorten(latest.quote, TITLE_QUOTE_LENGTH, placeholder="…").rstrip(".")
    return Observation(
        f"belief-{trap}",
        PatternType.ERROR,
        known.area if known else _commonest_tag([reading for reading, _ in voiced]),
        f"Keeps saying things like “{words}”",
        tuple(Citation(reading.id, error.quote, error.correction) for reading, error in voiced),
        "This sounds right, and the code says otherwise. When it next seems true, find the line "
        "that would make it so before you write it down.",
    )


def _dropped(trap: str, met: Sequence[Reading], known: Pattern) -> Observation:
    note = "This snippet invites the same mistake, and you did not make it."
    return Observation(
        f"dropped-{trap}",
        PatternType.POSITIVE,
        known.area,
        known.title.replace("Keeps saying", "No longer says", 1),
        tuple(Citation(reading.id, reading.opening, note) for reading in met),
    )


def _commonest_tag(readings: Sequence[Reading]) -> Area:
    tags = Counter(tag for reading in readings for tag in reading.tags)
    return tags.most_common(1)[0][0] if tags else axis_area("accuracy")
