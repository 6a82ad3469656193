from dataclasses import replace
from datetime import UTC

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics.report.drafting import draft
from analytics.report.material import Material, Offer
from analytics.report.next_steps import matches
from analytics.report.profile import severity
from analytics.report.verdict import level
from ledger.habits import observe_facts
from ledger.patterns import advance
from ledger.readings import attempts_by_area
from tests.ledger.readings import reading, readings

OFFERS = [
    Offer(frozenset({"loops"}), frozenset({"edge_case"}), "python", "hard"),
    Offer(frozenset({"sql"}), frozenset(), "sql", "easy"),
]


def report_on(*windows, offers=OFFERS):
    ledger, earlier, previous = [], [], 0
    for number, window in enumerate(windows, 1):
        found = observe_facts(earlier, window, ledger)
        ledger = advance(ledger, found, number, attempts_by_area(window))
        report = draft(Material(earlier, window, previous, ledger, offers, UTC))
        earlier, previous = earlier + window, len(window)
    return report


def test_levels_and_severities_at_their_boundaries():
    assert [level(mean) for mean in (39, 40, 54, 55, 69, 70, 84, 85)] == [
        "Beginner", "Developing", "Developing", "Competent", "Competent", "Proficient",
        "Proficient", "Expert",
    ]  # fmt: skip
    assert [severity(cost) for cost in (1.9, 2, 4.9, 5)] == ["low", "medium", "medium", "high"]


def test_a_habit_runs_through_the_whole_report():
    window = readings(16, ["edge_case"]) + readings(2)
    report = report_on(window)
    assert report.overall_level.verdict.endswith("but who leaves out edge cases.")
    (error,) = report.error_patterns.items
    assert (error.count, error.of, error.attempts) == (16, 18, [r.id for r in window[:16]])
    assert (error.examples[0].quote, report.weaknesses.items[0].trend) == ("Last.", "new")
    assert error.examples[0].note.endswith("missed an edge case on lines 2–3.")
    # 25 points of depth are 6.25 of the total, in 16 attempts of 18.
    assert report.recommendations.items[0].impact == "up to 6 points"
    task = report.recommended_tasks.items[0]
    assert (task.kind, task.difficulty) == ("edge_case", "")


def test_a_slip_that_could_be_chance_is_named_as_such_and_is_no_error_pattern():
    report = report_on(readings(13, ["edge_case"]) + readings(7))
    (slip,) = report.weaknesses.items
    assert (slip.title, slip.figure) == ("Leaves out edge cases", "13 of 20")
    assert slip.trend == "not a sure habit"
    assert "Aim for 3 in 10 or fewer" in report.recommendations.items[0].text
    assert report.error_patterns.items == []
    assert report.recommended_tasks.items[0].kind == "edge_case"


def test_one_language_is_still_described():
    summary = report_on(readings(20)).language_analysis.summary
    assert summary.startswith("Python: a mean of 70 over 20 attempts.")


def test_blocks_with_too_little_data_say_so():
    report = report_on(readings(18) + readings(2, language="go"), offers=[])
    thin = {name for name, block in report if getattr(block, "too_little_data", False)}
    assert thin == {
        "language_analysis", "difficulty_analysis", "tag_analysis", "progress_comparison",
        "recommended_tasks",
    }  # fmt: skip


def test_progress_is_measured_against_the_window_before():
    report = report_on(readings(20, ["edge_case"], total=40), readings(20, total=80))
    comparison = report.progress_comparison
    assert (comparison.better[0].before, comparison.better[0].after) == (40, 80)
    assert (comparison.worse, [item.change for item in comparison.ledger]) == ([], ["resolved"])
    assert report.strengths.items[0].title == "Looks for edge cases"
    assert (report.overall_level.mean, report.overall_level.trajectory) == (80, "rising")


def test_a_turning_point_is_placed_and_a_new_judge_is_marked():
    later = readings(26, total=80, judge="another")
    dynamics = report_on(readings(14, total=50) + later).time_dynamics
    (turn,) = dynamics.turning_points
    assert (turn.attempt, turn.before, turn.after) == (later[0].id, 50, 80)
    assert "judge changed" in turn.text
    assert [at for at, s in enumerate(dynamics.stretches) if s.new_judge] == [turn.stretch]


def test_ups_and_downs_are_no_turning_point():
    dynamics = report_on([reading(total=total) for total in [40, 90, 65] * 15]).time_dynamics
    assert (dynamics.trend, dynamics.turning_points) == ("steady", [])


@pytest.mark.parametrize(("mean", "difficulty"), [(74, "easy"), (75, "medium")])
def test_a_mastered_difficulty_is_left_behind(mean, difficulty):
    offers = [OFFERS[0]._replace(difficulty=name) for name in ("easy", "medium", "hard")]
    tasks = report_on(readings(20, total=mean), offers=offers).recommended_tasks.items
    assert {task.difficulty for task in tasks} == {difficulty}


@pytest.mark.parametrize(("mean", "difficulty"), [(59, "easy"), (60, "medium"), (75, "hard")])
def test_a_difficulty_within_reach_is_kept(mean, difficulty):
    offers = [OFFERS[0]._replace(difficulty=name) for name in ("easy", "medium", "hard")]
    report = report_on(readings(20, total=mean, difficulty="medium"), offers=offers)
    assert report.recommended_tasks.items[0].difficulty == difficulty


def test_the_forecast_of_a_rising_reader_is_not_below_where_they_are():
    forecast = report_on(readings(60, total=50) + readings(20, total=70)).overall_level.forecast
    assert "will average about 76" in forecast


def test_the_verdict_says_a_shared_verb_once():
    verdict = report_on(readings(20, ["edge_case", "complexity"])).overall_level.verdict
    assert verdict.endswith("but who leaves out edge cases and the complexity.")


any_reading = st.builds(
    reading,
    missed=st.sets(st.sampled_from(["purpose", "steps", "edge_case", "complexity"])),
    tags=st.sampled_from([(), ("loops",), ("sql", "retired")]),
    says=st.sampled_from([None, "sorts"]),
    total=st.integers(0, 100),
    revision=st.booleans(),
    language=st.sampled_from(["python", "go"]),
)
any_window = st.lists(any_reading, min_size=1, max_size=4).map(
    lambda kinds: [replace(kind, id=reading().id) for kind in kinds for _ in range(8)]
)


@given(st.lists(any_window, min_size=1, max_size=3))
def test_any_history_gives_a_report_whose_tasks_can_be_started(windows):
    report = report_on(*windows)
    assert report.recommendations.items
    assert report.recommended_tasks.items
    assert all(any(matches(t, o) for o in OFFERS) for t in report.recommended_tasks.items)
