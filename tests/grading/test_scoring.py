from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grading import scoring
from grading.facts import Clarity, FalseStatement
from grading.judge import Task
from grading.pipeline import grade, read_answer, settle
from grading.rounding import round_half_up
from tests.support.content import EVERYTHING, KEY_POINTS, SNIPPET, snippet_spec, tag_spec
from tests.support.judges import ScriptedJudge, saying
from trainer.modes import Mode

RUBRIC, TAGS = snippet_spec(), [tag_spec()]


def scores(answer, mode=Mode.NORMAL, hint=False, rubric=RUBRIC):
    return grade(ScriptedJudge(), rubric, answer, mode, TAGS, hint).scores


@pytest.mark.parametrize(("value", "rounded"), [(12.5, 13), (13.5, 14), (12.49, 12), (0, 0)])
def test_rounding_is_half_up(value, rounded):
    assert round_half_up(value) == rounded


@pytest.mark.parametrize(("errors", "points"), [(0, 100), (1, 80), (5, 0), (6, 0)])
def test_accuracy(errors, points):
    assert scoring.accuracy(errors) == points


@pytest.mark.parametrize(
    ("part", "whole", "points"), [(1, 8, 13), (2, 3, 67), (0, 1, 0), (7, 7, 100)]
)
def test_completeness(part, whole, points):
    assert scoring.completeness(part, whole) == points


@pytest.mark.parametrize(
    ("items", "normal", "hardcore"),
    [
        ("", 0, 0),
        ("copy", 25, 25),
        ("empty builtin fold copy", 100, 50),
        ("linear empty builtin fold", 100, 75),
        ("linear empty builtin copy", 100, 100),
        ("linear empty builtin fold copy", 100, 100),
    ],
)
def test_depth(items, normal, hardcore):
    conveyed = frozenset(items.split())
    assert [scoring.depth(RUBRIC, conveyed, mode) for mode in Mode] == [normal, hardcore]


def test_hardcore_asks_for_no_complexity_where_the_snippet_has_none():
    rubric = snippet_spec(depth=SNIPPET["depth"][1:])
    assert scoring.depth(rubric, frozenset(EVERYTHING), Mode.HARDCORE) == 100


def test_clarity_levels():
    assert [scoring.clarity(level, False, Fraction(0)) for level in Clarity] == [
        100,
        80,
        60,
        40,
        20,
    ]


@pytest.mark.parametrize(
    ("per_mille", "points"), [(50, 100), (51, 80), (150, 80), (151, 60), (300, 60), (301, 40)]
)
def test_noise_lowers_clarity(per_mille, points):
    assert scoring.clarity(Clarity.EXCELLENT, False, Fraction(per_mille, 1000)) == points


def test_clarity_stops_at_0():
    assert scoring.clarity(Clarity.POOR, True, Fraction(1)) == 0


def test_spam_counts_as_noise_but_a_plea_does_not():
    plain = saying(*KEY_POINTS)
    assert scores(f"{plain} Buy my !spam now.").clarity == 40
    assert scores(f"{plain} A long !plea for marks. Another !plea.").axes == {
        **scores(plain).axes,
        "clarity": 60,
    }


def test_the_hint_comes_last_and_the_total_rounds_down():
    hinted = scores(saying("purpose", "seed", "scan", "linear") + " A !plea.", hint=True)
    assert hinted.axes == {"accuracy": 80, "completeness": 60, "depth": 20, "clarity": 48}
    assert (hinted.total, hinted.tags) == (52, {"loops": 48})
    assert scores(saying("purpose", "seed", "scan")).total == 63  # 63.75


def test_nothing_conveyed_shows_the_axes_and_totals_0():
    nothing = scores("It does something.")
    assert (nothing.accuracy, nothing.clarity, nothing.total) == (100, 80, 0)
    assert nothing.tags == {"loops": 0}


@pytest.mark.parametrize("mark", ["!smallest", "!plea", "!spam"])
def test_a_false_or_insincere_sentence_conveys_nothing(mark):
    assert scores(f"It has #purpose {mark}.").completeness == 0


def test_an_item_both_stated_and_denied_is_not_conveyed():
    answer = read_answer("It has #purpose. It has not.", RUBRIC)
    axes = ScriptedJudge().judge_axes(Task(RUBRIC, answer, Mode.NORMAL))
    denial = FalseStatement(sentence=2, quote="It has not.", correction="It has.", denies="purpose")
    assert settle(axes.model_copy(update={"errors": (denial,)}), answer).conveyed == set()


@given(
    items=st.sets(st.sampled_from(EVERYTHING)),
    extra=st.sampled_from(EVERYTHING),
    mode=st.sampled_from(Mode),
)
def test_saying_more_never_lowers_the_total_and_a_hint_never_raises_it(items, extra, mode):
    total = scores(saying(*items), mode).total
    assert 0 <= scores(saying(*items), mode, hint=True).total <= total
    assert total <= scores(saying(*items | {extra}), mode).total <= 100
