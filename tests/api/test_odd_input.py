import base64
import json
from urllib.parse import urlencode

import pytest

from tests.support.people import start
from trainer.models import Attempt

pytestmark = pytest.mark.usefixtures("snippet")


def post(api, path, body):
    return api.post(f"/api/v1/{path}", json.dumps(body), content_type="application/json")


@pytest.mark.parametrize("path", ["attempts", "analyses"])
@pytest.mark.parametrize("position", ["soon", "2026-13-45", "\0", "0001-01-01 00:00+14:00"])
def test_a_cursor_that_we_did_not_make_is_never_a_500(api, path, position):
    cursor = base64.b64encode(urlencode({"p": position}).encode()).decode()
    assert api.get(f"/api/v1/{path}/", {"cursor": cursor}).status_code in (200, 404)


@pytest.mark.parametrize("field", ["mode", "difficulty", "language", "snippet", "tags"])
@pytest.mark.parametrize("value", ["\ud800", ["\ud800"], ["a\0"], {"\ud800": 1}, ["!"], 10**30])
def test_an_odd_filter_is_refused(api, field, value):
    assert post(api, "exercises/", {"mode": "normal", field: value}).status_code in (400, 404)


@pytest.mark.parametrize("nothing", [None, ""])
def test_a_filter_left_empty_is_no_filter(api, nothing):
    body = dict.fromkeys(["snippet", "language", "difficulty"], nothing) | {"tags": None}
    assert post(api, "exercises/", {"mode": "normal", **body}).status_code == 201


@pytest.mark.parametrize("answer", [42, 1.5, True, None, ["It loops."]])
def test_an_answer_that_is_not_text_is_refused(api, learner, judge, answer):
    reply = post(api, f"exercises/{start(learner).pk}/attempts/", {"answer": answer})
    assert (reply.status_code, [*reply.data], Attempt.objects.count()) == (400, ["answer"], 0)
