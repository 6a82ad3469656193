"""The overall level, with a portrait of the reader and a forecast."""

import re
from collections.abc import Sequence
from statistics import linear_regression

from analytics.report.blocks import OverallLevel
from analytics.report.material import WEAK_AXIS, Material
from analytics.report.phrases import counted
from analytics.trends import Trend, mean, trend
from grading.rounding import round_half_up
from ledger.patterns import Pattern

LEVELS = (
    (85, "Expert"),
    (70, "Proficient"),
    (55, "Competent"),
    (40, "Developing"),
    (0, "Beginner"),
)
FORECAST_ATTEMPTS = 20
TRAITS_IN_VERDICT = 2


def level(mean_total: int) -> str:
    return next(name for least, name in LEVELS if mean_total >= least)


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
        return f"You read like someone who {bad}."
    weakest = min(material.axes, key=material.axes.__getitem__)
    room = f" You have most room in {weakest}." if material.axes[weakest] < WEAK_AXIS else ""
    if material.suspects:
        room = f" Take care not to become someone who {_habits(material.suspects)}."
    opening = f"You read like someone who {good}. " if good else ""
    return f"{opening}No mistake of yours is a sure habit yet.{room}"


def _habits(patterns: Sequence[Pattern]) -> str:
    phrases = " and ".join(p.title[0].lower() + p.title[1:] for p in patterns[:TRAITS_IN_VERDICT])
    return re.sub(r"^(leaves out|loses points on|keeps saying)( .* and) \1", r"\1\2", phrases)


def _forecast(material: Material, totals: Sequence[int], now: int) -> str:
    if trend(totals) in (Trend.RISING, Trend.FALLING):
        slope = linear_regression(range(len(totals)), totals).slope
        lately = mean(totals[-FORECAST_ATTEMPTS:])
        ahead = min(100, max(0, round_half_up(lately + slope * FORECAST_ATTEMPTS)))
        course = f"At this pace your next {FORECAST_ATTEMPTS} attempts will average about {ahead}."
    else:
        course = f"If nothing changes, your mean will stay near {now}."
    gain = round_half_up(material.cost(material.errors[0])) if material.errors else 0
    if not gain:
        return course
    return f"{course} Breaking your costliest habit could add up to {counted(gain, 'point')}."
