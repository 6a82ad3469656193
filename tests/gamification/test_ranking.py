import pytest

from accounts.models import User
from gamification.models import Balance
from gamification.ranking import LEADERBOARD_SIZE, leaderboard
from tests.gamification.helpers import unlocked
from tests.support.judges import saying
from tests.support.people import attempt
from trainer.modes import Mode

pytestmark = pytest.mark.usefixtures("clock")


def crowd(scores, name="rival", mode=Mode.NORMAL, **fields):
    users = [User(username=f"{name}{n}", **fields) for n in range(len(scores))]
    Balance.objects.bulk_create(
        Balance(learner=user, mode=mode, xp=xp, simulated=user.simulated)
        for user, xp in zip(User.objects.bulk_create(users), scores, strict=True)
    )


def board(learner):
    return [(place.rank, place.username) for place in leaderboard(learner, Mode.NORMAL)]


def test_only_real_learners_who_opted_in_and_have_xp_are_listed(learner):
    crowd([30, 50, 50, 0], on_leaderboard=True)
    crowd([90], "shy")
    crowd([90], "demo", on_leaderboard=True, simulated=True)
    crowd([90], "banned", on_leaderboard=True, is_active=False)
    crowd([90], "other", Mode.HARDCORE, on_leaderboard=True)
    assert board(learner) == [(1, "rival1"), (1, "rival2"), (3, "rival0")]
    assert board(User.objects.get(username="demo0")) == [(1, "demo0")]


def test_a_learner_below_the_leaders_still_sees_their_rank(learner):
    learner.on_leaderboard = True
    learner.save()
    attempt(learner, saying("purpose"))
    crowd([500] * 60, on_leaderboard=True)
    assert board(learner)[LEADERBOARD_SIZE:] == [(61, "learner")]


@pytest.mark.parametrize(
    ("others", "fields", "unlocks"),
    [
        ([5] * 99, {}, True),
        ([5] * 98, {}, False),
        ([5] * 98 + [0], {}, False),
        ([5] * 98 + [900], {}, False),
        ([5] * 99, {"simulated": True}, False),
    ],
)
def test_top_one_percent_needs_a_hundred_real_ranked_learners(learner, others, fields, unlocks):
    crowd(others, **fields)
    attempt(learner, saying("purpose"))
    assert ("top-one-percent" in unlocked(learner)) == unlocks
