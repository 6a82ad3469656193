import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.checks import check_rubric
from authoring.differences import differences
from authoring.statements import rewritten, statements
from tests.authoring.support import SOUND, sound


def found(**changes):
    return [(f.blocks, str(f)) for f in check_rubric(sound(**changes), {"loops", "sql"})]


def first(group, **changes):
    return {group: [SOUND[group][0] | changes, *SOUND[group][1:]]}


def points(count):
    extra = [
        {"id": f"p{n}", "text": f"Claim {n}.", "also": [f"A{n}", f"B{n}"]} for n in range(count)
    ]
    return {"key_points": [SOUND["key_points"][0] | point for point in extra]}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        points(4),
        points(7),
        first("key_points", text='On macOS and x86_64 it returns "top_item".'),
        first("key_points", text="`values[1:]` of `['ab']` gives `None` or an `IndexError`."),
        first("key_points", opposites=["It calls `sorted`.", "It calls `min`."]),
        first("depth", kind="alternative", text="`heapq.nlargest` would do."),
    ],
)
def test_a_sound_rubric_has_no_findings(changes):
    assert found(**changes) == []


@pytest.mark.parametrize(
    ("changes", "blocks", "message"),
    [
        ({"depth": SOUND["depth"][2:]}, True, "depth: the best answer would score 75"),
        ({"depth": SOUND["depth"][:4]}, True, "depth: Hardcore is held at 75"),
        ({"depth": SOUND["depth"][1:]}, False, "depth: only 3 items are of the kinds"),
        ({"tags": ["magic"]}, True, "tags: 'magic' has no ladder"),
        (first("depth", text="it returns the  largest element"), True, "repeats key_points[purp"),
        (first("misconceptions", text="It takes O(n) time."), True, "which is its opposite"),
        (first("key_points", text="It returns `result`."), True, "the code has no 'result'"),
        (first("key_points", text="It returns best_value."), True, "no 'best_value'"),
        (first("key_points", text="It returns bestValue."), True, "no 'bestValue'"),
        (first("key_points", lines=None), False, "items purpose: no lines"),
        (first("depth", also=["Just one."]), False, "items linear: fewer than 2"),
        (points(3), False, "key_points: there are 3"),
        (points(8), False, "key_points: there are 8"),
    ],
)
def test_each_fault_is_named_once(changes, blocks, message):
    [finding] = found(**changes)
    assert finding[0] is blocks
    assert message in finding[1]


def test_a_tag_that_no_item_carries_cannot_reach_100():
    tagged = {g: [i | {"tags": ["loops"]} for i in SOUND[g]] for g in ("key_points", "depth")}
    assert (True, "tags: no item that Normal expects is tagged 'sql'") in found(
        tags=["loops", "sql"], **tagged
    )


def test_rewording_any_statement_changes_that_statement_alone():
    spec = sound(bug={"kind": "subtle", "text": "A bug.", "also": ["A fault."]})
    before = statements(spec)
    for target in before:
        after = statements(sound(**rewritten(spec.as_data(), {target: "New."})))
        assert [(s.field, s.true) for s in after] == [(s.field, s.true) for s in before]
        assert [s.field for s in after if s not in before] == [target.field]


@given(st.text("ab \n<."), st.text("ab \n<."), st.sampled_from(["code", "hint"]))
def test_a_difference_holds_both_texts_whole(old, new, field):
    pieces = [piece for c in differences({field: old}, {field: new}) for piece in c.pieces]
    for text, other in ((old, "added"), (new, "removed")):
        assert "".join(part for mark, part in pieces if mark != other) == (text if pieces else "")
    assert bool(pieces) == (old != new)


def test_reordering_items_is_one_change():
    moved = sound(depth=SOUND["depth"][::-1])
    assert [c.field for c in differences(sound().as_data(), moved.as_data())] == ["depth, in order"]
