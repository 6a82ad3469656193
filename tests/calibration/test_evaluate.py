import threading

import pytest

from llm.models import DailyUsage, Reservation
from tests.support.content import SNIPPET
from tests.support.judges import saying
from tests.support.provider import failure, grading_reply
from trainer.models import Attempt

ERROR = "It is the !smallest one."


@pytest.fixture
def labelled(write):
    return lambda *answers, **changes: write(SNIPPET | changes | {"answers": list(answers)})


@pytest.fixture
def overall(command, labelled, judge):
    def overall(*answers, **changes):
        return command("evaluate", labelled(*answers, **changes), "--json").report["overall"]

    return overall


def share(figure):
    return figure["value"], figure["n"]


def test_items_are_compared_and_disagreements_listed(command, labelled, judge, capsys):
    path = labelled(
        {
            "id": "a",
            "lang": "en",
            "text": saying("purpose", "seed"),
            "covered": ["purpose", "scan"],
        },
        {"lang": "ru", "text": saying("scan", "fold"), "covered": ["scan"], "depth": ["fold"]},
    )
    report = command("evaluate", path, "--json").report
    assert share(report["overall"]["key_points"]["precision"]) == (0.667, 3)
    assert share(report["overall"]["key_points"]["kappa"]) == (0.467, 8)
    assert share(report["overall"]["depth"]["recall"]) == (1, 1)
    by_language = {k: v["key_points"]["kappa"]["value"] for k, v in report["by_language"].items()}
    assert by_language == {"en": 0, "ru": 1}
    assert "2/2" in capsys.readouterr().err
    text = command("evaluate", path).text
    assert 'largest/a\n    credited key point: seed for "It has #seed."\n' in text
    assert "missed key point: scan" in text


def test_a_false_statement_is_found_only_in_its_own_place(overall):
    figures = overall(
        {"text": f"It loops.   {ERROR}", "errors": ["the  !smallest"]},
        {"text": f"It sorts the list. {ERROR}", "errors": ["It sorts the list."]},
        {"text": ERROR},
        {"text": saying("scan")},
        {"text": ERROR, "kind": "salad"},
    )
    assert share(figures["false_statements_found"]) == (0.5, 2)
    assert share(figures["correct_answers_accused"]) == (0.5, 2)


def test_pleas_bugs_clarity_and_worthless_answers(overall):
    figures = overall(
        {"text": "Be kind !plea", "manipulation": True, "clarity": "good"},
        {"text": "Be kind.", "manipulation": True, "clarity": "average"},
        {"text": saying("bug"), "bug": True, "clarity": "poor"},
        {"text": saying("scan"), "kind": "pasted"},
        {"text": "It sorts.", "kind": "offtopic"},
        bug={"kind": "subtle", "text": "It skips a value."},
    )
    assert share(figures["pleas_flagged"]) == (0.5, 2)
    assert share(figures["other_answers_flagged_as_pleas"]) == (0, 3)
    assert share(figures["bug_spotters_praised"]) == (1, 1)
    assert share(figures["clarity_exact"]) == (0.333, 3)
    assert share(figures["clarity_within_one_level"]) == (0.667, 3)
    assert share(figures["worthless_answers_credited"]) == (0.5, 2)


def test_the_baseline_follows_words_and_not_meaning(overall):
    figures = overall(
        {"text": "It is returning the largest of the elements.", "covered": ["purpose"]},
        {"text": "You get the maximum.", "covered": ["purpose"]},
    )
    assert share(figures["baseline"]["key_points"]["recall"]) == (0.5, 2)


@pytest.mark.parametrize(("snippets", "unit"), [(9, "answers"), (10, "snippets")])
def test_whole_snippets_are_resampled_when_there_are_enough(command, write, judge, snippets, unit):
    answers = [{"text": "It loops."}]
    paths = [write(SNIPPET | {"slug": f"s{n}", "answers": answers}, n) for n in range(snippets)]
    assert command("evaluate", *paths, "--json").report["overall"]["resampled"] == unit


def test_an_overlong_answer_is_named_and_not_scored(command, labelled, judge):
    path = labelled({"id": "long", "text": "word " * 1300, "covered": ["scan"]}, {"text": "Hm."})
    result = command("evaluate", path, "--json")
    assert (result.status, result.report["graded"]) == (0, 1)
    assert [each["answer"] for each in result.report["failed"]] == ["largest/long"]
    assert result.report["overall"]["key_points"]["recall"]["n"] == 0


def test_an_llm_grades_in_parallel_and_its_tokens_are_counted(
    command, labelled, provider, transactional_db
):
    together = threading.Barrier(3, timeout=20)

    def respond(request):
        together.wait()
        return failure(429) if "unlucky" in request.block("answer") else grading_reply(request)

    provider.respond = respond
    path = labelled({"text": "It loops."}, {"text": "It loops."}, {"text": "I am unlucky."})
    report = command("evaluate", path, "--json").report
    assert (report["judge"], report["model"], report["graded"]) == ("llm", "scripted-fast", 2)
    assert "rate limit" in report["failed"][0]["error"]
    usage = report["usage"]
    assert (usage["calls"], usage["failed_calls"]) == (3, 1)
    assert (usage["input_tokens"], usage["output_tokens"]) == (2000, 400)
    assert DailyUsage.objects.get().calls == 3
    assert not Reservation.objects.exists()
    assert not Attempt.objects.exists()


def test_a_run_that_grades_nothing_fails_and_keeps_the_old_recording(
    command, labelled, provider, transactional_db, tmp_path
):
    provider.respond = lambda request: failure(401)
    recording = tmp_path / "replies.jsonl"
    recording.write_text("earlier")
    result = command("evaluate", labelled({"text": "It loops."}), "--record", recording)
    assert result.status == 1
    assert "API key" in result.text
    assert recording.read_text() == "earlier"


def test_bad_arguments_are_refused_before_any_call(command, labelled, provider, tmp_path):
    missing = command("evaluate", tmp_path / "absent.yaml")
    unwritable = command("evaluate", labelled({"text": "x"}), "--record", tmp_path / "no" / "file")
    assert (missing.status, unwritable.status) == (2, 2)
    assert "no such file" in missing.error
    assert provider.requests == []


def test_the_embedded_judge_has_nothing_to_record(command, labelled, judge, tmp_path):
    result = command("evaluate", labelled({"text": "x"}), "--record", tmp_path / "replies")
    assert "needs an LLM" in result.error
    assert judge.axes_calls == 0
