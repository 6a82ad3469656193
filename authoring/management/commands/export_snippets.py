from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from authoring.transfer import export_files
from trainer.files import files_below
from trainer.models import Snippet, Tag


class Command(BaseCommand):
    help = "Write every snippet and tag to a folder, as files that import_snippets reads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="DIR")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        files = {folder / n: t for n, t in export_files(Snippet.objects.all(), Tag.objects.all())}
        try:
            for path, text in files.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8", newline="\n")
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}") from None
        for path in sorted(set(files_below(folder)) - set(files)):
            self.stderr.write(f"Warning: {path} is not part of this export.", self.style.WARNING)
        self.stdout.write(f"Wrote {len(files)} files to {folder}.")
