"""The total over time, and the points at which it stepped up or down."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, pstdev

from analytics.report.blocks import Stretch, TimeDynamics, TurningPoint
from analytics.report.material import Material
from analytics.report.phrases import counted
from analytics.trends import FEWEST_VALUES, SMALLEST_CHANGE, Trend, halves, mean, trend
from grading.scoring import AXES
from ledger.readings import Reading

MOST_STRETCHES = 20
SHORTEST_STRETCH = 2
MOST_TURNING_POINTS = 3
FEWEST_EACH_SIDE = 6
SMALLEST_STEP = 8
# The best of many possible places is taken, so it must clear a higher bar than one trend does.
STEP_STANDARD_ERRORS = 3.0


def time_dynamics(material: Material) -> TimeDynamics:
    history = material.history
    totals = [reading.total for reading in history]
    if len(totals) < FEWEST_VALUES:
        summary = f"Too little to draw: that takes {counted(FEWEST_VALUES, 'attempt')}."
        return TimeDynamics(summary=summary, trend=Trend.UNKNOWN, too_little_data=True)
    count = min(MOST_STRETCHES, len(totals) // SHORTEST_STRETCH)
    edges = [len(totals) * step // count for step in range(count + 1)]
    turns = [0, *steps(totals, edges), len(totals)]
    return TimeDynamics(
        summary=_summary(totals),
        trend=trend(totals),
        stretches=[_stretch(material, start, end) for start, end in pairwise(edges)],
        turning_points=[
            _turning_point(material, history[start:at], history[at:end], edges.index(at))
            for (start, at), (_, end) in pairwise(pairwise(turns))
        ],
    )


def steps(values: Sequence[int], places: Sequence[int]) -> list[int]:
    """Those of `places` where the mean changes, found by splitting at the clearest each time."""
    cuts = [0, len(values)]
    for _ in range(MOST_TURNING_POINTS):
        candidates = [
            (_step_strength(values[start:at], values[at:end]), at)
            for start, end in pairwise(cuts)
            for at in places
            if start + FEWEST_EACH_SIDE <= at <= end - FEWEST_EACH_SIDE
        ]
        strength, at = max(candidates, default=(0, 0))
        if strength < STEP_STANDARD_ERRORS:
            break
        cuts = sorted([*cuts, at])
    return cuts[1:-1]


def _step_strength(before: Sequence[int], after: Sequence[int]) -> float:
    step = abs(fmean(after) - fmean(before))
    if step < SMALLEST_STEP:
        return 0
    return step / (pstdev([*before, *after]) * math.sqrt(1 / len(before) + 1 / len(after)))


def _summary(totals: Sequence[int]) -> str:
    first, second = map(mean, halves(totals))
    span = f"Over these {counted(len(totals), 'attempt')}"
    if abs(second - first) < SMALLEST_CHANGE:
        return f"{span} your total has held near {mean(totals)}, with ordinary ups and downs."
    moved = "rose" if second > first else "fell"
    caveat = " So far, that could be chance." if trend(totals) is Trend.STEADY else ""
    change = f"from {first} in the first half to {second} in the second"
    return f"{span} your mean {moved} {change}.{caveat}"


def _stretch(material: Material, start: int, end: int) -> Stretch:
    readings = material.history[start:end]
    return Stretch(
        ended=readings[-1].submitted_at.astimezone(material.zone).date(),
        attempts=len(readings),
        mean=mean(reading.total for reading in readings),
        new_judge=len({r.judge for r in material.history[max(0, start - 1) : end]}) > 1,
    )


def _turning_point(
    material: Material, before: Sequence[Reading], after: Sequence[Reading], stretch: int
) -> TurningPoint:
    old, new = (mean(reading.total for reading in side) for side in (before, after))
    moves = {
        axis: mean(r.axes[axis] for r in after) - mean(r.axes[axis] for r in before)
        for axis in AXES
    }
    axis = (max if new > old else min)(moves, key=moves.__getitem__)
    text = f"{axis.capitalize()} {'rose' if new > old else 'fell'} most, by {abs(moves[axis])}."
    if before[0].judge != after[-1].judge:
        text += " The judge changed too, which may explain it."
    day = after[0].submitted_at.astimezone(material.zone).date()
    return TurningPoint(
        stretch=stretch, attempt=after[0].id, day=day, before=old, after=new, text=text
    )
