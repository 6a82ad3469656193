"""schemathesis against our own API. FUZZ_EXAMPLES makes the run longer."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error

from accounts.tokens import issue_token
from config.wsgi import application
from ledger.models import Analysis
from tests.support.judges import saying
from tests.support.people import attempt


@pytest.fixture
def own(transactional_db, settings, learner, snippet, judge):
    """A token, and ids that exist, so that requests get past the look-up."""
    settings.ATTEMPTS_PER_MINUTE = 10**6
    made = attempt(learner, saying("purpose"))
    analysis = Analysis.objects.create(learner=learner, mode="normal", number=1, status="failed")
    ids = {"attempts": made.pk, "exercises": made.exercise_id, "analyses": analysis.pk}
    return issue_token(learner, "fuzzing"), ids


@pytest.fixture
def api_schema(own):
    return schemathesis.openapi.from_wsgi("/api/v1/schema/", application)


schema = schemathesis.pytest.from_fixture("api_schema")


@schema.parametrize()
@settings(max_examples=int(os.getenv("FUZZ_EXAMPLES", "10")), suppress_health_check=[*HealthCheck])
def test_no_request_is_a_server_error(case, own):
    token, ids = own
    options = {"headers": {"Authorization": f"Bearer {token}"}, "checks": [not_a_server_error]}
    case.call_and_validate(**options)
    if "id" in case.path_parameters:
        case.path_parameters["id"] = ids[case.path.split("/")[3]]
        case.call_and_validate(**options)
