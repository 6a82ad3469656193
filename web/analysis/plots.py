"""Points for the tab's SVG lines. They are percentages, so a line fits any box undistorted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from analytics.report.blocks import TimeDynamics

GRID_STEP = 20


@dataclass(frozen=True)
class Dot:
    x: str
    y: str
    about: Any


@dataclass(frozen=True)
class Line:
    dots: Sequence[Dot]

    @property
    def segments(self) -> list[tuple[Dot, Dot]]:
        return list(pairwise(self.dots))


def _x(index: float, count: int) -> str:
    return f"{100 * (index + 0.5) / count:.1f}%"


def _y(share: float) -> str:
    return f"{100 * (1 - share):.1f}%"


def sparkline(windows: Sequence[Mapping[str, Any]]) -> Line:
    """The share of attempts that showed an entry, in each window that could have."""
    tested = [window for window in windows if window["of"]]
    return Line(
        [Dot(_x(i, len(tested)), _y(w["count"] / w["of"]), w) for i, w in enumerate(tested)]
    )


def trajectory(dynamics: TimeDynamics) -> dict[str, Any]:
    stretches, count = dynamics.stretches, len(dynamics.stretches)
    return {
        "line": Line([Dot(_x(i, count), _y(s.mean / 100), s) for i, s in enumerate(stretches)]),
        "grid": [Dot("0", _y(score / 100), score) for score in range(0, 101, GRID_STEP)],
        "turns": [Dot(_x(t.stretch - 0.5, count), "0", t) for t in dynamics.turning_points],
    }
