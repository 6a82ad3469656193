from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from authoring.transfer import import_files, read_files
from trainer.files import ContentError, find_files, read_bytes


class Command(BaseCommand):
    help = "Import and publish snippet and tag files. If any is refused, none is imported."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="file or folder")

    def handle(self, *args: Any, paths: list[Path], **options: Any) -> None:
        try:
            files = read_files((str(path), read_bytes(path)) for path in find_files(paths))
        except ContentError as error:
            raise CommandError(f"Nothing was imported.\n{error}") from None
        imported = import_files(files)
        for warning in imported.warnings:
            self.stderr.write(f"Warning: {warning}", self.style.WARNING)
        self.stdout.write(str(imported))
