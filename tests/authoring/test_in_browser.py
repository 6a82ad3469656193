import pytest
from playwright.sync_api import expect

from authoring.drafting import reviews
from authoring.editing import Stored
from tests.authoring.support import url
from tests.support.browser import log_in
from trainer.models import Snippet

pytestmark = pytest.mark.browser


@pytest.fixture
def opened(page, row, staff, judge):
    log_in(page, "staff")
    page.goto(url("change", row.pk))
    return page


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_rows_are_edited_tried_corrected_and_published(opened):
    page, rows = opened, opened.get_by_role("group", name="Key point")
    press(page, "Add a key point")
    page.keyboard.type("Fresh.")
    rows.last.get_by_label("Lines").fill("70")
    press(rows.last, "Move up")
    press(rows.nth(2), "Remove")
    press(rows.nth(1), "Remove")
    press(page, "Undo remove")

    press(page, "Publish")
    page.get_by_role("link", name="Key point 3, lines").click()
    expect(rows.nth(2).get_by_label("Lines")).to_be_focused()
    expect(rows.nth(2).get_by_label("Lines")).to_have_attribute("aria-invalid", "true")
    rows.nth(2).get_by_label("Lines").fill("2")

    page.get_by_label("Domain").select_option("3")
    expect(page.locator("#level")).to_have_text("Medium, 6 of 15")
    rows.nth(2).hover()
    expect(page.locator(".lit")).to_have_text("best = values[0]")

    page.get_by_label("Try an answer").fill("It has #fresh.")
    press(page, "Grade it")
    expect(page.locator("#panel")).to_contain_text("1 of 4 key points")

    press(page, "Publish")
    press(page, "Publish anyway")
    expect(page.get_by_text("published, version 2")).to_be_visible()
    ids = [item.id for item in Snippet.objects.get().current.spec.key_points]
    assert ids == ["purpose", "seed", "fresh", "replace"]


def test_an_expired_login_loses_nothing(opened, row):
    opened.get_by_label("Title").fill("Typed before the login expired")
    opened.context.clear_cookies(name="sessionid")
    press(opened, "Save unpublished")
    expect(opened.get_by_role("alert")).to_contain_text("Log in from another tab")
    log_in(opened.context.new_page(), "staff")
    press(opened, "Save unpublished")
    expect(opened.get_by_text("What learners see has not changed")).to_be_visible()
    assert Stored(row).spec.title == "Typed before the login expired"


def test_a_check_shows_its_result_when_it_is_done(opened):
    opened.get_by_role("link", name="Checks").click()
    press(opened, "Run the checks")
    expect(opened.get_by_text("Waiting for a worker")).to_be_visible()
    reviews.run_review(reviews.unfinished().get().pk)
    expect(opened.get_by_text("No statement was checked for truth")).to_be_visible()
