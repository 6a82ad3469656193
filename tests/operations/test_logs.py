import io
import logging

import pytest
from django.db import OperationalError

from config.logs import DiscreetFormatter
from tests.support.people import start

ANSWER = "My private words."
KEY = "sk-0123456789"


@pytest.fixture
def log():
    stream = io.StringIO()
    handler = logging.StreamHandler(stream)
    handler.setFormatter(DiscreetFormatter([KEY, "none"]))
    logging.root.addHandler(handler)
    yield stream.getvalue
    logging.root.removeHandler(handler)


def test_a_fault_is_logged_with_its_request_and_place_but_not_the_answer(
    log, api, learner, snippet, judge
):
    def quote_the_answer():
        try:
            int(ANSWER)
        except ValueError as error:
            raise KeyError(ANSWER) from error

    judge.before_axes = quote_the_answer
    reply = api.post(f"/api/v1/exercises/{start(learner).pk}/attempts/", {"answer": ANSWER})
    for expected in (f"[{reply['X-Request-ID']}]", "ValueError", "KeyError", "quote_the_answer"):
        assert expected in log()
    assert ANSWER not in log()


def test_an_exception_passed_as_an_argument_is_hidden_too(log):
    logging.warning("Failed: %s", ValueError(ANSWER))
    logging.warning("Task %(name)s raised %(exc)s", {"name": "grade", "exc": repr(ANSWER)})
    assert "Task grade raised" in log()
    assert ANSWER not in log()


def test_an_outage_is_named_and_keys_are_hidden(log):
    logging.warning("%s", OperationalError(f"refused {KEY} rb_{'a' * 43}, none left"))
    assert "OperationalError: refused [hidden] [hidden], none left" in log()


@pytest.mark.parametrize(("offered", "kept"), [("proxy-id-1234", True), ("a b] forged", False)])
def test_a_proxys_request_id_is_kept_if_it_is_plain(client, db, offered, kept):
    reply = client.get("/login/", headers={"X-Request-ID": offered})
    assert (reply["X-Request-ID"] == offered) is kept
