import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from calibration import rules
from calibration.statistics import estimate, kappa, precision, recall, resampling_weights


@pytest.mark.parametrize(
    ("scores", "spread", "for_tag", "problems"),
    [
        ([50, 60, 80, 90], 10, False, []),
        ([51, 61, 80, 90], 0, False, ["weak is above 50"]),
        ([30, 40, 50, 90], 0, True, []),
        ([31, 41, 51, 90], 0, True, ["weak is above 30"]),
        ([50, 59, 80, 90], 0, False, ["regular is not 10 above weak"]),
        ([20, 80, 60, 90], 0, False, ["good is not 10 above regular"]),
        ([20, 40, 60, 89], 0, False, ["perfect is below 90"]),
        ([20, 40, 60, 90], 11, False, ["the spread is above 10"]),
    ],
)
def test_ladder_boundaries(scores, spread, for_tag, problems):
    assert list(rules.ladder_problems(scores, spread, for_tag)) == problems


def test_bias_boundaries():
    assert [rules.are_alike(60, other) for other in (49, 50, 70, 71)] == [False, True, True, False]
    assert rules.enough_alike(9, 10)
    assert not rules.enough_alike(89, 100)


def figure(measure, *tables):
    return estimate(measure, np.array(tables), resampling_weights(len(tables)))


def test_a_worked_example():
    table = [20, 10, 5, 15]
    assert figure(kappa, table) == {"value": 0.4, "low": 0.4, "high": 0.4, "n": 50}
    assert (figure(precision, table)["value"], figure(recall, table)["value"]) == (0.8, 0.667)


@given(st.tuples(*[st.integers(0, 50)] * 4))
def test_kappa_is_agreement_beyond_chance(table):
    both, missed, extra, neither = table
    total = sum(table)
    assume(total > max(both, neither))
    labelled, judged = (both + missed) / total, (both + extra) / total
    chance = labelled * judged + (1 - labelled) * (1 - judged)
    expected = ((both + neither) / total - chance) / (1 - chance)
    assert figure(kappa, table)["value"] == pytest.approx(expected, abs=0.001)


def test_a_figure_that_the_data_cannot_define_is_none():
    assert figure(kappa, [0, 0, 0, 9]) == {"value": None, "low": None, "high": None, "n": 9}
    assert figure(recall, [0, 0, 3, 9])["value"] is None


def test_a_unanimous_few_are_not_a_certainty():
    assert figure(recall, *[[0, 1, 0, 0]] * 3) == {"value": 0, "low": 0, "high": 0.708, "n": 3}
    assert figure(recall, *[[1, 0, 0, 0]] * 3)["low"] == 0.292


def test_the_interval_repeats_and_matches_the_binomial_one():
    tables = [[1, 0, 0, 0], [0, 1, 0, 0]] * 50
    found = figure(recall, *tables)
    assert found == figure(recall, *tables)
    assert (found["low"], found["high"]) == pytest.approx((0.402, 0.598), abs=0.015)
