"""A real site on loopback, in a scratch home. It needs no Django.

    with default_site(**provider.environment) as site:      # `serve`, on SQLite
        [ann] = site.learners(1)
        attempt = ann.submit(ann.start(), "It sorts.")
    with production_site() as site:                         # honcho, PostgreSQL and Redis
        site.run("import_snippets", "snippet.yaml")

Keywords are environment variables. Without a provider's, the embedded judge grades.
"""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg
import requests
from honcho.environ import parse_procfile
from prometheus_client.parser import text_string_to_metric_families

from tests.support.scratch import ROOT, scratch_environment
from tests.support.services import PATIENCE_SECONDS, Postgres, Redis, free_port, wait_until

BIN = Path(sys.executable).parent
PASSWORD = "correct horse battery"
FLOWER_LOGIN = ("operator", "flower-password")
METRICS_TOKEN = "metrics-token-for-tests"
PROCESSES = ("web", "worker", "analysis", "beat", "flower")

_MAKE_LEARNERS = """
import json, uuid
from django.contrib.auth.hashers import make_password
from accounts.models import User
from accounts.tokens import issue_token
password = make_password({password!r})
names = [f"learner-{{uuid.uuid4().hex[:8]}}" for _ in range({count})]
users = [User.objects.create(username=name, password=password, **{fields!r}) for name in names]
print(json.dumps({{user.username: issue_token(user, "test") for user in users}}))
"""


def figures_in(metrics):
    samples = [s for family in text_string_to_metric_families(metrics) for s in family.samples]
    return {" ".join([s.name, *s.labels.values()]): s.value for s in samples}


class Learner(requests.Session):
    """Calls the API with a token. A path is relative to /api/v1/ unless it starts with a slash."""

    def __init__(self, site, username, token):
        super().__init__()
        self.site, self.username, self.token = site, username, token
        self.trust_env = False
        self.headers.update({"Authorization": f"Bearer {token}", "Connection": "close"})

    def request(self, method, path, **options):
        url = self.site.url + (path if path.startswith("/") else f"/api/v1/{path}")
        return super().request(method, url, **{"timeout": PATIENCE_SECONDS, **options})

    def start(self, snippet="retry-backoff", **body):
        """Open an exercise, and return its id."""
        reply = self.post("exercises/", json={"snippet": snippet, **body})
        assert reply.status_code == 201, reply.text
        return reply.json()["id"]

    def submit(self, exercise, answer, key=None):
        path, headers = f"exercises/{exercise}/attempts/", {"Idempotency-Key": key}
        reply = self.post(path, json={"answer": answer}, headers=headers)
        reply.raise_for_status()
        return reply.json()

    def retry(self, attempt):
        return self.post(f"attempts/{attempt}/retry/").json()

    def press(self, path):
        """Send a form that has only a button. It needs `log_in` first."""
        return self.post(path, headers={"X-CSRFToken": self.cookies["csrftoken"]})

    def attempts(self):
        return self.get("attempts/").json()["results"]

    def log_in(self):
        """Also hold a browser's login, for pages."""
        self.get("/login/")
        form = {"username": self.username, "password": PASSWORD}
        form["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        assert self.post("/login/", data=form, allow_redirects=False).status_code == 302


class Site:
    """A home and its settings. Leaving the `with` block kills whatever was started in it."""

    def __init__(self, readback=(sys.executable, "-m", "config.cli"), cwd=ROOT, **settings):
        self.readback, self.cwd = list(readback), cwd
        self.home = Path(tempfile.mkdtemp(prefix="readback-site-"))
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes = {}
        self.environment = {
            **os.environ,
            **scratch_environment(self.home),
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
            "READBACK_METRICS_TOKEN": METRICS_TOKEN,
            "PORT": str(self.port),
            "FLOWER_PORT": str(free_port()),
            "FLOWER_BASIC_AUTH": ":".join(FLOWER_LOGIN),
            **{name: str(value) for name, value in settings.items()},
        }

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for name in list(self.processes):
            # honcho's children have sessions of their own, so it must be the one to end them.
            self.stop(name, signal.SIGTERM if name == "honcho" else signal.SIGKILL)
        if failure:
            print(self.log[-8000:], file=sys.stderr)
        shutil.rmtree(self.home, ignore_errors=True)

    @property
    def log(self):
        """All that the site's processes have printed."""
        return "".join(path.read_text() for path in sorted(self.home.glob("*.log")))

    def run(self, *arguments, input="", check=True):
        """Run a `readback` command to its end."""
        command = [*self.readback, *map(str, arguments)]
        done = subprocess.run(
            command, input=input, env=self.environment, cwd=self.cwd, capture_output=True, text=True
        )
        assert not (check and done.returncode), done.stderr
        return done

    def python(self, code):
        return self.run("shell", "--verbosity=0", "--command", code).stdout

    def sql(self, query):
        if url := self.environment.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            path = self.home / "readback.sqlite3"
            connection = sqlite3.connect(path, timeout=30, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else []

    def learners(self, count, **fields):
        made = self.python(_MAKE_LEARNERS.format(password=PASSWORD, count=count, fields=fields))
        return [Learner(self, name, token) for name, token in json.loads(made).items()]

    def spawn(self, name, command, **settings):
        with (self.home / f"{name}.log").open("a") as log:
            self.processes[name] = subprocess.Popen(
                command,
                shell=isinstance(command, str),
                env=self.environment | settings,
                cwd=self.cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.processes[name]

    def stop(self, name, how=signal.SIGKILL):
        """Signal the process and its group, and return its exit status."""
        process = self.processes.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, how)
        return process.wait(PATIENCE_SECONDS)

    def serve(self):
        self._wait_for(self.spawn("serve", [*self.readback, "serve", f"--port={self.port}"]))

    def start(self, *names):
        """Run Procfile lines apart, as a service manager does. `worker.2` is a second worker."""
        lines = parse_procfile((ROOT / "Procfile").read_text()).processes
        for name in names:
            self.spawn(name, lines[name.partition(".")[0]], HONCHO_PROCESS_NAME=name)
        if "web" in names:
            self._wait_for(self.processes["web"])

    def honcho(self, *options):
        start = [BIN / "honcho", f"--env={os.devnull}", "start", *options]
        assert self.spawn("release", [*start, "release"]).wait() == 0, self.log
        self._wait_for(self.spawn("honcho", [*start, *PROCESSES]))

    def metrics(self):
        """By name and labels' values, such as "readback_jobs attempt waiting"."""
        return figures_in(Learner(self, "", METRICS_TOKEN).get("/metrics").text)

    def is_up(self):
        with suppress(requests.RequestException):
            return Learner(self, "", "none").get("/healthz", timeout=10).ok

    def _wait_for(self, process):
        wait_until(lambda: process.poll() is not None or self.is_up(), "the site")
        assert process.poll() is None, self.log


@contextmanager
def default_site(**settings):
    with Site(**settings) as site:
        site.serve()
        yield site


@contextmanager
def production_services(**settings):
    """A site with `site.postgres` and `site.redis` running, and nothing else yet."""
    secret = {"READBACK_SECRET_KEY": os.urandom(32).hex()}
    with (
        Postgres() as postgres,
        Redis() as redis,
        Site(DATABASE_URL=postgres.url, REDIS_URL=redis.url, **secret | settings) as site,
    ):
        site.postgres, site.redis = postgres, redis
        yield site


@contextmanager
def production_site(*honcho_options, **settings):
    with production_services(**settings) as site:
        site.honcho(*honcho_options)
        yield site
