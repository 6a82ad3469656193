from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from calibration.evaluation import evaluate, samples_of
from calibration.labelled import bundled_cases, load_cases
from calibration.management.base import GradingCommand
from calibration.reports import evaluation_text


class Command(GradingCommand):
    help = "Measure how well the judge agrees with labelled answers."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "paths",
            nargs="*",
            type=Path,
            metavar="PATH",
            help="files or folders of labelled answers (default: the bundled test part)",
        )

    def handle(self, *args: Any, paths: list[Path], **options: Any) -> None:
        cases = load_cases(paths) if paths else bundled_cases("test")
        report = evaluate(cases, self.run(samples_of(cases), options))
        self.show(report, evaluation_text, options["json"])
        if not report["graded"]:
            raise CommandError("No answer was graded.")
