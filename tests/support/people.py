"""An owner, a stranger and a member of staff, and what they do."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from rest_framework.test import APIClient

from accounts.models import User
from accounts.tokens import issue_token
from practice.choosing import Wanted
from practice.exercises import start_exercise
from practice.submit import submit_attempt
from tests.support.content import publish
from trainer.modes import Mode

PASSWORD = "correct horse battery"


def make_user(name, **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def api_as(user):
    return APIClient(headers={"Authorization": f"Bearer {issue_token(user, 'test')}"})


def start(learner, slug="largest", mode=Mode.NORMAL):
    return start_exercise(learner, mode, Wanted(slug=slug))


def submit(exercise, answer):
    return submit_attempt(exercise, answer, uuid.uuid4().hex)[0]


def attempt(learner, answer, slug="largest", mode=Mode.NORMAL):
    """Open an exercise and answer it."""
    return submit(start(learner, slug, mode), answer)


def at_once(*actions):
    """Run each in its own thread, all starting together. Needs `transactional_db`."""
    gate = Barrier(len(actions))

    def run(action):
        gate.wait()
        try:
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


@pytest.fixture
def snippet(db):
    return publish()


@pytest.fixture
def learner(db):
    return make_user("learner")


@pytest.fixture
def stranger(db):
    return make_user("stranger")


@pytest.fixture
def staff(db):
    return make_user("staff", is_staff=True, is_superuser=True)


@pytest.fixture
def site(client, learner):
    """The test client, logged in as the learner."""
    client.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def api(learner):
    return api_as(learner)


@pytest.fixture
def eager(settings):
    """Queued tasks run as soon as their transaction commits. Needs `transactional_db`."""
    settings.CELERY_TASK_ALWAYS_EAGER = settings.CELERY_TASK_EAGER_PROPAGATES = True
