import json
import socket

import pytest

from calibration.replaying import network_off
from grading import scoring
from grading.facts import Clarity
from grading.stored import append, facts_of, overriding_grade
from llm.models import CallRecord
from practice.judging import finish_tags, judge_attempt
from tests.support.content import SNIPPET
from tests.support.people import attempt
from tests.support.provider import axes_reply, tags_reply
from trainer.models import Grade

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def recording(command, provider, write, tmp_path):
    answers = {"weak": "Hm.", "regular": "A loop.", "good": "Цикл\u2028тут.", "perfect": "A max."}
    ladder = write({"snippet": SNIPPET, "tag": "loops", "normal": answers})
    path = tmp_path / "replies.jsonl"
    provider.queue("not JSON")
    command("calibrate", "--from", ladder, "--record", path)
    provider.requests.clear()
    return path


def graded(learner, answer):
    made = attempt(learner, answer)
    finish_tags(Grade.objects.get(attempt=made).pk)
    return made


def test_a_recording_replays_unchanged_with_no_provider_and_no_records(
    command, recording, settings
):
    settings.LLM = {}
    CallRecord.objects.all().delete()
    result = command("replay", recording)
    assert (result.status, result.text) == (0, "Replayed: 4. Changed: 0.\n")


def test_a_new_formula_shows_as_changed_grades(command, recording, provider, monkeypatch):
    monkeypatch.setitem(scoring.CLARITY_POINTS, Clarity.GOOD, 60)
    result = command("replay", recording)
    assert result.status == 1
    assert "tags/mine/normal/weak: total 95 -> 90, clarity 80 -> 60\n" in result.text
    assert provider.requests == []


def test_a_moved_tag_and_a_refused_reply_are_changes(command, recording):
    first, second, *_ = map(json.loads, recording.read_bytes().splitlines())
    first["scores"]["tags"]["loops"] = 40
    second["axes_reply"] = second["axes_reply"].replace('"purpose"', '"other"')
    recording.write_text(f"{json.dumps(first)}\n\n{json.dumps(second)}\n")
    moved, refused = command("replay", recording, "--json").report["changed"]
    assert moved["scores"] == {"tag loops": {"before": 40, "after": 100}}
    assert "'purpose' needs exactly one verdict" in refused["refused"]


def test_a_file_that_is_no_recording_is_refused(command, write, tmp_path):
    result = command("replay", write(SNIPPET))
    assert result.status == 2
    assert "line 1 is not a recording" in result.error
    assert command("replay", tmp_path / "absent").status == 2


def test_each_stored_grade_is_replayed_from_its_own_calls(
    command, provider, snippet, learner, stranger, staff, monkeypatch
):
    first = graded(learner, "It picks a value.")
    graded(stranger, "It picks a value.")  # reuses the facts, so makes no call
    provider.queue(lambda r: axes_reply(r, {"seed"}, "poor"), lambda r: tags_reply(r, 1))
    again = judge_attempt(first, reuse=False)
    append(again)
    finish_tags(again.pk)
    append(overriding_grade(again, facts_of(Grade.objects.earliest("pk")), staff))
    report = command("replay", "--json").report
    assert report == {"replayed": 2, "without_replies": 1, "changed": []}

    monkeypatch.setitem(scoring.CLARITY_POINTS, Clarity.POOR, 0)
    (changed,) = command("replay", "--json").report["changed"]
    assert changed["name"] == f"attempt {first.pk}, grade {again.pk}"
    assert Grade.objects.get(pk=again.pk).clarity == 40


def test_with_no_llm_grades_there_is_nothing_to_replay(command):
    result = command("replay")
    assert result.status == 0
    assert "nothing to replay" in result.text


def test_the_network_is_off_inside_and_back_afterwards(provider):
    with network_off(), socket.socket() as blocked, pytest.raises(RuntimeError, match="network"):
        blocked.connect(provider.server_address)
    with socket.create_connection(provider.server_address) as allowed:
        assert allowed.getpeername() == provider.server_address
