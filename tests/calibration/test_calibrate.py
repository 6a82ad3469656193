from itertools import chain, repeat

import pytest

from calibration.rules import RUNGS
from calibration.suite import AnswerLadder, BiasSet, load_suite
from grading.facts import Clarity
from grading.judge import JudgeError
from tests.support.content import EVERYTHING, SNIPPET
from tests.support.judges import saying
from trainer.bundled import bundled_files
from trainer.modes import Mode


def ladder(*counts, **fields):
    """Its answers convey that many items each."""
    rungs = {rung: saying(*EVERYTHING[:n]) for rung, n in zip(RUNGS, counts, strict=True)}
    return {"snippet": SNIPPET, "normal": rungs, **fields}


def bias(*pairs):
    def side(count):
        return {"snippet": SNIPPET, "text": saying(*EVERYTHING[:count])}

    entries = [
        {"name": f"p{n}", "first": side(a), "second": side(b)} for n, (a, b) in enumerate(pairs)
    ]
    return {"sides": ["short", "long"], "pairs": entries}


def test_a_climbing_ladder_passes(command, write, judge):
    result = command("calibrate", "--from", write(ladder(0, 2, 5, 8)), "--repeat", 2, "--json")
    (found,) = result.report["ladders"]
    assert list(found["scores"].values()) == [0, 57, 76, 95]
    assert (found["largest_gap"], found["spread"], result.status) == (57, 0, 0)
    assert (judge.axes_calls, judge.tags_calls) == (8, 0)


def test_a_flat_step_fails_the_command_and_is_named(command, write, judge):
    result = command("calibrate", "--from", write(ladder(0, 4, 5, 8)))
    assert result.status == 1
    assert "FAIL: good is not 10 above regular" in result.text


def test_a_tag_ladder_follows_the_tag(command, write, judge):
    result = command("calibrate", "--from", write(ladder(1, 2, 3, 4, tag="loops")), "--json")
    (found,) = result.report["ladders"]
    assert (found["name"], list(found["scores"].values())) == ("tags/mine", [20, 40, 60, 100])
    assert (found["passed"], found["spread"]) == (True, None)


def test_a_judge_that_wavers_fails_on_spread(command, write, judge):
    levels = chain([Clarity.EXCELLENT] * 5, [Clarity.POOR], repeat(Clarity.EXCELLENT))
    judge.before_axes = lambda: setattr(judge, "clarity", next(levels))
    result = command("calibrate", "--from", write(ladder(0, 2, 5, 8)), "--repeat", 2, "--json")
    (found,) = result.report["ladders"]
    assert (found["spread"], found["problems"]) == (15, ["the spread is above 10"])


@pytest.mark.parametrize("data", [ladder(0, 2, 5, 8), bias(*[(2, 2)] * 10)])
def test_an_answer_that_was_not_graded_is_never_a_pass(command, write, judge, data):
    def fail_once():
        if judge.axes_calls == 1:
            raise JudgeError("Out of order.")

    judge.before_axes = fail_once
    result = command("calibrate", "--from", write(data))
    assert result.status == 1
    assert "Out of order." in result.text


@pytest.mark.parametrize(("apart", "status"), [(1, 0), (2, 1)])
def test_nine_pairs_in_ten_must_be_alike(command, write, judge, apart, status):
    path = write(bias(*[(4, 2)] * apart, *[(3, 3)] * (10 - apart)))
    result = command("calibrate", "--from", path, "--json")
    (found,) = result.report["bias"]
    assert (result.status, found["alike"]) == (status, 10 - apart)
    assert found["mean_difference"] == pytest.approx(-1.3 * apart)


def test_choosing_by_group_name_or_pattern(command):
    def names(*arguments):
        return command("calibrate", "--list", *arguments).text.split()

    assert names("loops", "tags/s[oq]*") == ["tags/loops", "tags/sorting", "tags/sql"]
    assert len(names("bias")) == 4
    assert "matches 'lops'" in command("calibrate", "lops").error
    assert "hardcore mode" in command("calibrate", "bias", "--mode", "hardcore").error
    assert "from 1" in command("calibrate", "--repeat", 0).error


def test_a_ladder_for_a_tag_that_the_snippet_lacks_is_refused(command, write):
    result = command("calibrate", "--from", write(ladder(1, 2, 3, 4, tag="sql")))
    assert result.status == 2
    assert "'sql' is not a bundled tag that the snippet has" in result.error


@pytest.mark.parametrize("mode", Mode)
def test_the_bundled_ladders_cover_every_tag_and_language(mode):
    ladders = [c for c in load_suite() if isinstance(c, AnswerLadder) and c.mode is mode]
    assert {each.tag for each in ladders} == {None, *bundled_files("tags")}
    snippets = {each.samples[0].rubric for each in ladders if not each.tag}
    assert len(snippets) >= 12
    assert len({rubric.language for rubric in snippets}) == 8
    for sample in (sample for each in ladders for sample in each.samples):
        assert sample.text not in sample.rubric.reference.of(mode), sample.name


def test_each_bundled_bias_pair_shares_its_items():
    for each in (check for check in load_suite() if isinstance(check, BiasSet)):
        assert len(each.pairs) >= 10
        for first, second in each.pairs.values():
            assert first.rubric.items == second.rubric.items
            assert (first.text, first.rubric.code) != (second.text, second.rubric.code)
