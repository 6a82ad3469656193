"""What staff ask for counts against the site's cap, and leaves the learner's alone."""

import pytest

from appeals.gathering import gather_opinion
from appeals.models import Opinion, Regrade
from appeals.opening import audit, request_regrades
from appeals.regrading import run_regrade
from llm.models import CallRecord, DailyUsage
from practice.judging import finish_tags
from tests.support.people import attempt
from trainer.models import Attempt


@pytest.fixture
def capped(transactional_db, settings, snippet, learner, reviewer):
    settings.LLM_DAILY_CALLS_PER_LEARNER = 2
    finish_tags(attempt(learner, "It finds the largest.").grade.pk)


def calls():
    return dict(DailyUsage.objects.values_list("learner", "calls"))


def test_a_regrade_makes_both_calls_afresh_at_the_site_s_cost(capped, learner, staff):
    request_regrades(Attempt.objects.all(), staff)
    run_regrade(Regrade.objects.get().pk)
    assert (Regrade.objects.get().status, calls()) == ("done", {learner.pk: 2, None: 4})
    assert CallRecord.objects.filter(learner=learner).count() == 4  # they go with the account


def test_an_audit_is_at_the_site_s_cost(capped, learner):
    audit(1)
    gather_opinion(Opinion.objects.get().pk)
    assert (Opinion.objects.get().status, calls()[learner.pk]) == ("done", 2)
