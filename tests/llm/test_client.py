"""The client, through the real SDK, against a scripted server."""

import json
import subprocess
import sys
import threading
from decimal import Decimal
from unittest.mock import Mock

import pytest
from django.db import connection, connections

from llm import errors
from llm.callers import Caller
from llm.models import CallRecord
from llm.profiles import Profile
from llm.waiting import in_parallel
from tests.support.provider import API_KEY, DROP, HANG, Reply, completion, failure

GEMINI_BAD_KEY = json.dumps([{"error": {"code": 400, "message": "API key not valid."}}])

# The reply, the error that it ends in, words of the message, and the number of tries.
FAILURES = {
    "400": (failure(400, "Unknown field"), errors.RequestRejectedError, "Unknown field", 1),
    "400 for a key": (Reply(GEMINI_BAD_KEY, 400), errors.AuthenticationError, "API key", 1),
    "401": (failure(401), errors.AuthenticationError, "API key", 1),
    "402": (failure(402), errors.QuotaError, "credit", 1),
    "403": (failure(403), errors.AuthenticationError, "API key", 1),
    "404": (failure(404, "No such model"), errors.RequestRejectedError, "No such model", 1),
    "408": (failure(408), errors.UnavailableError, "timed out", 2),
    "409": (failure(409), errors.RequestRejectedError, "409", 1),
    "429": (failure(429), errors.RateLimitError, "rate limit", 1),
    "429 for quota": (failure(429, code="insufficient_quota"), errors.QuotaError, "quota", 1),
    "500": (failure(500), errors.UnavailableError, "HTTP 500", 2),
    "502 as HTML": (Reply("<h1>Down</h1>", 502, "text/html"), errors.UnavailableError, "502", 2),
    "redirect": (Reply("", 301), errors.RequestRejectedError, "301", 1),
    "dropped": (DROP, errors.UnavailableError, "connection", 2),
    "length": (completion('{"name": "red"}', "length"), errors.BadReplyError, "cut off", 3),
    "filter": (completion(None, "content_filter"), errors.BadReplyError, "content filter", 3),
    "finish error": (completion("", "error"), errors.UnavailableError, "while replying", 2),
    "refusal": (completion(None, refusal="No."), errors.BadReplyError, "refusal", 3),
    "empty content": (completion(""), errors.BadReplyError, "empty", 3),
    "empty choices": (Reply('{"choices": []}'), errors.BadReplyError, "empty", 3),
    "invalid JSON": ('{"name": "re', errors.BadReplyError, "not valid JSON", 3),
    "endless nesting": ("[" * 100_000, errors.BadReplyError, "not valid JSON", 3),
    "wrong fields": ({"reason": "ok"}, errors.BadReplyError, "wrong form", 3),
    "200 with a fault": (failure(200), errors.UnavailableError, "server error", 2),
    "200 with 402": (failure(200, code=402), errors.QuotaError, "credit", 1),
    "200 with 429": (failure(200, code=429), errors.RateLimitError, "rate limit", 1),
    "200 with HTML": (Reply("<p>Hi", 200, "text/html"), errors.UnavailableError, "not a model", 2),
    "blank body": (Reply(""), errors.UnavailableError, "not a model", 2),
}


@pytest.mark.parametrize(("reply", "kind", "words", "tries"), FAILURES.values(), ids=FAILURES)
def test_each_failure_is_named_and_recorded(provider, ask_colour, reply, kind, words, tries):
    provider.respond = lambda request: reply
    with pytest.raises(kind, match=words):
        ask_colour()
    assert len(provider.requests) == tries
    assert [words in call.error for call in CallRecord.objects.all()] == [True] * tries


@pytest.mark.parametrize("reply", [HANG, completion({"name": "red"}, trickle=0.05)])
def test_the_deadline_covers_the_whole_exchange(provider, ask_colour, settings, reply):
    settings.LLM["fast_timeout"] = "0.3"
    provider.respond = lambda request: reply
    with pytest.raises(errors.UnavailableError, match=r"timed out after 0\.3 seconds"):
        ask_colour()
    assert CallRecord.objects.count() == 2


def test_a_stopped_server_is_reported(provider, ask_colour):
    provider.__exit__()
    with pytest.raises(errors.UnavailableError, match="connection"):
        ask_colour()


def test_an_outage_is_waited_out_and_takes_none_of_the_three_tries(
    provider, ask_colour, monkeypatch
):
    pauses = []
    monkeypatch.setattr("llm.client.BACKOFF_SECONDS", 7)
    monkeypatch.setattr("llm.client.time.sleep", pauses.append)
    provider.queue("junk", failure(503), "junk")
    assert ask_colour() == "red"
    assert (len(provider.requests), pauses) == (4, [7])


def test_the_model_is_told_what_was_wrong(provider, ask_colour):
    provider.queue({"hue": 1}, {"name": "loud"})
    assert ask_colour(check=lambda c: ["Not a colour."] if c.name == "loud" else []) == "red"
    first, second, third = provider.requests
    assert "name: Field required" in second.text
    assert "Not a colour." in third.text
    assert third.body["messages"][:3] == [
        *first.body["messages"],
        {"role": "assistant", "content": '{"name": "loud"}'},
    ]


def test_fenced_json_is_read(provider, ask_colour):
    provider.queue('```json\n{"name": "blue"}\n```')
    assert ask_colour() == "blue"


def test_the_request_has_a_strict_schema_which_the_prompt_repeats(provider, ask_colour):
    ask_colour(profile=Profile.DEEP)
    (request,) = provider.requests
    sent = request.body["response_format"]["json_schema"]
    assert (request.path, request.body["model"]) == ("/v1/chat/completions", "scripted-deep")
    assert (sent["name"], sent["strict"]) == ("Colour", True)
    assert request.system.startswith("Name a colour.")
    assert json.loads(request.system.splitlines()[-1]) == sent["schema"]
    assert request.headers["authorization"] == f"Bearer {API_KEY}"


def test_stray_openai_variables_change_nothing_and_no_key_is_needed(
    provider, ask_colour, settings, monkeypatch
):
    settings.LLM["api_key"] = ""
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "stray")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{provider.url}/stray")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: stray\nX-Team: stray")
    assert ask_colour() == "red"
    assert "stray" not in repr(provider.requests)
    assert "authorization" not in provider.requests[0].headers


@pytest.mark.parametrize("status", [200, 401, 404, 500])
def test_an_echoed_key_reaches_no_message_or_record(provider, ask_colour, status):
    provider.respond = lambda request: failure(status, f"Who is {API_KEY}?")
    with pytest.raises(errors.LlmError) as raised:
        ask_colour()
    assert API_KEY not in f"{raised.value} {raised.value.detail} {CallRecord.objects.values()}"


def test_nul_and_lone_surrogates_are_made_storable(provider, ask_colour):
    provider.queue({"name": "a\0b\ud800"}, '{"name": "a\0b\udc00"}')
    assert ask_colour(question="\0\ud800") == ask_colour() == "a\ufffdb\ufffd"
    assert CallRecord.objects.first().request["messages"][1]["content"] == "\ufffd\ufffd"


def test_a_call_is_recorded_and_the_learner_is_not_sent(provider, ask_colour, settings, learner):
    settings.LLM["fast_price"] = "2, 10, 0.5"
    ask_colour(Caller(learner.pk, "attempt:12"))
    call = CallRecord.objects.get()
    assert (call.learner, call.subject, call.purpose) == (learner, "attempt:12", "colour")
    assert (call.model, call.reply, call.error) == ("scripted-fast", '{"name": "red"}', "")
    assert call.request == provider.requests[0].body
    assert (call.input_tokens, call.cached_tokens, call.output_tokens) == (1000, 400, 200)
    assert call.cost == Decimal(600 * 2 + 400 * 0.5 + 200 * 10) / 1_000_000
    assert call.seconds > 0
    assert learner.username not in repr(provider.requests)
    assert "attempt:12" not in repr(provider.requests)


@pytest.mark.parametrize(
    ("usage", "output"),
    [(None, 0), ({"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 40}, 30)],
)
def test_usage_may_be_absent_or_hide_thinking_in_the_total(provider, ask_colour, usage, output):
    provider.queue(completion({"name": "red"}, usage=usage))
    ask_colour()
    call = CallRecord.objects.get()
    assert (call.output_tokens, call.cost) == (output, None)


def test_reuse_needs_the_same_request_and_subject(provider, ask_colour):
    job = Caller(subject="analysis:1")
    provider.queue("junk", {"name": "blue"})
    assert ask_colour(job, reuse=True) == ask_colour(job, reuse=True) == "blue"
    assert len(provider.requests) == 2
    assert ask_colour(job, "Another?", reuse=True) == "red"
    assert ask_colour(Caller(subject="analysis:2"), reuse=True) == "red"
    assert ask_colour(job) == "red"


def test_a_reused_reply_must_pass_todays_check(provider, ask_colour):
    job = Caller(subject="analysis:1")
    provider.queue({"name": "blue"})
    ask_colour(job)
    assert ask_colour(job, reuse=True, check=lambda c: ["No."] * (c.name == "blue")) == "red"


@pytest.mark.django_db(transaction=True)
def test_no_pooled_connection_is_held_while_waiting(provider, ask_colour, monkeypatch):
    own, held = connections["default"], []
    monkeypatch.setattr("llm.waiting.connection", Mock(wraps=own, in_atomic_block=False))
    provider.queue(lambda request: held.append(own.connection) or {"name": "red"})
    ask_colour()
    assert held == [None]
    assert connection.connection is not None


@pytest.mark.django_db(transaction=True)
def test_parallel_asks_overlap_and_keep_their_order(provider, ask_colour):
    together = threading.Barrier(6, timeout=20)

    def respond(request):
        together.wait()
        return {"name": request.user}

    provider.respond = respond
    assert in_parallel(lambda word: ask_colour(question=word), "abcdef") == list("abcdef")


@pytest.mark.django_db(transaction=True)
def test_one_parallel_failure_loses_no_other_call(provider, ask_colour):
    slow = completion({"name": "red"}, delay=0.1)
    provider.respond = lambda request: failure(429) if request.user == "a" else slow
    with pytest.raises(errors.RateLimitError):
        in_parallel(lambda word: ask_colour(question=word), "abc")
    assert CallRecord.objects.filter(error="").count() == 2


def test_the_sdk_is_not_imported_until_a_call_is_made():
    script = (
        "import os, sys, django; os.environ['DJANGO_SETTINGS_MODULE'] = 'tests.settings';"
        "django.setup(); import grading.llm_judge.judge; sys.exit('openai' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
