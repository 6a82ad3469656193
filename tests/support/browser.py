"""Real Chromium. A test fails if its page logged an error."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.people import PASSWORD

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=30_000)  # as long as an action waits, since the machine may be busy


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        pytest.skip("needs Chromium on PATH, or its path in CHROMIUM")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright runs an event loop in this thread, which makes Django refuse queries.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


@pytest.fixture
def console():
    """The page's errors. A test that expects some clears them."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, console):
    contexts = []

    def open_page(base_url, **options):
        contexts.append(browser.new_context(base_url=base_url, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda entry: entry.type == "error" and console.append(entry.text))
        page.on("pageerror", lambda error: console.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(live_server, new_page):
    return new_page(live_server.url)


def log_in(page, username="learner", password=PASSWORD):
    if "/login/" not in page.url:
        page.goto("/login/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url(lambda url: "/login/" not in url)
