from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from calibration.management.base import GradingCommand, positive
from calibration.reports import calibration_text
from calibration.suite import BUNDLED_SUITE, load_suite, select
from calibration.verdicts import calibrate, samples_of
from trainer.modes import Mode


class Command(GradingCommand):
    help = "Check that the judge ranks better answers higher, and scores equal answers alike."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "names",
            nargs="*",
            metavar="NAME",
            help="axes, tags, bias, a name such as tags/loops, or a pattern (default: all)",
        )
        parser.add_argument("--mode", type=str.lower, choices=list(Mode), help="default: both")
        parser.add_argument(
            "--repeat", type=positive, default=1, metavar="N", help="grade each answer N times"
        )
        parser.add_argument(
            "--from",
            dest="paths",
            action="append",
            type=Path,
            metavar="PATH",
            help="read ladders and bias sets from this file or folder, not the bundled ones",
        )
        parser.add_argument("--list", action="store_true", help="name them and grade nothing")

    def handle(self, *args: Any, names: list[str], repeat: int, **options: Any) -> None:
        mode = options["mode"] and Mode(options["mode"])
        checks = select(load_suite(options["paths"] or BUNDLED_SUITE), names, mode)
        if options["list"]:
            listing = {"names": list(dict.fromkeys(check.name for check in checks))}
            self.show(listing, lambda report: "\n".join(report["names"]), options["json"])
            return
        report = calibrate(checks, repeat, self.run(samples_of(checks, repeat), options))
        self.show(report, calibration_text, options["json"])
        if not report["passed"]:
            raise CommandError("Calibration failed.")
