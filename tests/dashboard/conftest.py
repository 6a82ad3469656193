import pytest

from tests.support.content import publish


@pytest.fixture(autouse=True)
def quick_hands(settings):
    settings.ATTEMPTS_PER_MINUTE = 1000


@pytest.fixture
def buggy(db):
    bug = {"kind": "subtle", "text": "It is off by one."}
    return publish("hard", slug="buggy", title="Broken", language="go", tags=["sql"], bug=bug)
