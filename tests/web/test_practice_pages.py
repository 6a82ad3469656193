import pytest

from accounts.models import User
from tests.support.content import SNIPPET, publish
from tests.support.judges import saying
from tests.support.people import PASSWORD, attempt, start
from trainer.models import Attempt

pytestmark = pytest.mark.usefixtures("snippet", "judge")

SECRETS = [SNIPPET["title"], "largest", "starting candidate", "IndexError", "Watch when"]


def test_nothing_gives_the_answer_away_before_the_reveal(site, learner):
    graded = attempt(learner, saying("scan"))
    exercise = f"/exercises/{graded.exercise_id}/"
    for url in (exercise, f"/attempts/{graded.pk}/"):
        page = site.get(url).text
        assert [secret for secret in SECRETS if secret in page] == []
    assert "something on line 2" in page
    assert "an edge case" in page
    assert "memory" not in page  # Normal does not expect it

    revealed = site.post(f"{exercise}reveal/", follow=True).text
    assert [secret for secret in SECRETS[:-1] if secret not in revealed] == []


def test_a_missed_bug_is_never_mentioned_and_a_spotted_one_is_praised(site, learner):
    publish(bug={"kind": "subtle", "text": "It drops NaN.", "lines": [4, 4]})
    missed, spotted = attempt(learner, saying("scan")), attempt(learner, saying("scan", "bug"))
    assert missed.grade.total == spotted.grade.total
    page = site.post(f"/exercises/{missed.exercise_id}/reveal/", follow=True).text
    assert "NaN" not in page
    assert "planted" not in page
    assert "Well spotted" in site.get(f"/attempts/{spotted.pk}/").text


def test_every_kind_of_sentence_is_marked_in_words(site, learner):
    graded = attempt(learner, "It has #scan. The !smallest. Be kind !plea. Buy !spam. Who knows.")
    page = site.get(f"/attempts/{graded.pk}/").text
    for words in ("Earned", "False", "Aimed at the grader", "Noise", "Not checked"):
        assert f"<b>{words}</b>" in page
    assert SNIPPET["misconceptions"][0]["correction"] in page
    assert "Next rung: What 40 asks for." in page


def test_generics_stay_text(site, learner):
    graded = attempt(learner, "Returns Map<String, List<Integer>> while i<n && j>0")
    escaped = "Returns Map&lt;String, List&lt;Integer&gt;&gt; while i&lt;n &amp;&amp; j&gt;0"
    assert site.get(f"/attempts/{graded.pk}/").text.count(escaped) == 2  # marked up, and in the box


def test_an_oversized_answer_is_refused_and_stays_in_the_box(site, learner):
    page = site.post(f"/exercises/{start(learner).pk}/", {"answer": "é" * 6001}).text
    assert "6,001 characters and the limit is 6,000" in page
    assert "é" * 6001 in page


def test_a_form_sent_again_is_a_new_attempt_only_with_new_text(site, learner):
    url = f"/exercises/{start(learner).pk}/"
    for answer in ("One.", "One.", "Two."):
        site.post(url, {"answer": answer, "nonce": "same"})
    assert Attempt.objects.count() == 2


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"difficulty": "hard"}, "There is no hard snippet"),
        ({"tags": "nope"}, "nope is not one of"),
    ],
)
def test_a_filter_that_matches_nothing_says_so(site, chosen, message):
    assert message in site.post("/practice/start/", {"mode": "normal", **chosen}).text


def test_next_keeps_to_the_menu_s_filter(site):
    publish(slug="other", level="hard", language="go")
    site.post("/practice/start/", {"mode": "normal", "language": "go", "remember": "1"})
    for _ in range(3):
        page = site.post("/practice/next/", {"mode": "normal"}, follow=True)
        assert page.context["snippet"].slug == "other"


def test_another_learner_s_work_is_not_found(site, stranger):
    theirs = attempt(stranger, saying("scan"))
    exercise, result = f"/exercises/{theirs.exercise_id}/", f"/attempts/{theirs.pk}/"
    assert {site.get(url).status_code for url in (exercise, result, f"{result}progress/")} == {404}
    posts = [
        exercise,
        f"{exercise}hint/",
        f"{exercise}reveal/",
        f"{result}retry/",
        f"{result}tags/",
    ]
    assert {site.post(url).status_code for url in posts} == {404}


@pytest.mark.parametrize(("sent", "kept"), [("Europe/Kyiv", "Europe/Kyiv"), ("../x", "UTC")])
def test_sign_up_takes_the_browser_s_time_zone(client, sent, kept):
    form = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD, "time_zone": sent}
    assert client.post("/signup/", form).url == "/welcome/"
    assert User.objects.get(username="ada").time_zone == kept


def test_a_learner_can_change_their_password(site, learner):
    new = dict.fromkeys(["new_password1", "new_password2"], "another long phrase")
    site.post("/account/password/", {"old_password": PASSWORD, **new})
    learner.refresh_from_db()
    assert learner.check_password("another long phrase")
