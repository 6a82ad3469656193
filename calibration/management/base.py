"""What the calibration commands share: their options, errors and output."""

import json
from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from calibration.recordings import write_recordings
from calibration.reports import Report
from calibration.running import DEFAULT_PARALLEL, Run, Sample, run_samples
from grading.judge import JudgeError
from llm.profiles import is_configured
from trainer.files import ContentError

# Status 1 is a finding, such as a failed ladder. This one says that there is no report at all.
COULD_NOT_RUN = 2


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


class ReportCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the report as JSON")

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (ContentError, JudgeError, OSError) as error:
            raise CommandError(error, returncode=COULD_NOT_RUN) from None

    def show(self, report: Report, as_text: Callable[[Report], str], as_json: bool) -> None:
        self.stdout.write(json.dumps(report, indent=2) if as_json else as_text(report))


class GradingCommand(ReportCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--record", type=Path, metavar="FILE", help="save an LLM's replies there for `replay`"
        )
        parser.add_argument(
            "--parallel",
            type=positive,
            default=DEFAULT_PARALLEL,
            metavar="N",
            help="how many answers an LLM grades at once (default: %(default)s)",
        )

    def run(self, samples: Sequence[Sample], options: dict[str, Any]) -> Run:
        record: Path | None = options["record"]
        if record:
            if not is_configured():
                raise JudgeError("--record needs an LLM: the embedded judge has no replies.")
            record.open("a").close()  # find a bad path before paying for any call
        run = run_samples(samples, options["parallel"], quiet=not options["verbosity"])
        # A run that graded nothing must not wipe out an earlier recording.
        if record and any(outcome.graded for outcome in run.outcomes):
            write_recordings(run, record)
        return run
