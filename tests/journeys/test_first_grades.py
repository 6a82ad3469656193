"""The main job, on a real site with the real embedded judge, through each interface."""

import json
import re
from pathlib import Path

import pytest

from tests.support.processes import PASSWORD, default_site

pytestmark = [pytest.mark.models, pytest.mark.processes]

WEAK = "It picks the lowest number that is still free."
WRONG = (
    "It sorts the input first. Then it returns the largest number plus one. "
    "The new number is added to the list."
)
STRONG = (
    "The function finds the lowest positive id that is not in use. It first turns the list into a "
    "set. Counting starts from 1, and n is increased by one for as long as it is taken. "
    "This runs in O(n) time. For an empty list the result is 1."
)


@pytest.fixture(scope="module")
def running():
    with default_site() as site:
        site.run("import_snippets", Path(__file__).with_name("first-free.yaml"))
        yield site


def assert_well_ahead(weak, wrong, strong):
    assert strong >= 75
    assert strong - weak >= 20
    assert strong - wrong >= 30


@pytest.mark.browser
def test_in_the_browser(running, new_page):
    page = new_page(running.url, timezone_id="Asia/Tokyo")
    page.set_default_timeout(90_000)
    page.goto("/")
    page.get_by_role("link", name="Start reading").click()
    page.get_by_label("Username").fill("newcomer")
    for box in page.get_by_label(re.compile("^Password")).all():
        box.fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="Open my first snippet").click()
    page.get_by_role("heading", name="Explain this code").wait_for()
    zones = running.sql("SELECT time_zone FROM accounts_user WHERE username = 'newcomer'")
    assert zones == [("Asia/Tokyo",)]

    # The menu cannot name a snippet, but the API can, with the browser's own login.
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    opened = page.request.post(
        "/api/v1/exercises/", data={"snippet": "first-free"}, headers={"X-CSRFToken": token}
    )
    totals = []
    for answer in (WEAK, WRONG, STRONG):
        page.goto(f"/exercises/{opened.json()['id']}/")
        page.locator("#answer").fill(answer)
        page.locator("#answer").press("Control+Enter")
        totals.append(int(page.locator("[data-total]").inner_text()))
        assert (page.locator(".sentences .false").count() > 0) == (answer is WRONG)
    assert_well_ahead(*totals)


def test_through_the_api(running):
    [learner] = running.learners(1)
    exercise = learner.start("first-free")
    grades = [learner.submit(exercise, answer)["grade"] for answer in (WEAK, WRONG, STRONG)]
    assert {grade["judge"] for grade in grades} == {"embedded"}
    assert_well_ahead(*(grade["total"] for grade in grades))


def test_on_the_command_line(running):
    requests = [{"snippet": "first-free", "answer": answer} for answer in (WEAK, WRONG, STRONG)]
    printed = running.run("grade", "--jsonl", input="\n".join(map(json.dumps, requests))).stdout
    totals = [json.loads(line)["total"] for line in printed.splitlines()]
    assert_well_ahead(*totals)
    assert f"Total {totals[2]} / 100" in running.run("grade", "first-free", input=STRONG).stdout
