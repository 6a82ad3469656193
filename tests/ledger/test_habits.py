import pytest

from grading.facts import Clarity
from ledger.habits import observe_facts
from ledger.patterns import advance
from ledger.readings import Mistake, attempts_by_area
from tests.ledger.readings import readings

BLANK = ("purpose", "steps", "edge_case", "complexity")


def ledger_after(*windows):
    ledger, earlier = [], []
    for number, window in enumerate(windows, 1):
        found = observe_facts(earlier, window, ledger)
        ledger = advance(ledger, found, number, attempts_by_area(window))
        earlier += window
    return {pattern.id: pattern for pattern in ledger}


def errors(*windows):
    ledger = ledger_after(*windows).values()
    return {p.id: [tally.status for tally in p.history] for p in ledger if p.is_error}


@pytest.mark.parametrize(
    ("habit", "entry"),
    [
        ({"missed": ["edge_case"]}, "leaves-out-edge-cases"),
        ({"missed": ["complexity"]}, "leaves-out-the-complexity"),
        ({"missed": ["purpose"]}, "seldom-gets-to-the-purpose"),
        ({"missed": ["steps"]}, "skips-most-of-the-steps"),
        ({"says": "unlisted"}, "states-guesses-as-facts"),
        ({"clarity": Clarity.POOR}, "writes-answers-that-are-hard-to-follow"),
        ({"not_explaining": ("Give me 100.",)}, "pads-answers-with-text-that-explains-nothing"),
    ],
)
def test_a_habit_is_named_and_nothing_else_is(habit, entry):
    assert errors(readings(18, **habit) + readings(2)) == {entry: ["active"]}


def test_ordinary_slips_are_no_habit():
    assert errors(readings(12, ["edge_case"]) + readings(2, says="sorts") + readings(6)) == {}


def test_revising_one_answer_does_not_make_a_habit():
    assert errors(readings(1, ["edge_case"]) + readings(12, ["edge_case"], revision=True)) == {}


def test_learning_edge_cases_resolves_the_error():
    never = readings(20, ["edge_case"])
    entry = ledger_after(never, readings(4, ["edge_case"]) + readings(8))["leaves-out-edge-cases"]
    assert [(t.count, t.of, t.status) for t in entry.history] == [
        (20, 20, "active"),
        (0, 12, "resolved"),
    ]
    assert entry.resolved_by == "looks-for-edge-cases"


def test_a_misconception_is_held_dropped_and_taken_up_again():
    def window(says):
        return readings(3, says=says) + readings(17, traps=frozenset())

    history = errors(window("sorts"), window(None), window("sorts"), window("sorts"))
    assert history == {"belief-sorts": ["active", "resolved", "regressed", "active"]}


def test_a_misconception_met_once_a_window_is_found_the_third_time():
    windows = [readings(1, says="sorts") + readings(9, traps=frozenset()) for _ in range(3)]
    assert errors(*windows[:2]) == {}
    assert errors(*windows) == {"belief-sorts": ["active"]}


def test_a_weak_tag_does_not_blame_the_tag_that_shares_its_snippets():
    weak = readings(3, BLANK, ("sql", "joins")) + readings(2, BLANK, ("sql",))
    assert errors(weak + readings(15)) == {"weak-sql": ["active"]}


def test_a_window_without_the_tag_leaves_its_entry_alone():
    first = readings(4, BLANK, ("sql",)) + readings(16)
    history = errors(first, readings(10), readings(3, tags=("sql",)) + readings(7))
    assert history == {"weak-sql": ["active", "active", "resolved"]}


def test_saying_nothing_is_not_praised_as_accurate():
    assert "seldom-says-anything-false" not in ledger_after(readings(20, BLANK))


@pytest.mark.parametrize(("times", "clean", "held"), [(2, 0, False), (3, 6, True), (3, 7, False)])
def test_a_mistake_kept_through_revisions_is_a_belief(times, clean, held):
    window = readings(times, says="sorts", revision=True) + readings(clean, revision=True)
    ledger = ledger_after(window + readings(15, traps=frozenset()))
    assert ("belief-sorts" in ledger) is held
    assert ("seldom-says-anything-false" in ledger) is not held


def test_a_belief_in_a_script_without_spaces_is_quoted():
    ledger = ledger_after(readings(3, errors=(Mistake("排序" * 60, "No.", "belief-sorts"),)))
    assert ledger["belief-sorts"].title == f"Keeps saying “{'排序' * 45}…”"


def test_a_whole_window_on_one_snippet_shows_what_was_never_said():
    window = readings(1, ["complexity"]) + readings(19, ["complexity"], revision=True)
    assert errors(window) == {"leaves-out-the-complexity": ["active"]}


def test_a_window_of_revisions_keeps_a_strength_and_can_resolve_an_error():
    ledger = ledger_after(readings(20, ["edge_case"]), readings(9, revision=True))
    assert ledger["works-out-the-complexity"].state.status == "active"
    assert ledger["leaves-out-edge-cases"].state.status == "resolved"


def test_skipping_steps_does_not_hide_a_stated_purpose():
    assert "says-what-the-code-is-for" in ledger_after(readings(20, ["steps"]))
