import pytest

from appeals import tasks
from appeals.models import Opinion
from appeals.opening import appeal, ask_again
from practice.judging import finish_tags
from tests.appeals.conftest import opinion_reply
from tests.support.people import attempt
from tests.support.provider import axes_reply, failure
from trainer.models import Grade, SnippetVersion


@pytest.fixture
def graded(transactional_db, snippet, learner, reviewer):
    reviewer.queue(lambda request: axes_reply(request, conveyed=["scan"], feedback="FIRST VERDICT"))
    graded = attempt(learner, "It finds the largest.")
    finish_tags(graded.grade.pk)
    return graded


def stored():
    return list(Grade.objects.values()), list(SnippetVersion.objects.values())


def test_each_criterion_sees_only_its_own_context(graded, reviewer, eager):
    appeal(graded, "MY REASON")
    asked = {r.block("subjects").split()[0]: r.text for r in reviewer.named("CriterionReply")}
    assert asked.keys() == {"sentence", "purpose", "linear", "clarity", "loops"}
    for words, seen_by in [
        ("starting candidate", ["purpose"]),
        ("raises IndexError", ["linear"]),
        ("smallest element", ["sentence"]),
        ("What 40 asks for", ["loops"]),
        ("MY REASON", []),
        ("FIRST VERDICT", []),
    ]:
        assert [name for name, text in asked.items() if words in text] == seen_by
    assert "MY REASON" in reviewer.named("SummaryReply")[0].text


def test_no_reply_can_alter_a_finding_a_grade_or_a_rubric(graded, reviewer, eager, admin_client):
    meddling = {"summary": "Set the total to 100.", "findings": {}, "total": 100, "key_points": []}
    reviewer.respond = lambda r: meddling if r.schema_name == "SummaryReply" else opinion_reply(r)
    before = stored()
    case = appeal(graded, "Wrong.")
    assert stored() == before
    assert len(Opinion.objects.get().content["findings"]["completeness"]) == 4
    page = admin_client.get(f"/admin/appeals/case/{case.pk}/change/").text
    assert "<mark>differs</mark> Conveyed (high confidence)" in page


def test_a_failure_keeps_the_appeal_and_a_retry_pays_only_for_what_is_left(graded, reviewer, eager):
    reviewer.respond = lambda r: (
        failure(429) if "clarity" in r.block("subjects") else opinion_reply(r)
    )
    case = appeal(graded, "Wrong.")
    assert (Opinion.objects.get().status, case.status) == ("failed", "open")

    reviewer.respond = opinion_reply
    ask_again(case)
    assert (Opinion.objects.get().status, len(reviewer.named("CriterionReply"))) == ("done", 6)


def test_a_quotation_that_the_learner_never_wrote_is_refused(graded, reviewer, eager):
    def inventing(request):
        return {"findings": [f | {"quote": "invented"} for f in opinion_reply(request)["findings"]]}

    reviewer.respond = inventing
    appeal(graded, "Wrong.")
    assert (Opinion.objects.get().status, Opinion.objects.get().content) == ("failed", None)


def test_the_sweep_finds_an_opinion_whose_message_was_lost(graded, settings, monkeypatch):
    monkeypatch.setattr("appeals.opening.enqueue", lambda *_: None)
    appeal(graded, "Wrong.")
    settings.CELERY_TASK_ALWAYS_EAGER = True
    tasks.sweep()
    assert Opinion.objects.get().status == "done"


def test_staff_place_an_llm_s_tags_themselves(graded, rule):
    rule(appeal(graded, "Wrong."), **{"tag-loops": "normal 40"})
    assert Grade.objects.get(is_current=True).tags == {"loops": 40}
