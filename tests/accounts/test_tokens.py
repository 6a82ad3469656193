import re

from accounts.models import ApiToken
from accounts.tokens import issue_token, owner_of
from web.accounts.forms import MAX_TOKENS


def test_a_token_is_shown_once_and_works_until_it_is_revoked(site, learner):
    [token] = re.findall(r"rb_[\w-]+", site.post("/account/tokens/", {"name": "<b>"}).text)
    assert owner_of(token) == learner
    assert token not in str(list(ApiToken.objects.values()))
    page = site.get("/account/tokens/").text
    assert token not in page
    assert "&lt;b&gt;" in page
    site.post(f"/account/tokens/{learner.tokens.get().pk}/revoke/")
    assert owner_of(token) is None


def test_nobody_revokes_anothers_token(site, stranger):
    token = issue_token(stranger, "theirs")
    assert site.post(f"/account/tokens/{stranger.tokens.get().pk}/revoke/").status_code == 404
    assert owner_of(token) == stranger


def test_tokens_are_limited(site, learner):
    for _ in range(MAX_TOKENS + 1):
        reply = site.post("/account/tokens/", {"name": "script"})
    assert "Revoke one first" in reply.text
    assert learner.tokens.count() == MAX_TOKENS
