import signal
from contextlib import suppress

import pytest
import requests

from tests.operations.faults import QUICK, Answer, MoodyProvider, needs_services
from tests.support.processes import FLOWER_LOGIN, production_site
from tests.support.services import wait_until

pytestmark = [pytest.mark.processes, needs_services]


def test_the_procfile_runs_under_honcho():
    with MoodyProvider() as provider, production_site(**provider.environment, **QUICK) as site:
        answer = Answer(*site.learners(1))
        assert answer.send()["xp"] == answer.ends_graded_and_paid_once()
        assert answer.learner.get("/static/css/base.css").ok
        roles = [f"readback_processes_alive {role}" for role in ("grading", "analysis", "beat")]
        wait_until(lambda: all(map(site.metrics().get, roles)), "every heartbeat")

        def flower(path, login=None):
            url = f"http://127.0.0.1:{site.environment['FLOWER_PORT']}{path}"
            with suppress(requests.ConnectionError), requests.Session() as session:
                session.trust_env = False
                return session.get(url, auth=login, timeout=60)

        wait_until(lambda: flower("/healthcheck"), "Flower")
        assert flower("/").status_code == flower("/api/workers").status_code == 401
        wait_until(lambda: len(flower("/api/workers?refresh=1", FLOWER_LOGIN).json()) == 2, "both")

        site.stop("honcho", signal.SIGTERM)
        assert not site.is_up()
        assert "Traceback" not in site.log
