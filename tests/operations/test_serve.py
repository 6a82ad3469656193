"""`serve`, as real processes on SQLite."""

import os
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing
from functools import partial

import pytest

from tests.operations.faults import QUICK, Answer, MoodyProvider, together
from tests.support.processes import Site
from tests.support.services import free_port, wait_until

pytestmark = pytest.mark.processes


@pytest.fixture(scope="module")
def provider():
    with MoodyProvider() as server:
        yield server


@pytest.fixture(scope="module")
def home(provider):
    with Site(**provider.environment, **QUICK | {"READBACK_LOG_LEVEL": ""}) as site:
        site.unused = site.learners(3)
        yield site


@pytest.fixture
def site(home):
    (home.home / "serve.log").write_text("")
    yield home
    print(home.log)
    if "serve" in home.processes:
        home.stop("serve")


def workers_of(site):
    found = subprocess.run(["pgrep", "-P", str(site.processes["serve"].pid)], capture_output=True)
    return set(map(int, found.stdout.split()))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize(
    "how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda s: s.name
)
def test_nothing_outlives_it_and_it_says_one_line(site, how):
    site.sql("DELETE FROM operations_heartbeat")
    site.serve()
    wait_until(lambda: len(site.sql("SELECT * FROM operations_heartbeat")) == 3, "heartbeats")
    workers = workers_of(site)
    assert len(workers) == 2
    assert site.stop("serve", how) == (-how if how == signal.SIGKILL else 0)
    wait_until(lambda: not any(map(is_running, workers)), "the workers to end")
    assert site.log == f"Readback is at {site.url}/\n"


def test_dead_workers_are_replaced_and_the_broker_is_pruned(site, provider):
    site.serve()
    answer = Answer(site.unused.pop())
    attempt = answer.fail(provider)
    for pid in workers_of(site):
        os.kill(pid, signal.SIGKILL)
    site.sql(f"UPDATE trainer_attempt SET status = 'pending' WHERE id = {attempt}")
    answer.ends_graded_and_paid_once()
    assert "The grading worker ended with status -9" in site.log
    with closing(sqlite3.connect(site.home / "queue.sqlite3", timeout=30)) as queue:
        [(taken,)] = queue.execute("SELECT min(id) FROM kombu_message WHERE NOT visible")
        site.python("from operations.tasks import tidy; tidy()")
        assert not queue.execute("SELECT 1 FROM kombu_message WHERE id = ?", [taken]).fetchall()


def test_a_hung_call_blocks_nobody_and_survives_a_restart(site, provider):
    site.serve()
    first, second = Answer(site.unused.pop()), Answer(site.unused.pop())
    gate = provider.hold(first)
    first.send_in_background()
    wait_until(lambda: provider.calls(first), "the call")
    assert second.send()["status"] == "graded"
    site.stop("serve")
    gate.set()
    site.serve()
    [saved] = first.learner.attempts()
    together([partial(first.learner.retry, saved["id"])] * 2)
    assert first.ends_graded_and_paid_once() == second.ends_graded_and_paid_once() > 0


def test_help_says_what_each_command_does(site):
    assert "backup           Copy the SQLite database" in site.run("--help").stdout


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = site.run("serve", "--port", port, check=False)
    assert done.returncode == 1
    assert f"Cannot listen on port {port}" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_failed_download_says_what_to_do(site, tmp_path):
    unreachable = {
        "READBACK_LLM_BASE_URL": "",
        "READBACK_LLM_API_KEY": "",
        "READBACK_MODEL_DIR": "",
        "READBACK_MODEL_CACHE": str(tmp_path / "models"),
        "HF_HUB_CACHE": str(tmp_path / "hub"),
        "HF_ENDPOINT": f"http://127.0.0.1:{free_port()}",
        "HF_HUB_OFFLINE": "1",
    }
    command = [*site.readback, "serve", "--port=0"]
    assert site.spawn("serve", command, **unreachable).wait() == 1
    assert "could not download" in site.log
    assert "READBACK_MODEL_DIR" in site.log
    assert "Traceback" not in site.log
