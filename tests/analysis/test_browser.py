import re

import pytest
from playwright.sync_api import expect

from analytics.report.running import run_analysis
from ledger.models import Analysis
from tests.analysis.helpers import COMPLETE, analyse, history
from tests.support.browser import log_in

pytestmark = pytest.mark.browser


def test_from_asking_through_the_ledger_to_an_exercise(page, learner, snippet):
    history(learner, 20)
    analyse(learner)
    history(learner, 10, COMPLETE)
    log_in(page)
    page.goto("/dashboard/normal/analysis/")
    page.get_by_role("button", name="Analyse 10 new attempts").click()
    expect(page.get_by_text("Waiting for a worker")).to_be_visible()

    Analysis.objects.filter(number=2).update(status="running", stage="reconcile")
    expect(page.locator("[aria-current=step]")).to_have_text("Comparing with your ledger")
    run_analysis(Analysis.objects.get(number=2).pk)
    expect(page.get_by_text("Since your last report")).to_be_visible()
    expect(page.get_by_role("link", name="Report 2")).to_be_visible()
    page.wait_for_load_state()

    opener, dialog = page.get_by_role("link", name="Open the ledger"), page.get_by_role("dialog")
    opener.click()
    dialog.locator("summary", has_text="Leaves out edge cases").click()
    expect(dialog.locator("svg circle")).to_have_count(2)
    dialog.get_by_role("link", name="Looks for edge cases").click()
    expect(dialog.locator("summary", has_text="Looks for edge cases")).to_be_focused()
    expect(dialog.get_by_role("link", name="Leaves out edge cases")).to_be_visible()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()

    page.get_by_role("button", name="Start").first.click()
    expect(page).to_have_url(re.compile(r"/exercises/\d+/"))
