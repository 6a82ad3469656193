import pytest
from playwright.sync_api import expect

from practice.simulation.demo import simulate_history
from tests.support.browser import log_in

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("transactional_db", "snippet")]

DRAWN = "() => [...document.querySelectorAll('canvas')].every((canvas) => Chart.getChart(canvas))"
LINE_COLOUR = "Chart.getChart(document.querySelector('canvas')).data.datasets.at(-1).borderColor"


def test_charts_are_drawn_follow_the_theme_and_survive_the_back_button(page, learner):
    simulate_history(learner, 80)
    log_in(page)
    page.goto("/dashboard/normal/")
    page.wait_for_function(DRAWN)
    light = page.evaluate(LINE_COLOUR)
    page.emulate_media(color_scheme="dark")
    page.wait_for_function(f"(light) => {LINE_COLOUR} !== light", arg=light)

    page.get_by_text("Show as a table").nth(1).click()
    expect(page.get_by_role("cell", name="Accuracy")).to_be_visible()

    for name in ("Metrics", "Insights", "Trends"):
        page.get_by_role("link", name=name, exact=True).click()
        page.wait_for_load_state()
        page.wait_for_function(DRAWN)
    page.get_by_label("Show", exact=True).select_option("Reading time")
    page.get_by_role("button", name="Draw").click()
    expect(page.get_by_role("heading", name="Reading time")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Total")).to_be_visible()
    page.wait_for_function(DRAWN)
