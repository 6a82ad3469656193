import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from grading.embedded.turns import MAX_WAITING, Turns
from grading.judge import JudgeBusyError


def test_answers_are_served_in_order_and_a_long_line_is_refused():
    turns, served = Turns(), []

    def wait_in_line(number):
        with turns.take(patient=True):
            served.append(number)

    with ThreadPoolExecutor(MAX_WAITING + 1) as pool, turns.take(patient=False):
        for number in range(MAX_WAITING + 1):
            pool.submit(wait_in_line, number)
            while turns.waiting <= number:
                time.sleep(0.001)
        with pytest.raises(JudgeBusyError), turns.take(patient=False):
            pass
    assert served == list(range(MAX_WAITING + 1))
