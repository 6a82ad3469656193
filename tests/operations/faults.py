"""What the tests against real processes share."""

import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from tests.support import services
from tests.support.provider import Provider, failure, grading_reply
from tests.support.services import wait_until

QUICK = {"READBACK_LEASE_SECONDS": 3, "READBACK_SWEEP_SECONDS": 1, "READBACK_LOG_LEVEL": "info"}
RATE_LIMIT = failure(429)

needs_services = pytest.mark.skipif(not services.installed(), reason="needs PostgreSQL and Redis")


class MoodyProvider(Provider):
    """Grades every answer, except as `faults` says for a given one."""

    def __init__(self):
        super().__init__(self._respond)
        self.faults = {}

    def calls(self, answer, schema="AxesReply"):
        return sum(answer.text in request.user for request in self.named(schema))

    def hold(self, answer):
        """Keep the answer's calls waiting until the returned event is set."""
        gate = threading.Event()
        self.faults[answer.text] = lambda request: gate.wait(300) and grading_reply(request)
        return gate

    def _respond(self, request):
        faults = (fault for text, fault in list(self.faults.items()) if text in request.user)
        fault = next(faults, grading_reply)
        return fault(request) if callable(fault) else fault


@dataclass
class Answer:
    """One submission, with a text and a key that no other has."""

    learner: object

    def __post_init__(self):
        self.key = uuid.uuid4().hex
        self.text = f"It waits longer after each failure, says reader {self.key}."
        self.exercise = self.learner.start()

    def send(self):
        return self.learner.submit(self.exercise, self.text, self.key)

    def send_in_background(self):
        return ThreadPoolExecutor(1).submit(self.send)

    def fail(self, provider):
        """Leave it saved but not graded, and return its attempt's id."""
        provider.faults[self.text] = RATE_LIMIT
        attempt = self.send()
        del provider.faults[self.text]
        assert attempt["status"] == "failed"
        return attempt["id"]

    def ends_graded_and_paid_once(self):
        sql, own = self.learner.site.sql, f"a.submission_key = '{self.key}'"
        grades = f"trainer_attempt a JOIN trainer_grade g ON g.attempt_id = a.id WHERE {own}"
        wait_until(lambda: sql(f"SELECT 1 FROM {grades} AND g.tags IS NOT NULL"), "a whole grade")
        assert sql(f"SELECT a.answer, a.status FROM {grades}") == [(self.text, "graded")]
        payments = sql(
            "SELECT x.amount FROM gamification_xpentry x JOIN trainer_attempt a "
            f"ON x.attempt_id = a.id WHERE {own} AND x.kind <> 'achievement'"
        )
        assert len(payments) == 1
        return payments[0][0]


def together(actions):
    actions = list(actions)
    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(lambda action: action(), actions))
