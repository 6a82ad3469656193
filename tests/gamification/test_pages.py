import pytest
from playwright.sync_api import expect
from pytest_django.asserts import assertContains, assertNotContains

from practice.exercises import reveal
from practice.simulation.demo import simulate_history
from tests.gamification.helpers import override
from tests.support.browser import log_in
from tests.support.content import EVERYTHING, KEY_POINTS, publish
from tests.support.judges import saying
from tests.support.people import attempt, start, submit
from trainer.modes import Mode

pytestmark = pytest.mark.usefixtures("snippet", "judge")


@pytest.fixture
def result(site):
    return lambda attempt: site.get(f"/attempts/{attempt.pk}/")


def test_the_result_says_what_was_paid_and_why(learner, result, judge):
    first = attempt(learner, saying("purpose"))
    for text in ("+51 XP", "51 × 1 for Easy in Normal.", "Hello, World", "939 XP to Silver"):
        assertContains(result(first), text)
    better = result(attempt(learner, saying(*KEY_POINTS)))
    assertContains(better, "less the 51 XP that this snippet had already paid")
    assertNotContains(better, "Hello, World")
    assertContains(result(attempt(learner, saying("seed"))), "Beat your best")
    override(first, judge, saying())
    assertContains(result(first), "corrected this by -51 XP")


def test_only_the_attempt_that_reached_a_tier_announces_it(learner, result):
    slugs = [publish("hard", slug=f"s{n}").slug for n in range(4)]
    tries = [attempt(learner, saying(*KEY_POINTS), slug, Mode.HARDCORE) for slug in slugs]
    tries.append(attempt(learner, saying(*EVERYTHING), slugs[0], Mode.HARDCORE))
    announced = ["You reached Silver" in result(one).text for one in tries]
    assert announced == [False, False, False, True, False]


def test_practice_shows_no_rewards(learner, result):
    exercise = start(learner)
    reveal(exercise)
    assertNotContains(result(submit(exercise, saying("purpose"))), 'id="earned"')


def test_the_tab_shows_what_is_unlocked_and_the_way_to_the_rest(learner, site):
    assertContains(site.get("/dashboard/normal/achievements/"), "0 of 50 unlocked")
    attempt(learner, saying("purpose"))
    page = site.get("/dashboard/normal/achievements/")
    for text in ("1 of 50 unlocked", "51 / 70", "Within reach"):
        assertContains(page, text)


@pytest.mark.parametrize("path", ["/dashboard/normal/achievements/", "/leaderboard/normal/"])
def test_pages_make_few_queries(learner, site, path, django_assert_max_num_queries):
    simulate_history(learner, 60)
    with django_assert_max_num_queries(9):
        assert site.get(path).status_code == 200


def test_the_api_reports_progress(learner, api):
    attempt(learner, saying("purpose"))
    listed = api.get("/api/v1/achievements/").json()
    by_id = {entry["id"]: entry for entry in listed["results"]}
    assert (len(by_id), listed["next"]) == (50, None)
    assert (by_id["first-read"]["unlocked"], by_id["first-read"]["mode"]) == (True, "normal")
    assert by_id["polyglot"].items() >= {"unlocked": False, "progress": 1, "goal": 5}.items()
    expected = {"xp": 61, "tier": "Bronze", "next_tier": "Silver", "xp_to_next_tier": 939}
    assert api.get("/api/v1/profile/").json().items() >= (expected | {"streak": 1}).items()
    assert api.get("/api/v1/profile/?mode=hardcore").json()["xp"] == 0
    assert api.get("/api/v1/leaderboard/").json() == {"results": [], "next": None}
    learner.on_leaderboard = True
    learner.save()
    assert api.get("/api/v1/leaderboard/").json()["results"] == [
        {"rank": 1, "username": "learner", "xp": 61, "tier": "Bronze", "you": True}
    ]


@pytest.mark.parametrize("call", ["achievements", "profile", "leaderboard"])
def test_the_api_needs_a_login_and_a_real_mode(api, client, call):
    assert client.get(f"/api/v1/{call}/").status_code == 401
    assert "mode" in api.get(f"/api/v1/{call}/?mode=easy").json()


@pytest.mark.browser
def test_joining_and_leaving_the_leaderboard(transactional_db, learner, page):
    attempt(learner, saying("purpose"))
    log_in(page)
    page.get_by_role("link", name="Leaders").click()
    page.get_by_role("button", name="Join the leaderboard").click()
    expect(page.get_by_role("row", name="learner You")).to_contain_text("61")
    page.wait_for_function("() => document.querySelector('.emblem use').getBBox().width > 0")
    page.get_by_role("button", name="Leave the leaderboard").click()
    expect(page.get_by_role("heading", name="First place is open")).to_be_visible()
