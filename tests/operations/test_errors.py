import pytest
from django.db import OperationalError

from tests.support.people import start


def test_an_unknown_call_is_json_and_an_unknown_page_is_a_page(api, site):
    for path in ("/api/v1/nothing/", "/api/v2/attempts/", "/api/v1/attempts/x/"):
        reply = api.get(path)
        assert (reply.status_code, list(reply.json())) == (404, ["detail"])
    assert "<html" in site.get("/nothing/").text


def test_a_foreign_host_is_refused(api):
    reply = api.get("/api/v1/attempts/", headers={"Host": "other.example.org"})
    assert (reply.status_code, list(reply.json())) == (400, ["detail"])


def test_a_load_balancer_can_ask_by_address_over_plain_http(client, db, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/healthz", headers={"Host": "192.0.2.1"}).json() == {"status": "ok"}
    assert client.get("/").status_code == 301


@pytest.mark.parametrize(("excess", "status"), [(0, 201), (1, 413)])
def test_the_limit_on_a_body(api, snippet, settings, excess, status):
    body = "{}".ljust(settings.MAX_API_BYTES + excess)
    reply = api.post("/api/v1/exercises/", body, content_type="application/json")
    assert (reply.status_code, reply["Content-Type"]) == (status, "application/json")


@pytest.mark.parametrize(
    "body",
    [b"[" * 100_000, b"\xff\xfe", b"null", b"[]", b'{"answer": 1' + b"0" * 5000 + b"}"],
    ids=["deep", "bytes", "null", "list", "long-number"],
)
def test_a_malformed_body_is_a_400(api, learner, snippet, body):
    path = f"/api/v1/exercises/{start(learner).pk}/attempts/"
    assert api.post(path, body, content_type="application/json").status_code == 400


@pytest.mark.parametrize(("error", "status"), [(ValueError, 500), (OperationalError, 503)])
def test_our_own_fault_is_json_in_the_api_and_a_page_elsewhere(
    api, site, snippet, monkeypatch, error, status
):
    def broken(*_, **__):
        raise error("secret")

    monkeypatch.setattr("trainer.models.Exercise.save", broken)
    api.raise_request_exception = site.raise_request_exception = False
    call = api.post("/api/v1/exercises/", {})
    page = site.post("/practice/start/", {"mode": "normal"})
    assert (call.status_code, list(call.json())) == (status, ["detail"])
    assert page.status_code == status
    assert "Something broke" in page.text
    assert "secret" not in call.text + page.text
