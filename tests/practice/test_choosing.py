from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from ledger.models import Analysis, Entry
from practice.choosing import SKIP_LASTS, NoSnippetError, Wanted, choose
from practice.exercises import reveal, start_exercise
from practice.models import Card
from practice.next_up import Candidate, Needs, Traits, level_from, pick, reason, weak_tags
from tests.support.content import EVERYTHING, SNIPPET, publish
from tests.support.judges import saying
from tests.support.people import attempt, start
from trainer.models import Snippet
from trainer.modes import Mode

NOW = datetime(2026, 3, 1, 10, tzinfo=UTC)
DAY = timedelta(days=1)


def candidate(pk, marks=3, bug=False, **state):
    return Candidate(pk, Traits(marks, frozenset({"loops"}), frozenset(), bug), **state)


def order(candidates, level=None):
    left, served = list(candidates), []
    while left:
        served.append(pick(left, Needs(level), NOW, 0, Random(1)))
        left.remove(served[-1])
    return [one.snippet_id for one in served]


def test_due_reviews_come_first_and_a_revealed_snippet_last():
    candidates = [
        candidate("revealed", due_at=NOW - 9 * DAY, revealed=True),
        candidate("later", due_at=NOW + 2 * DAY),
        candidate("soon", due_at=NOW + timedelta(seconds=1)),
        candidate("new"),
        candidate("due", due_at=NOW),
        candidate("overdue", due_at=NOW - DAY),
    ]
    assert order(candidates) == ["overdue", "due", "new", "soon", "later", "revealed"]


def test_new_snippets_come_near_the_learners_level():
    candidates = [candidate(marks, marks) for marks in (2, 7, 13)]
    assert (order(candidates), order(candidates, level=12)) == ([2, 7, 13], [13, 7, 2])


def test_the_level_follows_recent_totals():
    assert [level_from(r) for r in ([], [(6, 70)], [(6, 100)], [(6, 40)])] == [None, 6, 11, 1]


def test_a_tag_is_weak_below_65_after_two_attempts():
    assert weak_tags({"a": (64.9, 2), "b": (65, 2), "c": (0, 1)}) == {"a": 64.9}


@pytest.mark.parametrize(
    ("share", "least", "most"), [(0, 0, 0), (1 / 8, 100, 150), (1, 1000, 1000)]
)
def test_planted_bugs_are_drawn_at_their_share(share, least, most):
    candidates, rng = [candidate(1), candidate(2, bug=True), candidate(3, bug=True)], Random(1)
    drawn = Counter(
        pick(candidates, Needs(), NOW, share, rng).traits.planted_bug for _ in range(1000)
    )
    assert least <= drawn[True] <= most


def test_the_reason_is_the_same_with_or_without_a_bug():
    assert reason(candidate(1), Needs(), NOW) == reason(candidate(1, bug=True), Needs(), NOW)


@pytest.fixture
def served(learner, snippet, judge, time_machine):
    """Press Next: the slug that it serves, and why."""
    time_machine.move_to(NOW, tick=False)

    def press(**wanted):
        time_machine.shift(1)
        exercise = start_exercise(learner, Mode.NORMAL, Wanted(**wanted))
        return exercise.version.snippet.slug, exercise.reason

    return press


def test_skipping_goes_through_every_snippet_before_repeating(served):
    publish(slug="b")
    publish("hard", slug="c")
    slugs = [served()[0] for _ in range(6)]
    assert len(set(slugs[:3])) == 3
    assert slugs[3:] == slugs[:3]


def test_a_review_is_served_when_due_and_can_be_skipped_for_a_while(learner, served, time_machine):
    for slug in "bcd":
        publish(slug=slug)
    attempt(learner, saying("purpose"))
    time_machine.move_to(Card.objects.get().due_at)
    slug, why = served()
    assert (slug, "due for review" in why) == ("largest", True)
    time_machine.shift(DAY)
    assert served()[0] != "largest"
    time_machine.shift(SKIP_LASTS)
    assert served()[0] == "largest"


def test_a_snippet_revealed_in_the_other_mode_waits(learner, served):
    reveal(start(learner, mode=Mode.HARDCORE))
    publish("hard", slug="b")
    publish("hard", slug="c")
    assert {served()[0] for _ in range(4)} == {"b", "c"}


def test_a_weak_tag_steers_the_choice(learner, served):
    for slug in "abc":
        publish(slug=f"sql-{slug}", tags=["sql"])
        publish(slug=f"loops-{slug}")
    for slug in "ab":
        attempt(learner, saying("purpose"), f"sql-{slug}")
        attempt(learner, saying(*EVERYTHING), f"loops-{slug}")
    slug, why = served()
    assert (slug, why.startswith("Sql is a topic")) == ("sql-c", True)


@pytest.mark.parametrize(
    ("area_type", "area_name"), [("depth", "invariant"), ("tag", "sql"), ("axis", "accuracy")]
)
def test_a_ledger_error_leads_to_another_snippet_that_can_provoke_it(
    learner, served, area_type, area_name
):
    depth = [*SNIPPET["depth"], {"id": "held", "kind": "invariant", "text": "It stays the best."}]
    for slug in ("seen", "alike"):
        publish(slug=slug, tags=["sql"], depth=depth)
    analysis = Analysis.objects.create(learner=learner, mode="normal", number=1, status="done")
    Entry.objects.create(
        learner=learner,
        mode="normal",
        keywords=[],
        history=[],
        type="error",
        status="active",
        title="Thinks that it returns the smallest",
        area_type=area_type,
        area_name=area_name,
        snippets=[Snippet.objects.get(slug="seen").pk],
        first_seen=analysis,
        last_seen=analysis,
    )
    slug, why = served()
    assert slug == "alike"
    assert area_name in why.lower()
    assert "smallest" not in why


def test_a_kind_of_depth_can_be_asked_for(learner, served):
    publish(slug="shallow", depth=[])
    assert {served(kind="edge_case")[0] for _ in range(3)} == {"largest"}
    with pytest.raises(NoSnippetError, match="kind thread safety"):
        choose(learner, Mode.NORMAL, Wanted(kind="thread_safety"))
