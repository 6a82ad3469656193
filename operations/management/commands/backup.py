from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from operations.backups import back_up


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file. The site can keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        back_up(file)
        self.stdout.write(f"Wrote {file}.")
