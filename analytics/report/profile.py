"""Strengths and weaknesses."""

from collections.abc import Sequence

from analytics.report.blocks import (
    Course,
    Example,
    Severity,
    Strength,
    Strengths,
    Weakness,
    Weaknesses,
)
from analytics.report.material import WEAK_AXIS, Material, examples
from analytics.report.phrases import points
from analytics.trends import Trend, trend, trend_between
from grading.rounding import round_half_up
from ledger.patterns import Pattern
from ledger.transitions import LIVE

# By the points of mean total that a weakness can cost.
SEVERITIES = ((5, Severity.HIGH), (2, Severity.MEDIUM), (0, Severity.LOW))
MOST_TRAITS = 4
STRONG_AXIS = 60

_COURSES = {
    Trend.RISING: Course.EASING,
    Trend.FALLING: Course.WORSENING,
    Trend.STEADY: Course.UNCHANGED,
    Trend.UNKNOWN: Course.UNKNOWN,
}


def severity(cost: float) -> Severity:
    return next(grade for least, grade in SEVERITIES if cost >= least)


def strengths(material: Material) -> Strengths:
    items: list[Strength] = []
    for pattern in material.positives[:MOST_TRAITS]:
        quoted = _unused_example(pattern, [e for item in items for e in item.examples])
        items.append(
            Strength(id=pattern.id, title=pattern.title, figure=_figure(pattern), examples=quoted)
        )
    if items:
        return Strengths(summary="What you do reliably, in your own words.", items=items)
    best = max(material.axes, key=material.axes.__getitem__)
    score = material.axes[best]
    summary = f"No good habit is steady yet. Your best axis is {best}, at {score}."
    axis = Strength(id=best, title=best.capitalize(), figure=f"mean {score}")
    strong = score >= STRONG_AXIS
    return Strengths(summary=summary, items=[axis] if strong else [], too_little_data=not strong)


def _unused_example(pattern: Pattern, shown: Sequence[Example]) -> list[Example]:
    """At most one, in words not yet quoted and if possible from another attempt."""
    quotes, attempts = {e.quote for e in shown}, {e.attempt for e in shown}
    fresh = [e for e in examples(pattern, 2 * MOST_TRAITS) if e.quote not in quotes]
    return sorted(fresh, key=lambda example: example.attempt in attempts)[:1]


def weaknesses(material: Material) -> Weaknesses:
    slips = (material.errors + material.suspects)[:MOST_TRAITS]
    items = [_weakness(material, slip) for slip in slips]
    if items:
        return Weaknesses(summary="Where your points go, the surest habits first.", items=items)
    worst = min(material.axes, key=material.axes.__getitem__)
    score = material.axes[worst]
    if score >= WEAK_AXIS:
        return Weaknesses(
            summary=f"None stands out. Even {worst}, your lowest axis, is at {score}."
        )
    axis = Weakness(
        id=worst,
        title=worst.capitalize(),
        text="The points that you lose here are scattered, with no one cause.",
        figure=f"mean {score}",
        severity=Severity.LOW,
        trend=_COURSES[trend([reading.axes[worst] for reading in material.history])],
    )
    return Weaknesses(summary="No bad habit stands out, so here is your lowest axis.", items=[axis])


def _weakness(material: Material, error: Pattern) -> Weakness:
    cost, now = material.cost(error), error.history[-1]
    last = next((tally for tally in reversed(error.history[:-1]) if tally.of), None)
    if error in material.suspects:
        course, before = Course.UNSURE, ""
    elif last is None:
        course, before = Course.NEW, ""
    else:
        clean = [[100] * (tally.of - tally.count) + [0] * tally.count for tally in (last, now)]
        course = _COURSES[trend_between(*clean)] if last.status in LIVE else Course.BACK
        before = f" Last time it showed in {last.count} of {last.of}." if last.count else ""
    return Weakness(
        id=error.id,
        title=error.title,
        text=f"It takes {points(cost)} off your mean.{before}",
        figure=_figure(error),
        severity=severity(round_half_up(cost)),
        trend=course,
    )


def _figure(pattern: Pattern) -> str:
    return f"{pattern.history[-1].count:,} of {pattern.history[-1].of:,}"
