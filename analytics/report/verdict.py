"""The overall level, and the strengths and weaknesses behind it."""

from collections.abc import Sequence
from statistics import linear_regression

from analytics.report.blocks import (
    Course,
    OverallLevel,
    Severity,
    Strength,
    Strengths,
    Weakness,
    Weaknesses,
)
from analytics.report.material import Material, counted, examples, mean
from analytics.trends import Trend, trend, trend_between
from grading.rounding import round_half_up
from ledger.patterns import Pattern
from ledger.transitions import LIVE

LEVELS = (
    (85, "Expert"),
    (70, "Proficient"),
    (55, "Competent"),
    (40, "Developing"),
    (0, "Beginner"),
)
# By the points of mean total that a weakness can cost.
SEVERITIES = ((5, Severity.HIGH), (2, Severity.MEDIUM), (0, Severity.LOW))
FORECAST_ATTEMPTS = 20
MOST_TRAITS = 4
TRAITS_IN_VERDICT = 2
STRONG_AXIS = 60
WEAK_AXIS = 80

_COURSES = {
    Trend.RISING: Course.EASING,
    Trend.FALLING: Course.WORSENING,
    Trend.STEADY: Course.UNCHANGED,
    Trend.UNKNOWN: Course.UNKNOWN,
}


def level(mean_total: int) -> str:
    return next(name for least, name in LEVELS if mean_total >= least)


def severity(cost: float) -> Severity:
    return next(grade for least, grade in SEVERITIES if cost >= least)


def overall_level(material: Material) -> OverallLevel:
    now = mean(reading.total for reading in material.present)
    totals = [reading.total for reading in material.history]
    return OverallLevel(
        level=level(now),
        mean=now,
        attempts=len(material.present),
        axes=material.axes,
        trajectory=trend(totals),
        verdict=_verdict(material),
        forecast=_forecast(material, totals, now),
    )


def _verdict(material: Material) -> str:
    good, bad = _habits(material.positives), _habits(material.errors)
    if good and bad:
        return f"You read like someone who {good}, but who {bad}."
    if bad:
        return f"You read like someone who {bad}. A habit is easier to change than a skill."
    weakest = min(material.axes, key=material.axes.__getitem__)
    room = f" You have most room in {weakest}." if material.axes[weakest] < WEAK_AXIS else ""
    opening = f"You read like someone who {good}. " if good else ""
    return f"{opening}No mistake of yours recurs often enough to be a habit.{room}"


def _habits(patterns: Sequence[Pattern]) -> str:
    return " and ".join(p.title[0].lower() + p.title[1:] for p in patterns[:TRAITS_IN_VERDICT])


def _forecast(material: Material, totals: Sequence[int], now: int) -> str:
    if trend(totals) in (Trend.RISING, Trend.FALLING):
        slope = linear_regression(range(len(totals)), totals).slope
        ahead = min(100, max(0, round_half_up(now + slope * FORECAST_ATTEMPTS)))
        course = f"At this pace your mean will be near {ahead} in {FORECAST_ATTEMPTS} attempts."
    else:
        course = f"If nothing changes, your mean will stay near {now}."
    gain = round_half_up(material.cost(material.errors[0])) if material.errors else 0
    if not gain:
        return course
    return f"{course} Breaking your costliest habit could add up to {counted(gain, 'point')}."


def strengths(material: Material) -> Strengths:
    items: list[Strength] = []
    for pattern in material.positives[:MOST_TRAITS]:
        quoted = {example.quote for item in items for example in item.examples}
        fresh = [e for e in examples(pattern, MOST_TRAITS) if e.quote not in quoted][:1]
        items.append(
            Strength(id=pattern.id, title=pattern.title, figure=_figure(pattern), examples=fresh)
        )
    if items:
        return Strengths(summary="What you do reliably, in your own words.", items=items)
    best = max(material.axes, key=material.axes.__getitem__)
    score = material.axes[best]
    summary = f"No good habit is steady yet. Your best axis is {best}, at {score}."
    axis = Strength(id=best, title=best.capitalize(), figure=f"mean {score}")
    strong = score >= STRONG_AXIS
    return Strengths(summary=summary, items=[axis] if strong else [], too_little_data=not strong)


def weaknesses(material: Material) -> Weaknesses:
    items = [_weakness(material, pattern) for pattern in material.errors[:MOST_TRAITS]]
    if items:
        return Weaknesses(summary="What costs you points, the costliest first.", items=items)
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
    if last is None:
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


def points(cost: float) -> str:
    whole = round_half_up(cost)
    return f"up to {counted(whole, 'point')}" if whole else "less than a point"


def _figure(pattern: Pattern) -> str:
    return f"{pattern.history[-1].count:,} of {pattern.history[-1].of:,}"
