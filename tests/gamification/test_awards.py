from datetime import timedelta
from functools import partial

import pytest
from django.db import connection, transaction
from django.db.models import Sum
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamification.awards import award, replay
from gamification.models import Balance, Progress, RoundMarks, XpEntry
from gamification.selectors import standing
from grading.judge import JudgeError
from practice.exercises import reveal
from practice.judging import finish_tags, untagged_grades
from practice.models import Card
from practice.simulation.demo import simulate_history
from practice.submit import retry_attempt
from tests.gamification.helpers import forget_rewards, override, paid, unlocked
from tests.support.content import EVERYTHING, KEY_POINTS, SNIPPET, publish
from tests.support.judges import saying
from tests.support.people import at_once, attempt, start, submit
from trainer.models import Attempt
from trainer.modes import Mode

pytestmark = pytest.mark.usefixtures("clock")

NOTHING, WEAK, FAIR, BEST = saying(), saying("purpose"), saying(*KEY_POINTS), saying(*EVERYTHING)


def xp(learner, mode=Mode.NORMAL):
    return standing(learner, mode).xp


def test_revisions_pay_their_improvement_until_the_next_review(learner, clock):
    tries = [attempt(learner, answer) for answer in (WEAK, FAIR, saying("seed"), BEST)]
    assert [one.grade.total for one in tries] == [51, 70, 51, 95]
    assert paid(*tries) == [51, 19, 0, 25]
    clock.move_to(Card.objects.get().due_at)
    assert paid(attempt(learner, FAIR)) == [70]


def test_each_mode_has_its_own_xp_and_gets_the_bonuses_that_it_unlocks(learner):
    publish("hard", slug="tough")
    attempt(learner, WEAK, "tough")
    assert paid(attempt(learner, WEAK, "tough", Mode.HARDCORE)) == [204]
    assert unlocked(learner) == {"first-read", "dual-boot"}
    assert [xp(learner, mode) for mode in Mode] == [102 + 10, 204 + 10]


def test_a_revealed_answer_earns_no_xp_achievement_or_streak(learner):
    exercise = start(learner)
    submit(exercise, NOTHING)
    reveal(exercise)
    pasted = [submit(exercise, f"{SNIPPET['reference']['normal']} {BEST}") for _ in range(10)]
    assert all(one.grade.total > 0 for one in pasted)
    assert (xp(learner), unlocked(learner)) == (0, set())
    assert standing(learner, Mode.NORMAL).streak == 0


def test_awarding_again_changes_nothing(learner):
    first = attempt(learner, FAIR)
    before = list(XpEntry.objects.values()), list(Progress.objects.values())
    award(first)
    replay(learner)
    assert (list(XpEntry.objects.values()), list(Progress.objects.values())) == before


def test_an_override_corrects_the_whole_round_with_new_entries(learner, judge):
    tries = attempt(learner, WEAK), attempt(learner, FAIR)
    original = list(XpEntry.objects.order_by("pk").values())
    override(tries[0], judge, BEST)
    assert paid(*tries) == [95, 0]
    override(tries[0], judge, NOTHING)
    assert paid(*tries) == [0, 70]
    entries = XpEntry.objects.order_by("pk")
    assert list(entries.values()[: len(original)]) == original
    corrections = entries.filter(kind=XpEntry.Kind.CORRECTION)
    assert [entry.amount for entry in corrections] == [44, -19, -95, 70]
    assert "score-90" in unlocked(learner)


def test_a_late_grade_takes_nothing_from_one_already_paid(learner, judge):
    def fail():
        raise JudgeError("The provider is down.")

    judge.before_axes = fail
    early = attempt(learner, BEST)
    judge.before_axes = lambda: None
    later = attempt(learner, FAIR)
    retry_attempt(early)
    retry_attempt(early)
    assert paid(early, later) == [25, 70]


def test_tags_that_arrive_later_can_unlock(learner, judge):
    judge.name = "llm"
    for number in range(5):
        attempt(learner, FAIR, publish(slug=f"s{number}").slug)
    before = xp(learner)
    assert "tag-master" not in unlocked(learner)
    for grade in untagged_grades():
        finish_tags(grade.pk)
    assert "tag-master" in unlocked(learner)
    assert xp(learner) == before + 100


def test_a_spotted_bug_and_depth_kinds_are_read_from_the_facts(learner):
    publish(bug={"kind": "subtle", "text": "It skips an element."})
    attempt(learner, saying("purpose", "empty", "bug"))
    tally = Progress.objects.get().tally
    assert (tally["bug"], tally["kind"]) == ({"subtle": 1}, {"edge_case": 1})


def test_attempts_from_before_any_rewards_count(learner):
    tries = attempt(learner, WEAK), attempt(learner, BEST)
    before = xp(learner), unlocked(learner)
    forget_rewards()
    assert (xp(learner), unlocked(learner)) == before
    assert paid(*tries) == [51, 44]


def test_racing_submits_and_awards_pay_once(transactional_db, learner):
    @transaction.atomic
    def award_again(one):
        learner.lock()
        award(one)

    exercises = [start(learner) for _ in range(3)]
    tries = at_once(*map(partial, [submit] * 3, exercises, (WEAK, FAIR, BEST)))
    assert sum(paid(*tries)) == 95
    forget_rewards()
    at_once(*(partial(award_again, one) for one in tries * 2), partial(xp, learner))
    assert sum(paid(*tries)) == 95
    assert XpEntry.objects.filter(source="achievement:first-read").count() == 1
    assert xp(learner) == XpEntry.objects.aggregate(sum=Sum("amount"))["sum"]


def test_an_award_makes_as_many_queries_for_a_long_history(learner, stranger):
    def queries(user, attempts):
        simulate_history(user, attempts)
        last = Attempt.objects.filter(learner=user).counted().filter(grades__total__gt=0).last()
        with CaptureQueriesContext(connection) as made:
            award(last)
        return len(made)

    assert queries(learner, 3) == queries(stranger, 150)


ANSWERS = st.sampled_from([NOTHING, WEAK, FAIR, BEST, f"{FAIR} It is !smallest."])
STEPS = st.one_of(
    st.tuples(st.just("answer"), ANSWERS, st.sampled_from(["largest", "b"]), st.sampled_from(Mode)),
    st.tuples(st.just("wait"), st.sampled_from([5, 24, 24 * 20])),
    st.tuples(st.just("override"), ANSWERS, st.integers(0, 5)),
    st.tuples(st.just("tags")),
)


def state(learner):
    rounds = RoundMarks.objects.exclude(marks={}).order_by("mode", "snippet", "round")
    return (
        list(Progress.objects.exclude(days=[], tally={}).values()),
        list(rounds.values_list("mode", "snippet", "round", "marks")),
        paid(*Attempt.objects.order_by("pk")),
    )


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(STEPS, min_size=6, max_size=12))
def test_awarding_step_by_step_equals_a_replay(learner, judge, clock, steps):
    judge.name = "llm"
    with transaction.atomic():
        publish("medium", slug="b", language="go")
        tries = [attempt(learner, WEAK)]
        for step in steps:
            match step:
                case "answer", *details:
                    tries.append(attempt(learner, *details))
                case "wait", hours:
                    clock.shift(timedelta(hours=hours))
                case "override", answer, which:
                    override(tries[which % len(tries)], judge, answer)
                case _:
                    for grade in untagged_grades():
                        finish_tags(grade.pk)
        sums = XpEntry.objects.values_list("mode").annotate(Sum("amount"))
        assert dict(sums) == dict(Balance.objects.values_list("mode", "xp"))
        stepwise, earned = state(learner), unlocked(learner)
        forget_rewards()
        replay(learner)
        assert state(learner) == stepwise
        if not any(step[0] == "override" for step in steps):
            assert unlocked(learner) - {"tag-master"} == earned - {"tag-master"}
        transaction.set_rollback(True)
