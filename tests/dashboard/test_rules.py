from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from analytics import insights
from analytics.heatmap import heat_map
from analytics.history import first_line
from analytics.record import Record
from analytics.series import Sample
from analytics.tallies import Tally
from analytics.timeline import Step, timeline
from analytics.trends import Trend, trend

MONDAY = date(2026, 1, 5)


def sample(total, judge="embedded", hour=9, **values):
    at = datetime(2026, 1, 5, hour, tzinfo=UTC)
    axes = dict.fromkeys(("accuracy", "completeness", "depth", "clarity"), 50)
    return Sample(at, {"total": total, f"judge:{judge}": total, **axes, **values})


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([], Trend.UNKNOWN),
        ([10, 50, 90], Trend.UNKNOWN),
        ([10] * 4 + [90] * 5, Trend.UNKNOWN),
        ([10] * 5 + [90] * 5, Trend.RISING),
        ([50] * 5 + [54] * 5, Trend.STEADY),
        ([50] * 5 + [55] * 5, Trend.RISING),
        ([55] * 5 + [50] * 5, Trend.FALLING),
        ([0, 100, 0, 100, 0, 100, 0, 100, 0, 100], Trend.STEADY),
    ],
)
def test_trend(values, expected):
    assert trend(values) is expected


@pytest.mark.parametrize("count", [10, 20, 60])
def test_noise_is_seldom_called_a_trend(count):
    rng = Random(count)
    verdicts = [trend([rng.gauss(60, 18) for _ in range(count)]) for _ in range(300)]
    assert verdicts.count(Trend.STEADY) >= 270


def test_a_change_of_judge_is_no_trend():
    recent = [sample(40)] * 12 + [sample(80, "large")] * 12
    assert Record({}, recent).trend("total") is Trend.STEADY


def test_a_mean_rounds_half_up():
    assert (Tally(2, 25).mean, Tally().mean) == (13, None)


def test_bands_hold_their_edges():
    record = Record({"depth": {"0": 1, "19": 1, "20": 1, "99": 1, "100": 3}}, [])
    assert list(record.bands("depth").values()) == [2, 1, 0, 0, 1, 3]


@pytest.mark.parametrize(
    ("days", "each", "step", "points"),
    [
        (3, 1, Step.ATTEMPT, 3),
        (60, 1, Step.ATTEMPT, 60),
        (9, 20, Step.ATTEMPT, 60),
        (10, 20, Step.DAY, 10),
        (60, 2, Step.DAY, 60),
        (61, 1, Step.WEEK, 9),
        (420, 1, Step.WEEK, 60),
        (421, 1, Step.MONTH, 15),
    ],
)
def test_the_step_fits_the_history(days, each, step, points):
    daily = {MONDAY + timedelta(n): Tally(each, 50 * each) for n in range(days)}
    found = timeline("total", [sample(50)] * min(200, days * each), {"total": daily})
    assert (found.step, len(found.points)) == (step, points)


def test_each_change_of_judge_is_marked_once():
    days = [MONDAY + timedelta(n) for n in range(5)]
    on = {"total": days, "judge:embedded": [*days[:2], days[4]], "judge:large": days[1:4]}
    daily = {name: dict.fromkeys(when, Tally(1, 50)) for name, when in on.items()}
    assert timeline("total", [], daily, Step.DAY).judge_changes() == {1: "large", 4: "embedded"}
    assert timeline("total", [], daily, Step.WEEK).judge_changes() == {0: "embedded and large"}


def test_the_heat_map_runs_from_a_monday_to_today():
    today = date(2026, 10, 28)
    heat = heat_map({today: 1, today - timedelta(1): 4, today - timedelta(400): 99}, today)
    assert (heat.cells[0].day.weekday(), heat.cells[-1].day, heat.cells[-1].week) == (0, today, 52)
    assert [cell.shade for cell in heat.active] == [4, 1]
    assert heat.months() == [(date(2026, 10, 1), 2, 5)]


def test_a_correlation_needs_twenty_first_attempts():
    samples = [sample(30 + n, reading=60 + n) for n in range(20)]
    revisions = [sample(n, length=n, revision=n) for n in range(30)]
    assert insights.links(samples[:19] + revisions) == []
    (link,) = insights.links(samples)
    assert link.finding == "You score higher when you take longer."


def test_unrelated_numbers_are_not_linked():
    samples = [sample(40 + 20 * (n % 2), reading=60 + n) for n in range(40)]
    assert [link.finding for link in insights.links(samples)] == [insights.NO_LINK]


def test_groups_are_compared_from_five_attempts_each():
    mornings, evenings = [sample(80, hour=5)] * 5, [sample(60, hour=18)] * 5
    assert insights.comparisons(mornings + evenings[:4]) == []
    (found,) = insights.comparisons(mornings + evenings)
    assert found.finding == "Mornings score 20 more than evenings and nights."


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import time\n\n@cache\ndef f():\n", "def f():"),
        ('package main\nimport (\n\t"fmt"\n)\nfunc g() {\n', "func g() {"),
        ("#include <map>\nint h();\n", "int h();"),
        ("import this\n", "import this"),
    ],
)
def test_the_first_line_passes_over_imports(code, expected):
    assert first_line(code) == expected
