"""Commands, start-up included, and loading the library. Judging has its own benchmark."""

import os
import subprocess
import sys
import tempfile
import time

import requests
from django.conf import settings

from accounts.models import User
from benchmarks.harness import report, timed
from tests.support.processes import ROOT, Site
from trainer.library import load_bundled

FIRST_PAGE_SECONDS, DEMO_SECONDS, LOAD_SECONDS = 5, 10, 5
ANSWER = "It calls the function again when it fails, and waits twice as long each time."


def time_commands(learner: User) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for arguments, target in [
            (["issue_token", learner.username], None),
            (["export_snippets", f"{folder}/library"], None),
            (["import_snippets", f"{folder}/library"], None),
            (["export_cases", f"{folder}/cases"], None),
            (["grade", "retry-backoff"], None),
            (["demo", "--learners=1", "--attempts=10000"], DEMO_SECONDS),
        ]:
            started = time.perf_counter()
            command = [ROOT / "run", *arguments]
            subprocess.run(command, input=ANSWER.encode(), check=True, capture_output=True)
            _show(f"./run {' '.join(arguments).replace(folder, '.')}", started, target)
    _time_first_page()
    _time_loading()


def _time_first_page() -> None:
    database = os.environ["DATABASE_URL"] or f"sqlite:///{settings.DATABASES['default']['NAME']}"
    with Site(readback=[ROOT / "run"], DATABASE_URL=database) as site:
        started = time.perf_counter()
        site.serve()
        assert requests.get(site.url, timeout=30).ok
        _show("./run to the first page", started, FIRST_PAGE_SECONDS)


def _time_loading() -> None:
    report("loading the library, unchanged", f"{timed(load_bundled).median:.0f} ms", "none", True)
    with Site(readback=[sys.executable, "manage.py"]) as site:
        site.run("migrate")
        load = "import time; from trainer.library import load_bundled as load"
        load += "; started = time.perf_counter(); load(); print(time.perf_counter() - started)"
        printed = site.run("shell", "-v0", "-c", load).stdout
    took = float(printed)
    report("loading the whole library", f"{took:.1f} s", f"{LOAD_SECONDS} s", took < LOAD_SECONDS)


def _show(what: str, started: float, target: float | None) -> None:
    took = time.perf_counter() - started
    report(what, f"{took:.1f} s", f"{target} s" if target else "none", not target or took < target)
