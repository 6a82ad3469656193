import threading

import pytest
from django.db import IntegrityError, transaction

from accounts.models import User
from config.sqlite.base import _writers
from operations.precedence import Gate, posted_at
from tests.support.services import wait_until


def test_pages_go_first_and_then_the_oldest_post():
    gate, order = Gate(1), []

    def visit(arrived):
        posted_at.set(arrived)
        assert gate.enter(60)
        order.append(arrived)
        gate.leave()

    assert gate.enter(0)
    threads = [threading.Thread(target=visit, args=[arrived]) for arrived in (3, 1, 0, 2)]
    for thread in threads:
        thread.start()
    wait_until(lambda: len(gate._waiting) == len(threads), "the line")
    gate.leave()
    for thread in threads:
        thread.join()
    assert order == [0, 1, 2, 3]


def test_one_who_gave_up_waiting_is_handed_no_place():
    gate = Gate(2)
    assert [gate.enter(0) for _ in range(3)] == [True, True, False]
    gate.leave()
    assert [gate.enter(0) for _ in range(2)] == [True, False]


def test_a_failed_write_frees_the_database_for_the_next(transactional_db, learner):
    with pytest.raises(IntegrityError):
        User.objects.create(username=learner.username)
    with pytest.raises(IntegrityError), transaction.atomic():
        User.objects.create(username=learner.username)
    assert _writers.enter(0)
    _writers.leave()
