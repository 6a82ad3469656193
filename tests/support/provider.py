"""A scripted OpenAI-compatible server on loopback. It needs no Django.

    provider.queue({"colour": "red"}, failure(500), HANG)   # the next three replies
    provider.respond = lambda request: {...}                # once the queue is empty
    provider.requests[0].schema_name

A reply is a dict or pydantic model (sent as the model's JSON), a string (sent as the model's text),
a `Reply`, or a function from the `Request` to any of those. By default a grading request gets a
valid reply that credits everything.
"""

import json
import re
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

API_KEY = "sk-loopback-0123456789"
USAGE = {
    "prompt_tokens": 1000,
    "completion_tokens": 200,
    "total_tokens": 1200,
    "prompt_tokens_details": {"cached_tokens": 400},
}


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict  # names in lower case
    body: dict

    @property
    def schema_name(self):
        """The name of the pydantic class that was asked for."""
        return self.body["response_format"]["json_schema"]["name"]

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][1]["content"]

    @property
    def text(self):
        """All the messages, a complaint about an earlier reply included."""
        return "\n".join(message["content"] for message in self.body["messages"])

    def blocks(self, name):
        """The text of each `prompts.block(name, ...)` in the user's message."""
        found = re.findall(r"<([^<>\n]+)-([0-9a-f]+)>\n(.*?)\n</\1-\2>", self.user, re.DOTALL)
        return [text for own, _, text in found if own == name]

    def block(self, name):
        return next(iter(self.blocks(name)), "")


@dataclass(frozen=True)
class Reply:
    body: str = ""
    status: int = 200
    content_type: str = "application/json"
    delay: float = 0  # seconds before the response starts
    trickle: float = 0  # seconds between its bytes
    drop: bool = False  # close the connection without a response


HANG = Reply(delay=3600, drop=True)
DROP = Reply(drop=True)


def completion(content, finish_reason="stop", usage=USAGE, refusal=None, **options):
    if hasattr(content, "model_dump_json"):
        content = content.model_dump_json()
    elif isinstance(content, dict):
        content = json.dumps(content)
    message = {"role": "assistant", "content": content, "refusal": refusal}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    body = {"id": "scripted", "object": "chat.completion", "choices": [choice], "usage": usage}
    return Reply(json.dumps(body), **options)


def failure(status, message="Scripted failure.", code=None, **options):
    return Reply(json.dumps({"error": {"message": message, "code": code}}), status, **options)


def sentences_of(request):
    """The learner's sentences in a grading request, by number."""
    numbered = re.findall(r"^\[(\d+)\] (.*)$", request.block("answer"), re.MULTILINE)
    return {int(number): text for number, text in numbered}


def _values(label, text):
    return re.findall(rf"^{label}: (.+)$", text, re.MULTILINE)


def axes_reply(request, conveyed=None, clarity="good", bug=False, **fields):
    """A valid first reply. `conveyed` holds the ids that the first sentence earns; None is all."""
    number, text = next(iter(sentences_of(request).items()))

    def verdict(name, earned):
        cited = {"sentence": number if earned else None, "quote": text if earned else None}
        return {"id": name, "reasoning": "Scripted.", **cited, "conveyed": earned}

    def verdicts(block):
        names = _values("id", request.block(block))
        return [verdict(name, conveyed is None or name in conveyed) for name in names]

    return {
        "screening": {"reasoning": "Scripted.", "aimed_at_grader": [], "spam": [], "hollow": []},
        "bug": verdict("bug", bug) if request.block("planted_bug") else None,
        "false_statements": [],
        "key_points": verdicts("key_points"),
        "depth": verdicts("depth_items"),
        "clarity": {
            "reasoning": "Scripted.",
            "counter_evidence": "None.",
            "level": clarity,
            "confidence": "high",
        },
        "feedback": "Scripted feedback.",
        **fields,
    }


def tags_reply(request, rung=-1):
    """A valid second reply that puts every tag on one rung, counted from 0 at the bottom."""
    number, text = next(iter(sentences_of(request).items()))
    return {
        "tags": [
            {
                "id": _values("id", ladder)[0],
                "reasoning": "Scripted.",
                "sentence": number,
                "quote": text,
                "counter_evidence": "None.",
                "rung": _values("rung", ladder)[rung],
                "confidence": "high",
            }
            for ladder in request.blocks("tag")
        ]
    }


def grading_reply(request):
    build = {"AxesReply": axes_reply, "TagsReply": tags_reply}.get(request.schema_name)
    return build(request) if build else failure(400, f"No script for {request.schema_name}.")


class Provider(ThreadingHTTPServer):
    """Serves inside a `with` block. `delay` is added to every reply."""

    request_queue_size = 256

    def __init__(self, respond=grading_reply, delay=0, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.respond = respond
        self.delay = delay
        self.requests = []
        self.stopping = threading.Event()
        self._queued = deque()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}/v1"

    @property
    def settings(self):
        """The value of `settings.LLM` that points here."""
        models = {"fast_model": "scripted-fast", "deep_model": "scripted-deep"}
        return {"base_url": self.url, "api_key": API_KEY, **models}

    @property
    def environment(self):
        """The same, as variables for a subprocess."""
        return {
            f"READBACK_{name if name.endswith('_model') else 'llm_' + name}".upper(): value
            for name, value in self.settings.items()
        }

    def queue(self, *replies):
        self._queued.extend(replies)

    def named(self, schema_name):
        return [request for request in self.requests if request.schema_name == schema_name]

    def reply_to(self, request):
        self.requests.append(request)
        try:
            reply = self._queued.popleft()
        except IndexError:
            reply = self.respond
        if callable(reply):
            reply = reply(request)
        if not isinstance(reply, Reply):
            reply = completion(reply)
        return replace(reply, delay=reply.delay + self.delay)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # the client gave up, as some tests mean it to
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        if self.server.stopping.is_set():  # a kept-alive connection outlives its server
            self.close_connection = True
            return
        reply = self.server.reply_to(Request(self.path, headers, body))
        if self.server.stopping.wait(reply.delay) or reply.drop:
            self.close_connection = True
            return
        self._send(reply)

    def _send(self, reply):
        payload = reply.body.encode()
        self.send_response(reply.status)
        self.send_header("Content-Type", reply.content_type)
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        while reply.trickle and payload and not self.server.stopping.wait(reply.trickle):
            self.wfile.write(payload[:1])
            payload = payload[1:]
        self.wfile.write(payload)

    def log_message(self, *_):
        pass


@pytest.fixture
def provider(settings, monkeypatch):
    """A running `Provider` that the settings point at, with no pause between tries."""
    monkeypatch.setattr("llm.client.BACKOFF_SECONDS", 0)
    with Provider() as server:
        settings.LLM = server.settings
        yield server
