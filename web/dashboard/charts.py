"""Charts: what charts.js draws, and the same numbers in words and as a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from analytics import series
from analytics.insights import Link
from analytics.record import Score
from analytics.timeline import SMOOTHED_OVER, Step, Timeline

UNITS = {series.READING: "Reading time (seconds)", series.LENGTH: "Answer length (characters)"}


@dataclass(frozen=True)
class Chart:
    data: dict[str, Any]
    summary: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


def line_chart(name: str, label: str, timeline: Timeline) -> Chart | None:
    points, changes = timeline.points, timeline.judge_changes()
    if not points:
        return None
    label = UNITS.get(name, label)
    values = [point.tally.mean for point in points]
    notes = [
        _note(point.tally.count, timeline.step, changes.get(index))
        for index, point in enumerate(points)
    ]
    return Chart(
        data={
            "kind": "line",
            "label": label,
            "score": series.is_score(name),
            "labels": [point.label for point in points],
            "values": values,
            "notes": notes,
            "smoothed": timeline.smoothed() if len(points) >= 2 * SMOOTHED_OVER else None,
            "smoothedLabel": f"Mean of {SMOOTHED_OVER} {timeline.step}s",
            "judges": changes,
            "step": timeline.step,
        },
        summary=(
            f"{label} by {timeline.step}: {values[0]} on {points[0].label}, "
            f"and {values[-1]} on {points[-1].label}."
        ),
        columns=["Date", label, "Note"],
        rows=[(p.label, str(v), note) for p, v, note in zip(points, values, notes, strict=True)],
    )


def radar_chart(axes: Mapping[str, Score]) -> Chart:
    means = {axis.capitalize(): score.mean for axis, score in axes.items()}
    return Chart(
        data={"kind": "radar", "label": "Mean", "labels": [*means], "values": [*means.values()]},
        summary=", ".join(f"{axis} {mean}" for axis, mean in means.items()) + ".",
        columns=["Axis", "Mean"],
        rows=[(axis, str(mean)) for axis, mean in means.items()],
    )


def bands_chart(axis: str, bands: Mapping[str, int]) -> Chart:
    commonest = max(bands, key=lambda band: bands[band])
    return Chart(
        data={"kind": "bar", "label": "Attempts", "labels": [*bands], "values": [*bands.values()]},
        summary=f"Attempts by {axis} score. The commonest band is {commonest}.",
        columns=["Score", "Attempts"],
        rows=[(band, str(count)) for band, count in bands.items()],
    )


def scatter_chart(link: Link) -> Chart:
    axes = [UNITS.get(name, name.capitalize()) for name in (link.question.x, link.question.y)]
    return Chart(
        data={"kind": "scatter", "axes": axes, "values": link.pairs},
        summary=f"{axes[1]} against {axes[0].lower()}. {link.finding}",
        columns=axes,
        rows=[(str(x), str(y)) for x, y in sorted(link.pairs)],
    )


def _note(attempts: int, step: Step, new_judge: str | None) -> str:
    count = "" if step is Step.ATTEMPT else f"{attempts} attempt{'s' * (attempts != 1)}"
    return "; ".join(filter(None, [count, new_judge and f"judge changed to {new_judge}"]))
