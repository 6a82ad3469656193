"""The manual's recipes for backing up, restoring and moving to PostgreSQL."""

import subprocess

import pytest

from tests.operations.faults import Answer, MoodyProvider, needs_services
from tests.support.processes import Learner, Site
from tests.support.services import Postgres, postgres_program

pytestmark = pytest.mark.processes

EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    if model._meta.app_label != "operations":
        for row in model._base_manager.order_by("pk").values():
            print(model._meta.label, json.dumps(row, sort_keys=True, default=str))
"""


@pytest.fixture(scope="module")
def provider():
    with MoodyProvider() as server:
        yield server


@pytest.fixture(scope="module")
def original(provider):
    """A site that was backed up while it ran."""
    with Site(**provider.environment) as site:
        site.run("demo", "--learners", 1, "--attempts", 12)
        [site.learner] = site.learners(1)
        site.serve()
        Answer(site.learner).send()
        site.backup = site.home / "backup file.sqlite3"
        site.run("backup", site.backup)
        site.stop("serve")
        site.rows = site.python(EVERY_ROW)
        yield site


def test_a_backup_is_private_and_overwrites_nothing(original):
    assert original.backup.stat().st_mode & 0o077 == 0
    assert "File exists" in original.run("backup", original.backup, check=False).stderr


def test_restoring_to_sqlite_erases_only_when_told_to(original, tmp_path):
    (tmp_path / "text").write_text("Not a database.")
    (tmp_path / "empty").touch()
    with Site() as site:
        site.learners(1)
        for file, options, reason in [
            (original.backup, [], "add --replace"),
            (tmp_path / "text", ["--replace"], "Cannot read"),
            (tmp_path / "empty", ["--replace"], "not a backup"),
        ]:
            assert reason in site.run("restore", file, *options, check=False).stderr
        assert site.sql("SELECT count(*) FROM accounts_user") == [(1,)]
        site.run("restore", original.backup, "--replace")
        assert site.python(EVERY_ROW) == original.rows


@needs_services
def test_moving_to_postgres_and_restoring_its_dump(original, provider, tmp_path):
    with Postgres() as postgres:
        moved, restored, dump = postgres.new_database(), postgres.new_database(), tmp_path / "dump"
        with Site(DATABASE_URL=moved) as site:
            site.run("restore", original.backup)
        pg_dump, pg_restore = map(postgres_program, ("pg_dump", "pg_restore"))
        subprocess.run([pg_dump, "--format=custom", f"--file={dump}", moved], check=True)
        subprocess.run([pg_restore, "--no-owner", f"--dbname={restored}", dump], check=True)
        with Site(DATABASE_URL=restored, **provider.environment) as site:
            assert site.python(EVERY_ROW) == original.rows
            site.serve()
            learner = Learner(site, original.learner.username, original.learner.token)
            assert Answer(learner).send()["status"] == "graded"
            assert len(learner.attempts()) == 2
