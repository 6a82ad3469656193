import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import log_in
from tests.support.judges import saying
from tests.support.people import start
from trainer.models import Attempt

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("transactional_db", "snippet", "judge")]

DRAFT = ("It walks the list and keeps the best so far. " * 14)[:600]


@pytest.fixture
def box(page, learner):
    exercise = start(learner)
    log_in(page)
    page.goto(f"/exercises/{exercise.pk}/")
    return page.locator("#answer")


def test_a_draft_survives_a_reload_and_going_offline(page, box, console, judge):
    box.fill(DRAFT)
    page.reload()
    expect(box).to_have_value(DRAFT)

    page.context.set_offline(True)
    box.press("Control+Enter")
    expect(page.locator("#trouble")).to_contain_text("Your text is kept")
    page.context.set_offline(False)
    console.clear()
    box.press("Control+Enter")
    expect(page.locator("[data-total]")).to_be_visible()
    page.wait_for_load_state()
    assert Attempt.objects.get().answer == DRAFT
    assert page.evaluate("localStorage.length") == 0


def test_a_draft_survives_an_expired_login_and_no_one_else_sees_it(page, box, stranger, judge):
    box.fill(DRAFT)
    mine = page.url
    page.context.clear_cookies(name="sessionid")
    box.press("Control+Enter")
    page.wait_for_url("**/login/**")
    log_in(page)
    assert page.url == mine
    expect(box).to_have_value(DRAFT)

    page.context.clear_cookies(name="sessionid")
    log_in(page, "stranger")
    page.goto(f"/exercises/{start(stranger).pk}/")
    expect(box).to_have_value("")


def test_a_refused_answer_stays_in_the_box(page, box):
    box.press("Control+Enter")
    expect(page.locator("#refusal")).to_contain_text("The answer is empty")
    box.fill("x" * 6001)
    box.press("Control+Enter")
    expect(page.locator("#refusal")).to_contain_text("Shorten it by 1.")
    expect(box).to_have_value("x" * 6001)


def test_the_keyboard_alone_submits_hears_the_result_and_lights_lines(page, box, judge):
    page.keyboard.type(saying("replace"))
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Submit")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=re.compile("Your score is 51"))).to_be_focused()
    page.wait_for_load_state()

    page.keyboard.press("Tab")
    page.locator(".sentences .earned").focus()
    assert page.locator(".lit").evaluate_all("lines => lines.map(l => l.dataset.line)") == [
        "4",
        "5",
    ]


def test_hint_revise_and_reveal(page, box, judge):
    box.fill(saying("scan"))
    page.get_by_role("button", name="Show a hint").click()
    expect(page.locator(".hint")).to_contain_text("Watch when best changes.")
    box.press("Control+Enter")
    page.wait_for_url("**/attempts/**")
    page.get_by_text("something on line 2", exact=True).hover()
    expect(page.locator(".lit")).to_have_attribute("data-line", "2")

    page.get_by_role("link", name="Revise").click()
    expect(box).to_have_value(saying("scan"))
    box.fill(saying("scan", "seed"))
    box.press("Control+Enter")
    expect(page.get_by_text("2 of 4 key points")).to_be_visible()
    page.wait_for_load_state()
    page.get_by_role("button", name="Reveal the answer").click()
    expect(page.get_by_role("heading", name="Find the maximum")).to_be_in_viewport()


def test_a_slow_hint_leaves_the_cursor_in_the_box(page, box):
    held = []
    page.route("**/hint/", lambda route: held.append(route))
    with page.expect_request("**/hint/"):
        page.get_by_role("button", name="Show a hint").click()
    box.fill("It walks")
    held[0].continue_()
    expect(page.locator(".hint:not(.htmx-added)")).to_be_visible()
    expect(box).to_be_focused()


def test_the_tags_fill_in_after_the_axes(page, box, provider):
    box.fill("It finds the largest.")
    box.press("Control+Enter")
    expect(page.locator("[data-total]")).to_have_text("95")
    expect(page.get_by_text("The top rung.")).to_be_visible()
