import pytest


@pytest.fixture
def clock(snippet, judge, time_machine):
    time_machine.move_to("2026-03-01 10:00Z", tick=False)
    return time_machine
