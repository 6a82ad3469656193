"""Readings made by hand. By default the learner conveyed everything."""

from datetime import UTC, datetime
from itertools import count

from grading.facts import Clarity
from grading.scoring import AXES
from ledger.areas import Area, AreaType
from ledger.readings import Mistake, Point, Reading
from trainer.modes import DepthKind

_ids = count(1)


def reading(missed=(), tags=("loops",), says=None, total=70, **changes):
    """`missed` holds `purpose`, `steps` or depth kinds. `says` is `sorts` or `unlisted`."""

    def point(name, kind=None):
        return Point(
            kind, (2, 3), tags, name not in missed, "" if name in missed else f"On {name}."
        )

    number = next(_ids)
    error = Mistake("It sorts.", "No.", "belief-sorts" if says == "sorts" else None)
    fields = {
        "id": number,
        "snippet": number,
        "submitted_at": datetime(2026, 1, 1, tzinfo=UTC),
        "revision": False,
        "language": "python",
        "difficulty": "easy",
        "tags": tuple(Area(AreaType.TAG, tag, tag) for tag in tags),
        "judge": "scripted",
        "total": total,
        "axes": dict.fromkeys(AXES, total),
        "tag_scores": dict.fromkeys(tags, total),
        "sentences": ("First.", "Last."),
        "key_points": (point("purpose"), point("steps"), point("steps")),
        "depth": tuple(point(kind, kind) for kind in (DepthKind.EDGE_CASE, DepthKind.COMPLEXITY)),
        "errors": (error,) if says else (),
        "traps": frozenset({"belief-sorts"}),
        "clarity": Clarity.GOOD,
        "not_explaining": (),
    }
    return Reading(**fields | changes)


def readings(times, *args, **changes):
    return [reading(*args, **changes) for _ in range(times)]
