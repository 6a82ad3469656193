from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from calibration.management.base import ReportCommand
from calibration.recordings import Recording, judged_grades, read_recordings, stored_recording
from calibration.replaying import replay
from calibration.reports import replay_text


class Command(ReportCommand):
    help = "Score recorded LLM replies again with no network, and name each grade that changes."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "files",
            nargs="*",
            type=Path,
            metavar="FILE",
            help="written by --record (default: the call records of the stored attempts)",
        )

    def handle(self, *args: Any, files: list[Path], verbosity: int, **options: Any) -> None:
        recordings: Iterable[Recording | None]
        if files:
            recordings, total = chain.from_iterable(map(read_recordings, files)), None
        else:
            grades = judged_grades()
            recordings, total = map(stored_recording, grades.iterator()), grades.count()
        report = replay(tqdm(recordings, total=total, unit="grade", disable=not verbosity))
        self.show(report, replay_text, options["json"])
        if report["changed"]:
            raise CommandError("Some grades changed. No stored grade was touched.")
