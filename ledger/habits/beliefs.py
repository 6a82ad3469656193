"""A listed misconception that a learner voices again and again.

Snippets that invite the same misconception give it the same id, so it is followed across them.
"""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from grading.facts import FalseStatement
from ledger.areas import Area, axis_area
from ledger.identity import canonical_id
from ledger.patterns import Citation, Observation, Pattern, PatternType
from ledger.readings import Reading

TIMES_IN_A_WINDOW = 2
TIMES_IN_ALL = 3
SHARE_OF_OCCASIONS = 0.6
OCCASIONS_TO_DROP = 2
TITLE_QUOTE_LENGTH = 90

Voiced = dict[str, dict[int, tuple[Reading, FalseStatement]]]  # by misconception, then attempt


def observe_beliefs(
    earlier: Sequence[Reading], window: Sequence[Reading], ledger: Sequence[Pattern]
) -> Iterator[Observation]:
    entries = {pattern.id: pattern for pattern in ledger if pattern.is_error}
    voiced, occasions = _voiced(window), defaultdict(list)
    for reading in window:
        for trap in reading.traps:
            occasions[trap].append(reading)
    for trap, met in sorted(occasions.items()):
        known = entries.get(canonical_id(f"belief-{trap}"))
        if trap in voiced and (known or _is_held(trap, earlier, met)):
            yield _belief(trap, list(voiced[trap].values()), known)
        elif known and len(met) >= OCCASIONS_TO_DROP:
            yield _dropped(trap, met, known)


def _voiced(readings: Sequence[Reading]) -> Voiced:
    found: Voiced = defaultdict(dict)
    for reading in readings:
        for error in reading.errors:
            if error.misconception:
                found[error.misconception].setdefault(reading.id, (reading, error))
    return found


def _is_held(trap: str, earlier: Sequence[Reading], met: Sequence[Reading]) -> bool:
    longer = [*(reading for reading in earlier if trap in reading.traps), *met]
    return _often(trap, met, TIMES_IN_A_WINDOW) or _often(trap, longer, TIMES_IN_ALL)


def _often(trap: str, met: Sequence[Reading], fewest: int) -> bool:
    times = sum(reading.weight for reading, _ in _voiced(met)[trap].values())
    return times >= max(fewest, SHARE_OF_OCCASIONS * sum(reading.weight for reading in met))


def _belief(
    trap: str, voiced: Sequence[tuple[Reading, FalseStatement]], known: Pattern | None
) -> Observation:
    latest = voiced[-1][1]
    words = textwrap.shorten(latest.quote, TITLE_QUOTE_LENGTH, placeholder="…")
    return Observation(
        f"belief-{trap}",
        PatternType.ERROR,
        known.area if known else _commonest_tag([reading for reading, _ in voiced]),
        f"Keeps saying “{words}”",
        tuple(Citation(reading.id, error.quote, error.correction) for reading, error in voiced),
        "You expect this before you have read it. When it next seems true, find the line that "
        "would make it so before you write it down.",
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
