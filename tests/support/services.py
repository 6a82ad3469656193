"""A throw-away PostgreSQL and Redis on free loopback ports.

`python -m tests.support.services COMMAND...` runs a command with TEST_DATABASE_URL naming one.
"""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psycopg
import redis

PATIENCE_SECONDS = 120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, seconds=PATIENCE_SECONDS):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


def postgres_program(name):
    """Debian keeps the server's programs off PATH."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(name, path=os.pathsep.join([*debian, os.environ["PATH"]]))


def installed():
    return bool(postgres_program("initdb") and shutil.which("redis-server"))


class Service:
    """Runs inside a `with` block, where it can be stopped and started again."""

    stop_signal = signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="readback-service-"))
        self.options = {"cwd": self.folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(self.command(), stderr=log, **self.options)
        wait_until(lambda: self.process.poll() is not None or self.answers(), type(self).__name__)
        assert self.process.poll() is None, (self.folder / "log").read_text()

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()


class Postgres(Service):
    stop_signal = signal.SIGQUIT  # no checkpoint: the next start recovers as after a crash

    def __init__(self, *settings):
        super().__init__()
        self.settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", *settings]
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self._numbers = itertools.count()
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        initdb = [postgres_program("initdb"), *options, "--no-sync", "data"]
        subprocess.run(initdb, check=True, **self.options)

    def command(self):
        settings = [f"--{setting}" for setting in self.settings]
        return [postgres_program("postgres"), "-D", "data", "-p", str(self.port), *settings]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True

    def new_database(self):
        """The URL of an empty one."""
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url.removesuffix("postgres") + name


class Redis(Service):
    """It saves nothing, so a restart loses every queued message."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()

    def hang(self):
        self.process.send_signal(signal.SIGSTOP)

    def wake(self):
        self.process.send_signal(signal.SIGCONT)


def pytest_addoption(parser):
    parser.addoption(
        "--database-only",
        action="store_true",
        help="leave out the tests that never touch Django's test database",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        items[:] = filter(_uses_database, items)


def _uses_database(test):
    fixtures = {"db", "transactional_db", "live_server"}
    return test.get_closest_marker("django_db") or fixtures & set(test.fixturenames)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with Postgres("fsync=off") as server:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": server.url}))
