from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from operations.backups import restore


class Command(BaseCommand):
    help = "Load a file from `backup` into the database, SQLite or PostgreSQL. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="erase the accounts and content that are there"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        self.stdout.write(f"Restored {restore(file, replace):,} rows.")
