import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.judges import saying
from trainer.models import Attempt

pytestmark = pytest.mark.usefixtures("snippet")

BARE = {"language": "Python", "code": "x = 1", "key_points": [{"id": "one", "text": "Sets x."}]}


@pytest.fixture
def grade(monkeypatch, capsys):
    def run(standard_input, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(standard_input.encode())))
        call_command("grade", *arguments)
        return capsys.readouterr().out

    return run


def test_a_readable_result(grade, judge):
    printed = grade(
        saying("purpose") + " The !smallest.", "largest", "--mode", "Hardcore", "--hint"
    )
    assert "Total 37 / 100" in printed
    assert "conveyed  It returns the largest element." in printed
    assert "The comparison keeps the greater" in printed


@pytest.mark.parametrize(
    ("answer", "slug", "words"),
    [("", "largest", "empty"), ("x" * 6001, "largest", "6,000"), ("Hi.", "nope", "'nope'")],
)
def test_what_cannot_be_graded_is_named(grade, judge, answer, slug, words):
    with pytest.raises(CommandError, match=words):
        grade(answer, slug)


def test_each_line_gets_its_result_in_order(grade, judge):
    good = {"snippet": "largest", "answer": saying("purpose")}
    lines = [
        "\ufeff" + json.dumps(good),
        "not json",
        "",
        "[]",
        json.dumps(good | {"mode": "easy"}),
        json.dumps(good | {"snippet": BARE | {"key_points": []}}),
        json.dumps({"snippet": BARE, "answer": saying("one") + "\ud800"}),
        json.dumps(good),
    ]
    results = [json.loads(line) for line in grade("\r\n".join(lines), "--jsonl").splitlines()]
    assert [r["status"] for r in results] == ["graded", *["failed"] * 5, "graded", "graded"]
    assert "request: mode:" in results[4]["error"]
    assert "snippet: key_points:" in results[5]["error"]
    assert (results[0]["tags"], results[6]["tags"]) == ({"loops": 20}, {})
    assert results[0]["key_points"][1].items() >= {"id": "seed", "evidence": None}.items()
    assert (judge.axes_calls, Attempt.objects.count()) == (3, 0)
