import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.areas import axis_area, depth_area
from ledger.figures import has_figure, without_figures
from ledger.identity import SAME_PATTERN_OVERLAP, canonical_id, overlap
from ledger.patterns import LONGEST_QUOTE, Citation, Observation, PatternType, advance
from ledger.transitions import Outcome, State, Status, step
from trainer.modes import DepthKind

ERROR, POSITIVE = PatternType
EDGES, CLARITY = depth_area(DepthKind.EDGE_CASE), axis_area("clarity")
EVERYWHERE = {EDGES: {1, 2, 3, 4}, CLARITY: {1, 2, 3, 4}}


def seen(name, *attempts, type=ERROR, area=EDGES):
    return Observation(name, type, area, name, tuple(Citation(a, "q") for a in attempts or [1]))


def after(*windows, areas=EVERYWHERE):
    ledger = []
    for number, observations in enumerate(windows, 1):
        ledger = advance(ledger, observations, number, areas)
    return {pattern.id: pattern for pattern in ledger}


@pytest.mark.parametrize(
    ("status", "if_seen", "if_unseen"),
    [
        ("active", "active", ("decaying", False)),
        ("decaying", "active", ("decaying", True)),
        ("resolved", "regressed", ("resolved", False)),
        ("regressed", "active", ("decaying", False)),
    ],
)
def test_the_table(status, if_seen, if_unseen):
    state = State(Status(status))
    assert step(state, Outcome.SEEN) == (if_seen, False)
    assert step(state, Outcome.UNSEEN) == if_unseen
    assert step(state, Outcome.COUNTERED) == ("resolved", False)
    assert step(state, Outcome.UNTESTED) == state


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Null Check", "null-check"),
        ("null_check-v2", "null-check"),
        ("null-check-details-V12", "null-check"),
        ("loop-explanation", "loop"),
        ("Пропуск границ", "propusk-granits"),
        ("details", "details"),
        (" !? ", "pattern"),
    ],
)
def test_canonical_ids(name, expected):
    assert canonical_id(name) == expected


@given(st.text())
def test_any_text_gives_a_short_stable_id(text):
    name = canonical_id(text)
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name)
    assert len(name) < 150
    assert canonical_id(name) == name


def test_three_spellings_are_one_entry_with_their_counts_added():
    names = ["null-check", "null-check-missing", "missing-null-check-v2"]
    ledger = after([seen(name, attempt) for attempt, name in enumerate(names, 1)])
    assert [(p.id, p.history[0].count, p.history[0].of) for p in ledger.values()] == [
        ("null-check", 3, 4)
    ]


@pytest.mark.parametrize(("other", "entries"), [("empty-input-list", 1), ("empty-string", 2)])
def test_two_thirds_of_the_keywords_must_be_shared(other, entries):
    assert len(after([seen("empty-input")], [seen(other)])) == entries


def test_one_name_in_another_type_or_area_is_another_entry_and_stays_so():
    window = [seen("terse"), seen("terse", type=POSITIVE), seen("terse", area=CLARITY)]
    ledger = after(window, window)
    assert list(ledger) == ["terse", "terse-2", "terse-3"]
    assert {pattern.state.status for pattern in ledger.values()} == {"active"}


def test_an_archived_entry_comes_back_as_itself():
    (entry,) = after([seen("empty-input")], [], [], [seen("empty-input-v2")]).values()
    assert [(t.status, t.archived) for t in entry.history] == [
        ("active", False),
        ("decaying", False),
        ("decaying", True),
        ("active", False),
    ]


def test_only_a_positive_in_its_area_resolves_an_unseen_error():
    error, cure = seen("empty-input"), seen("tries-edges", type=POSITIVE)
    elsewhere = seen("tidy", type=POSITIVE, area=CLARITY)
    entry = after([error], [error, cure], [elsewhere], [cure], [error])["empty-input"]
    statuses = [tally.status for tally in entry.history]
    assert statuses == ["active", "active", "decaying", "resolved", "regressed"]
    assert entry.resolved_by == "tries-edges"


def test_a_long_quotation_is_cut():
    long = Observation("x", ERROR, EDGES, "x", (Citation(1, "a" * 6000),))
    assert len(after([long])["x"].citations[0].quote) == LONGEST_QUOTE


words = st.lists(st.sampled_from(["null", "check", "empty", "missing", "v2", "2"]), min_size=1)
observations = st.builds(
    lambda name, attempts, type, area: seen("-".join(name), *attempts, type=type, area=area),
    words,
    st.sets(st.integers(1, 4), min_size=1),
    st.sampled_from(PatternType),
    st.sampled_from([EDGES, CLARITY]),
)
windows = st.lists(st.lists(observations, max_size=5), min_size=1, max_size=6)


@given(windows)
def test_what_holds_after_any_history(history):
    ledger, before = after(*history), after(*history[:-1])
    for name, old in before.items():
        assert ledger[name].history[:-1] == old.history
    for one, other in combinations(ledger.values(), 2):
        if (one.type, one.area) == (other.type, other.area):
            assert overlap(one.keywords, other.keywords) < SAME_PATTERN_OVERLAP
    for entry in ledger.values():
        assert all(0 <= tally.count <= tally.of for tally in entry.history)
        assert entry.is_live == bool(entry.citations)
        assert not entry.state.archived or entry.state.status is Status.DECAYING
        if entry.state.status in (Status.RESOLVED, Status.REGRESSED):
            closer = ledger[entry.resolved_by]
            assert (entry.type, closer.type, closer.area) == (ERROR, POSITIVE, entry.area)
    cited = {(o.type, o.area, c.attempt) for o in history[-1] for c in o.citations}
    assert {(p.type, p.area, c.attempt) for p in ledger.values() for c in p.citations} == cited


@given(windows)
def test_a_window_outside_every_area_changes_no_status(history):
    ledger = list(after(*history).values())
    assert [p.state for p in advance(ledger, [], 99, {})] == [p.state for p in ledger]


@pytest.mark.parametrize(
    "text",
    [
        "It shows in 23 answers.",
        "About 40% do.",
        "Nine of them.",
        "In half of them.",
        "Two attempts.",
        "One in five.",
        "It is `23 of 50`.",
        "Up ٣ points.",
        "Your 3rd try.",
    ],
)
def test_a_sentence_with_a_figure_goes(text):
    assert without_figures(f"Keep this. {text} And this.") == "Keep this. And this."


@pytest.mark.parametrize(
    "text", ["It is O(n^2).", "Check `items[0]`.", "An off-by-one.", "Two pointers, UTF-8, base64."]
)
def test_a_name_is_no_figure(text):
    assert not has_figure(text)
