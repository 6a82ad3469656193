"""Backups of SQLite, and loading one into either kind of database.

Rows are copied table by table with their ids. `dumpdata` would round times to milliseconds.
"""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from accounts.models import User
from trainer.bulk import insert_rows
from trainer.models import Snippet, SnippetVersion

SOURCE = "backup"
BATCH = 2000


def back_up(file: Path) -> None:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. Back PostgreSQL up with pg_dump.")
    try:
        _copy_file(Path(connection.settings_dict["NAME"]), file)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot back up to {file}: {error}") from None


def restore(file: Path, replace: bool) -> int:
    """Make the database hold just what the backup does, or change nothing. Returns the rows."""
    with _opened(file):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        if _in_use() and not replace:
            raise CommandError("The database is already in use. To erase it, add --replace.")
        models = [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]
        tables = [model._meta.db_table for model in models]
        # Foreign keys are checked at the commit, so the order of the tables does not matter.
        with transaction.atomic(), connection.cursor() as cursor:
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
            rows = sum(map(_copy_table, models))
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
    return rows


def _in_use() -> bool:
    """The bundled library alone does not count, since any command loads it."""
    own = SnippetVersion.objects.exclude(source=SnippetVersion.Source.BUNDLED)
    return User.objects.exists() or own.exists()


def _copy_file(source: Path, target: Path) -> None:
    """A consistent copy, even of a database that is being written. It never overwrites."""
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as database:
        target.touch(mode=0o600, exist_ok=False)
        try:
            database.execute("VACUUM INTO ?", [str(target)])
        except BaseException:
            target.unlink()
            raise


@contextmanager
def _opened(file: Path) -> Iterator[None]:
    """A copy of the backup, brought up to this version, as the connection `SOURCE`."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.sqlite3"
        try:
            _copy_file(file, copy)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot read {file}: {error}") from None
        described = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": copy}}
        connections.settings[SOURCE] = connections.configure_settings(described)[DEFAULT_DB_ALIAS]
        try:
            _check_version(file)
            call_command("migrate", database=SOURCE, verbosity=0, skip_checks=True)
            yield
        finally:
            connections[SOURCE].close()
            del connections[SOURCE], connections.settings[SOURCE]


def _check_version(file: Path) -> None:
    loader = MigrationLoader(connections[SOURCE])
    if Snippet._meta.app_label not in {app for app, _ in loader.applied_migrations}:
        raise CommandError(f"{file} is not a backup of Readback.")
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise CommandError(f"{file} comes from a newer version of Readback. Upgrade this one.")


def _copy_table(model: type[Model]) -> int:
    """In plain SQL, because saving through the ORM would stamp each row with the time."""
    fields = model._meta.concrete_fields
    source = model._base_manager.using(SOURCE).values_list(*(field.attname for field in fields))
    target = connections[DEFAULT_DB_ALIAS]
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in source.iterator(BATCH)
    )
    while batch := list(islice(rows, BATCH)):
        insert_rows(model, [str(field.column) for field in fields], batch)
    return source.count()
