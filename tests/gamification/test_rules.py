from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamification.achievements import percentile
from gamification.streaks import Days
from gamification.tiers import tier_above, tier_at
from gamification.xp import payouts, worth
from trainer.difficulty import Difficulty
from trainer.modes import Mode

TODAY = date(2026, 3, 1)


@pytest.mark.parametrize(
    ("total", "mode", "difficulty", "xp"),
    [
        (80, "normal", "easy", 80),
        (80, "normal", "medium", 120),
        (80, "normal", "hard", 160),
        (80, "hardcore", "easy", 160),
        (80, "hardcore", "medium", 240),
        (80, "hardcore", "hard", 320),
        (51, "normal", "medium", 77),
        (0, "hardcore", "hard", 0),
    ],
)
def test_xp_is_the_total_times_a_multiplier_rounded_half_up(total, mode, difficulty, xp):
    assert worth(total, Mode(mode), Difficulty(difficulty)) == xp


def test_a_round_pays_only_improvement():
    assert list(payouts([50, 40, 50, 70, 0, 71])) == [50, 0, 0, 20, 0, 1]


@given(st.lists(st.integers(0, 400), min_size=1))
def test_no_order_of_attempts_pays_more_than_the_best(worths):
    assert sum(payouts(worths)) == max(worths)


@pytest.mark.parametrize(
    ("floor", "below", "name"),
    [
        (1_000, "Bronze", "Silver"),
        (3_000, "Silver", "Gold"),
        (7_500, "Gold", "Platinum"),
        (15_000, "Platinum", "Diamond"),
        (28_000, "Diamond", "Master"),
        (48_000, "Master", "Grandmaster"),
        (75_000, "Grandmaster", "Legend"),
    ],
)
def test_tier_boundaries(floor, below, name):
    assert (tier_at(floor - 1).name, tier_at(floor).name) == (below, name)
    assert tier_above(floor - 1).name == name


def test_the_ends_of_the_tiers():
    assert tier_at(0).name == "Bronze"
    assert tier_above(75_000) is None


@pytest.mark.parametrize(
    ("days_ago", "current", "best"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),
        ([2, 3], 0, 2),
        ([0, 1, 3, 4, 5], 2, 3),
    ],
)
def test_a_streak_lives_until_a_whole_day_is_missed(days_ago, current, best):
    days = Days((TODAY - timedelta(ago)).toordinal() for ago in days_ago)
    assert (days.streak(TODAY), days.best_streak) == (current, best)


@pytest.mark.parametrize(
    ("behind", "ranked", "expected"), [(99, 100, 99), (98, 99, 0), (197, 199, 98), (198, 200, 99)]
)
def test_a_percentile_needs_a_hundred_learners(behind, ranked, expected):
    assert percentile(behind, ranked) == expected
