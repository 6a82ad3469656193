import pytest

from appeals.admin.form import RulingForm
from appeals.models import Case
from tests.support.provider import grading_reply, sentences_of


def opinion_reply(request):
    """A second opinion that takes the first verdict offered on everything."""
    if request.schema_name == "SummaryReply":
        return {"summary": "They differ."}
    if request.schema_name != "CriterionReply":
        return grading_reply(request)
    finding = {
        "sentence": 1,
        "quote": sentences_of(request)[1],
        "evidence": "For.",
        "counter_evidence": "Against.",
        "verdict": request.block("verdicts").splitlines()[0],
        "confidence": "high",
    }
    return {"findings": [{"subject": s, **finding} for s in request.block("subjects").splitlines()]}


@pytest.fixture
def reviewer(provider):
    provider.respond = opinion_reply
    return provider


@pytest.fixture
def rule(admin_client):
    """Send a case's form as it is shown, but for the changes."""

    def send(case, **changes):
        form = RulingForm(Case.objects.get(pk=case.pk).attempt.grade)
        shown = {field.name: "" if field.value() is None else field.value() for field in form}
        return admin_client.post(
            f"/admin/appeals/case/{case.pk}/change/", shown | changes, follow=True
        )

    return send
