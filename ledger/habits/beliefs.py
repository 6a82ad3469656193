"""A false belief that a learner voices again and again.

A revision counts in full here: whoever repeats a claim after seeing it corrected does believe it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from ledger.areas import Area, axis_area
from ledger.patterns import Citation, Observation, Pattern, PatternType
from ledger.readings import Mistake, Reading

NEW_BELIEF_TIMES = 3
HELD_SHARE = Fraction(1, 3)  # of the attempts at snippets that invite it
OCCASIONS_TO_DROP = 2
TITLE_QUOTE_LENGTH = 90

HOLDS, DROPPED = "Keeps saying", "No longer says"
ADVICE = (
    "Before you next write this, find the line that would make it true. Then trace a small "
    "input through that line, and compare what happens with the correction."
)


def observe_beliefs(
    earlier: Sequence[Reading], window: Sequence[Reading], ledger: Sequence[Pattern]
) -> Iterator[Observation]:
    entries = {pattern.id: pattern for pattern in ledger if pattern.is_error}
    voiced = {error.belief for reading in window for error in reading.errors if error.belief}
    for belief in sorted(voiced | entries.keys()):
        known, met = entries.get(belief), _inviting(belief, window)
        clean = [reading for reading in met if not _voicing(belief, reading)]
        if belief in voiced and _is_held(belief, earlier, met, known):
            yield _held(belief, met, known)
        elif known and len(clean) >= OCCASIONS_TO_DROP:
            yield _dropped(clean, known)


def _inviting(belief: str, readings: Sequence[Reading]) -> list[Reading]:
    return [reading for reading in readings if belief in reading.traps]


def _voicing(belief: str, reading: Reading) -> Mistake | None:
    return next((error for error in reading.errors if error.belief == belief), None)


def _is_held(
    belief: str, earlier: Sequence[Reading], met: Sequence[Reading], known: Pattern | None
) -> bool:
    def shows(readings: Sequence[Reading], fewest: int) -> bool:
        times = sum(bool(_voicing(belief, reading)) for reading in readings)
        return times >= fewest and times >= HELD_SHARE * len(readings)

    if known:
        return shows(met, 1)
    longer = [*_inviting(belief, earlier), *met]
    return shows(met, NEW_BELIEF_TIMES) or shows(longer, NEW_BELIEF_TIMES)


def _held(belief: str, met: Sequence[Reading], known: Pattern | None) -> Observation:
    cited = [Citation(r.id, e.quote, e.correction) for r in met if (e := _voicing(belief, r))]
    words = min((citation.quote for citation in cited), key=len).rstrip(".")
    # Not `textwrap.shorten`, which leaves nothing of a script that has no spaces.
    if len(words) > TITLE_QUOTE_LENGTH:
        words = f"{words[:TITLE_QUOTE_LENGTH].rsplit(' ', 1)[0]}…"
    area = known.area if known else _commonest_tag(met)
    return Observation(belief, PatternType.ERROR, area, f"{HOLDS} “{words}”", tuple(cited), ADVICE)


def _dropped(clean: Sequence[Reading], known: Pattern) -> Observation:
    note = "This snippet invites the same mistake, and you did not make it."
    return Observation(
        known.id.replace("belief", "dropped", 1),
        PatternType.POSITIVE,
        known.area,
        known.title.replace(HOLDS, DROPPED, 1),
        tuple(Citation(reading.id, reading.opening, note) for reading in clean),
    )


def _commonest_tag(readings: Sequence[Reading]) -> Area:
    tags = Counter(tag for reading in readings for tag in reading.tags)
    return tags.most_common(1)[0][0] if tags else axis_area("accuracy")
