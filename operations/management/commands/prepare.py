from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from trainer.library import load_bundled


class Command(BaseCommand):
    help = "Migrate the database and load the bundled library, if either is needed."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        with FileLock(settings.DATA_HOME / "prepare.lock"):
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                self.stderr.write("Preparing the database...", style_func=str)
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            if changed := load_bundled():
                self.stderr.write(f"Loaded {changed} bundled snippets and tags.", style_func=str)
