"""Faults of checking models, written down as replies and played through the real client."""

import json
from pathlib import Path

import pytest

from authoring.drafting.verifying import REPAIR_ROUNDS, verify
from authoring.statements import statements
from llm.callers import Caller
from llm.errors import BadReplyError
from tests.authoring.support import role_of, sound

pytestmark = pytest.mark.django_db(transaction=True)

RUBRIC = sound(
    tags=[],
    key_points=[
        {
            "id": "purpose",
            "text": "It returns the largest element.",
            "opposites": ["It retruns the first element."],
        }
    ],
    depth=[{"id": "empty", "kind": "edge_case", "text": "An empty list raises IndexError."}],
    misconceptions=[],
)


@pytest.fixture
def play(provider):
    def run(name):
        replies = json.loads((Path(__file__).parent / "recorded" / f"{name}.json").read_text())
        provider.respond = lambda request: replies[role_of(request) or "author"].pop(0)
        result = verify(Caller(subject="review:1"), RUBRIC, REPAIR_ROUNDS, lambda *_: None)
        assert not any(replies.values()), "some replies were never asked for"
        return result

    return run


def keys(spec):
    return {statement.field: statement.true for statement in statements(spec)}


def test_an_arbiter_that_contradicts_itself_changes_no_key_and_is_not_quoted(play, provider):
    spec, [dispute] = play("arbiter-contradicts-itself")
    assert keys(spec) == keys(RUBRIC)
    assert (dispute.key, dispute.ending) == (True, "redrafted")
    assert spec.key_points[0].text == "The result is the greatest of the values."
    [repair] = provider.named("RepairReply")
    assert "must be: true" in repair.user
    for vote in dispute.votes:
        assert vote["reasoning"] not in repair.text
        assert vote["role"] not in repair.text.lower()


def test_verdicts_shifted_by_one_item_are_rejected(play, provider):
    assert play("verdicts-shifted") == (RUBRIC, [])
    _, again = [request for request in provider.requests if role_of(request) == "tracer"]
    assert again.text.count("not a character-for-character copy") == 3


def test_a_checker_that_corrects_a_typo_in_its_echo_is_rejected_three_times(play, provider):
    with pytest.raises(BadReplyError) as refusal:
        play("typo-corrected")
    assert "not a character-for-character copy" in refusal.value.detail
    assert [role_of(request) for request in provider.requests].count("sceptic") == 3


def test_a_second_round_keeps_the_authors_key_and_not_the_checkers_answer(play, provider):
    spec, disputes = play("second-round")
    assert [[vote["is_true"] for vote in d.votes] for d in disputes] == [[True] * 3] * 2
    assert [(d.round, d.key, d.ending) for d in disputes] == [
        (0, False, "redrafted"),
        (1, False, "redrafted"),
    ]
    assert all("must be: false" in request.user for request in provider.named("RepairReply"))
    assert spec.key_points[0].opposites == ("It returns the sum of the elements.",)
    assert keys(spec) == keys(RUBRIC)
