import json
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from grading.requests import GradeRequest, answer_line, fulfil
from grading.terminal import readable
from trainer.modes import Mode


class Command(BaseCommand):
    help = "Grade the explanation on standard input. No attempt is stored."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("slug", nargs="?", help="the snippet that is explained")
        source.add_argument(
            "--jsonl", action="store_true", help="read one JSON request a line, print one result"
        )
        parser.add_argument("--mode", type=str.lower, choices=list(Mode), default=Mode.NORMAL)
        parser.add_argument("--hint", action="store_true", help="grade as if the hint was taken")

    def handle(self, *args: Any, slug: str, jsonl: bool, mode: str, hint: bool, **_: Any) -> None:
        if jsonl:
            for line in sys.stdin.buffer:
                self.stdout.write(json.dumps(answer_line(line, Mode(mode), hint)))
                self.stdout.flush()
            return
        if sys.stdin.isatty():
            self.stderr.write("Type the explanation, then press Ctrl-D.", style_func=str)
        try:
            answer = sys.stdin.buffer.read().decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise CommandError(f"The answer is not UTF-8 text: {error}") from None
        if not answer.strip():
            raise CommandError("The answer is empty. Give the explanation on standard input.")
        result = fulfil(GradeRequest(snippet=slug, answer=answer, mode=Mode(mode), hint=hint))
        if result["status"] == "failed":
            raise CommandError(result["error"])
        self.stdout.write(readable(result))
