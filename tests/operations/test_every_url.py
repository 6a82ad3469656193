"""Every URL, found by walking the URLconf, so that a new page is covered when it is added."""

import re
from urllib.parse import urlsplit

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.urls import get_resolver

from accounts.tokens import issue_token
from appeals.opening import appeal
from ledger.models import Analysis
from tests.support.judges import saying
from tests.support.people import attempt

ROUTES = sorted(
    {
        simplify_regex(pattern)
        for _, pattern, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns)
    }
)
PUBLIC = {
    *("/", "/signup/", "/login/", "/reset/", "/reset/<uidb64>/<token>/", "/admin/login/"),
    *("/healthz", "/api/v1/schema/", "/api/v1/docs/"),
}
SAMPLES = {"mode": "normal", "name": "attempt", "app_label": "trainer"}
METHODS = ("get", "post")


def url_of(route, pk=1):
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda found: SAMPLES.get(found[1], str(pk)), route)


def is_for_staff(route):
    return route.startswith(("/admin/", "/operations/"))


def turned_away(reply):
    if reply.status_code == 302:
        return urlsplit(reply.url).path in ("/login/", "/admin/login/")
    return reply.status_code in (401, 403)


@pytest.fixture
def owned(learner, snippet, judge):
    """The ids of a learner's objects, by the part of a URL that comes before them."""
    made = attempt(learner, saying("purpose"))
    appeal(made, "Because.")
    issue_token(learner, "script")
    analysis = Analysis.objects.create(learner=learner, mode="normal", number=1)
    return {
        "attempts": made.pk,
        "exercises": made.exercise_id,
        "analyses": analysis.pk,
        "tokens": learner.tokens.get().pk,
    }


def owned_urls(owned):
    """A route with an id of a kind that `owned` lacks fails here, until one is added."""
    for route in ROUTES:
        if not is_for_staff(route) and (found := re.search(r"(\w+)/<(?:int:)?pk>", route)):
            yield url_of(route, owned[found[1]])


def test_the_walk_finds_every_kind_of_page():
    assert {*PUBLIC, "/operations/", "/api/v1/attempts/<pk>/", "/admin/accounts/user/"} < {*ROUTES}


def test_a_stranger_gets_only_the_public_pages(client, owned, settings):
    settings.METRICS_TOKEN = "set"
    for route in ROUTES:
        if route in PUBLIC:
            assert client.get(url_of(route)).status_code == 200, route
            continue
        for method in METHODS:
            reply = getattr(client, method)(url_of(route))
            closed = turned_away(reply) or reply.status_code == 405
            assert closed or route == "/admin/logout/", (method, route, reply)


def test_a_learner_gets_no_staff_page(site, settings):
    settings.METRICS_TOKEN = "set"
    for route in set(filter(is_for_staff, ROUTES)) - PUBLIC - {"/admin/logout/"}:
        for method in METHODS:
            assert turned_away(getattr(site, method)(url_of(route))), (method, route)
    assert site.get("/metrics").status_code == 401


def test_another_learners_object_is_not_found(client, stranger, owned):
    client.force_login(stranger, "django.contrib.auth.backends.ModelBackend")
    for url in owned_urls(owned):
        statuses = {getattr(client, method)(url).status_code for method in METHODS}
        assert statuses - {405} == {404}, url


def test_an_id_too_big_for_the_database_is_not_found(site, owned):
    for url in owned_urls(dict.fromkeys(owned, 10**30)):
        statuses = {getattr(site, method)(url).status_code for method in METHODS}
        assert statuses - {405} == {404}, url


def test_no_page_breaks_on_an_empty_request_and_each_has_the_policy(site, owned):
    plain = [
        url_of(r) for r in ROUTES if "pk>" not in r and not is_for_staff(r) and r != "/logout/"
    ]
    for url in [*plain, *owned_urls(owned)]:
        for method in METHODS:
            reply = getattr(site, method)(url)
            assert reply.status_code < 500, (method, url)
            if "text/html" in reply.get("Content-Type", "") and url != "/healthz":
                assert "default-src 'self'" in reply["Content-Security-Policy"], url
                assert "unsafe" not in reply["Content-Security-Policy"], url
