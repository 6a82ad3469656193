from io import StringIO
from statistics import fmean

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import User
from analytics.rollups import tag_means
from gamification.selectors import standing
from grading.stored import facts_of, score_attempt, scores_of
from practice.models import Card
from practice.reviews import card_of, review_if_due
from practice.simulation.demo import simulate_history
from tests.support.content import publish
from tests.support.judges import saying
from tests.support.people import PASSWORD, attempt, make_user
from trainer.models import Attempt, Grade
from trainer.modes import Mode


@pytest.fixture
def library(db):
    for number, level in enumerate(["easy", "medium", "hard"] * 4):
        publish(level, slug=f"s{number}", tags=[f"tag{number % 6}"])
    publish(bug={"kind": "obvious", "text": "It skips an element."})


def demo(*arguments):
    out = StringIO()
    call_command("demo", *arguments, stdout=out)
    return out.getvalue()


def test_a_history_is_believable_and_marked_as_simulated(library):
    password = demo("--learners=1", "--attempts=300", "--seed=1").split()[-1]
    learner = User.objects.get()
    assert (learner.username, learner.simulated) == ("demo1", True)
    assert learner.check_password(password)
    assert set(Grade.objects.values_list("model", "facts_key")) == {("simulated", "")}

    tries = list(Attempt.objects.order_by("pk").with_grades())
    assert len(tries) == 300
    moments = [one.submitted_at for one in tries]
    assert moments == sorted(moments)
    assert moments[-1] <= timezone.now()
    assert moments[-1].date() == timezone.now().date()
    assert len({moment.date() for moment in moments}) <= (moments[-1] - moments[0]).days
    totals = [one.grade.total for one in tries]
    assert fmean(totals[:75]) + 5 < fmean(totals[-75:])
    assert {one.mode for one in tries} == set(Mode)
    assert any(one.hinted for one in tries)
    assert any(one.reading_seconds is None for one in tries)
    facts = [facts_of(one.grade).axes for one in tries]
    assert any(axes.errors for axes in facts)
    assert any(axes.bug_found for axes in facts)
    assert standing(learner, Mode.NORMAL).xp > 0
    assert len(tag_means(learner, Mode.NORMAL)) == 7


def test_scores_and_rounds_are_those_of_the_real_rules(library, learner):
    simulate_history(learner, 60)
    cards = Card.objects.values_list("mode", "snippet", "round", "due_at")
    simulated = set(cards.all())
    Card.objects.all().delete()
    for one in Attempt.objects.order_by("pk").with_grades():
        assert score_attempt(one, facts_of(one.grade)) == scores_of(one.grade)
        if not one.practice:
            card = card_of(one.exercise)
            card = review_if_due(one.exercise, card, one.grade.total, one.submitted_at)
            assert card.round == one.round
    assert set(cards.all()) == simulated


def test_a_simulated_learner_can_carry_on(library, learner, judge, site):
    simulate_history(learner, 20)
    for one in (Attempt.objects.first(), attempt(learner, saying("purpose"))):
        assert site.get(f"/attempts/{one.pk}/").status_code == 200


def test_running_again_replaces_simulated_learners_and_spares_a_real_one(library, judge):
    real = make_user("demo1")
    own = attempt(real, saying("purpose"))
    first, second = (demo("--learners=2", "--attempts=5") for _ in range(2))
    assert first.split()[-1] != second.split()[-1]
    assert dict(User.objects.values_list("username", "simulated")) == {
        "demo1": False,
        "demo2": True,
        "demo3": True,
    }
    assert User.objects.get(username="demo1").check_password(PASSWORD)
    assert list(Attempt.objects.filter(learner=real)) == [own]
    assert Attempt.objects.count() == 11


def test_a_learner_can_have_no_attempts(library):
    demo("--learners=1", "--attempts=0")
    assert standing(User.objects.get(), Mode.NORMAL).xp == 0


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("--learners=0", "--learners must be"),
        ("--attempts=-1", "--attempts must be"),
        ("--attempts=100001", "--attempts must be"),
        ("--attempts=1", "No snippet is published"),
    ],
)
def test_what_cannot_be_simulated_is_refused(db, argument, message):
    with pytest.raises(CommandError, match=message):
        demo(argument)
    assert not User.objects.exists()
