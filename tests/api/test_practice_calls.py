import pytest
from django.core.management import call_command
from rest_framework.test import APIClient

from tests.support.judges import saying
from tests.support.people import api_as, attempt, start
from tests.support.provider import axes_reply, failure

pytestmark = pytest.mark.usefixtures("snippet")


def answer(api, exercise_id, text, **headers):
    return api.post(f"/api/v1/exercises/{exercise_id}/attempts/", {"answer": text}, headers=headers)


def test_start_answer_and_reveal(api, judge):
    started = api.post("/api/v1/exercises/", {"mode": "normal", "language": "Python"})
    assert started.status_code == 201
    assert started.data.keys() == {"id", "mode", "code", "language", "tags", "difficulty", "reason"}
    assert "largest" not in started.text

    graded = answer(api, started.data["id"], saying("scan"))
    assert (graded.status_code, graded.data["status"], graded.data["error"]) == (
        201,
        "graded",
        None,
    )
    hidden, _, conveyed, _ = graded.json()["grade"]["key_points"]
    assert hidden == {"position": 1, "covered": False, "lines": [1, 6], "kind": "key_point"}
    assert (conveyed["id"], conveyed["evidence"]) == ("scan", saying("scan"))

    revealed = api.post(f"/api/v1/exercises/{started.data['id']}/reveal/").data
    assert (revealed["title"], revealed["depth"][0]["kind"]) == ("Find the maximum", "complexity")
    again = api.get(f"/api/v1/attempts/{graded.data['id']}/").data
    assert again["grade"]["key_points"][0]["id"] == "purpose"


def test_a_hint_lowers_the_scores(api, learner, judge):
    exercise = start(learner).pk
    assert api.post(f"/api/v1/exercises/{exercise}/hint/").data == {
        "hint": "Watch when `best` changes."
    }
    assert answer(api, exercise, saying("scan")).data["grade"]["axes"]["accuracy"] == 80


def test_a_repeated_key_gives_the_first_attempt(api, learner, judge):
    exercise = start(learner).pk
    first, second = (answer(api, exercise, "Text.", **{"Idempotency-Key": "k"}) for _ in range(2))
    assert (first.status_code, second.status_code, second.data) == (201, 200, first.data)


def test_a_failed_second_call_leaves_the_axes_and_is_not_made_twice(api, learner, provider):
    provider.queue(axes_reply, failure(429))
    graded = answer(api, start(learner).pk, "It finds the largest.").data
    assert (graded["grade"]["total"], graded["grade"]["tags"], graded["xp"]) == (95, None, 95)
    assert len(provider.requests) == 2


def test_a_judge_s_failure_is_a_201_and_a_retry_brings_both_calls(api, learner, provider):
    provider.queue(failure(401))
    failed = answer(api, start(learner).pk, "It finds the largest.")
    assert (failed.status_code, failed.data["status"], failed.data["grade"]) == (
        201,
        "failed",
        None,
    )
    assert "key" in failed.data["error"]
    retried = api.post(f"/api/v1/attempts/{failed.data['id']}/retry/").data
    assert (retried["grade"]["judge"], retried["grade"]["tags"]) == ("llm", {"loops": 100})


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"mode": "easy"}, 400, "not a valid choice"),
        ({"language": "klingon"}, 400, "unknown language"),
        ({"snippet": "nope"}, 404, "no snippet called 'nope'"),
        ({"tags": ["sql"]}, 404, "no snippet tagged sql"),
    ],
)
def test_a_bad_filter_is_named(api, body, status, words):
    reply = api.post("/api/v1/exercises/", body)
    assert (reply.status_code, words in reply.text) == (status, True)


@pytest.mark.parametrize(("text", "words"), [("", "empty"), ("x" * 6001, "6,000"), (None, "null")])
def test_a_bad_answer_is_named(api, learner, text, words):
    reply = answer(api, start(learner).pk, text)
    assert (reply.status_code, words in reply.data["answer"][0]) == (400, True)


def test_a_stranger_finds_nothing(learner, stranger, judge):
    mine, api = attempt(learner, saying("scan")), api_as(stranger)
    assert api.get("/api/v1/attempts/").data == {"results": [], "next": None}
    assert api.get(f"/api/v1/attempts/{mine.pk}/").status_code == 404
    for call in ("hint", "reveal", "attempts"):
        assert api.post(f"/api/v1/exercises/{mine.exercise_id}/{call}/").status_code == 404


def test_a_token_from_the_command_works_and_a_wrong_one_does_not(learner, capsys):
    call_command("issue_token", "learner")
    token = capsys.readouterr().out.strip()
    for sent, status in ((token, 200), (token + "x", 401)):
        client = APIClient(headers={"Authorization": f"Bearer {sent}"})
        assert client.get("/api/v1/attempts/").status_code == status
    assert token not in str(learner.tokens.values())


def test_health_and_schema_need_no_login(client, tmp_path):
    assert client.get("/healthz").json() == {"status": "ok"}
    assert "/api/v1/exercises/{id}/attempts/" in client.get("/api/v1/schema/").text
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")


def test_a_fault_of_ours_in_the_second_call_leaves_the_axes_standing(
    api, learner, provider, monkeypatch
):
    monkeypatch.setattr("grading.llm_judge.judge.tags_prompt", lambda *_: 1 / 0)
    reply = answer(api, start(learner).pk, "It finds the largest.")
    grade = reply.data["grade"]
    assert (reply.status_code, grade["total"], grade["tags"]) == (201, 95, None)
