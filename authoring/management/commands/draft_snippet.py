import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.urls import reverse

from authoring import tasks
from authoring.drafting import reviews
from authoring.drafting.outcome import Outcome
from authoring.forms.drafting import DraftForm
from authoring.models import Dispute, Review
from jobs.queue import enqueue
from llm.profiles import is_configured
from trainer.files import ContentError, read_bytes
from trainer.languages import canonical_language
from trainer.models import Snippet

POLL_SECONDS = 1


class Command(BaseCommand):
    help = "Draft and check a rubric for a file of code, or check a snippet. Never publishes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("file", nargs="?", metavar="FILE", help="the code; - for standard input")
        what.add_argument("--check", metavar="SLUG", help="check a snippet that exists")
        what.add_argument("--resume", type=int, metavar="ID", help="go on with one that stopped")
        parser.add_argument("--language", help="default: what the file's ending says")
        parser.add_argument("--background", action="store_true", help="leave it to the worker")

    def handle(self, *args: Any, **options: Any) -> None:
        review = self._review(options)
        self.stdout.write(f"{review}: {reverse('admin:authoring_review_change', args=[review.pk])}")
        if options["background"]:
            enqueue(tasks.review, review.pk)
            return
        while True:
            reviews.run_review(review.pk, lambda step: self.stderr.write(step, style_func=str))
            review.refresh_from_db()
            if not review.unfinished:
                break
            time.sleep(POLL_SECONDS)  # a worker holds it
        if review.status == Review.Status.FAILED:
            raise CommandError(f"{review.error}\nNothing is lost. Go on with --resume {review.pk}.")
        self._report(review)

    def _review(self, options: dict[str, Any]) -> Review:
        if options["resume"] is not None:
            if not (review := Review.objects.filter(pk=options["resume"]).first()):
                raise CommandError(f"There is no draft or check {options['resume']}.")
            reviews.reopen(review)
            return review
        if options["check"] is not None:
            if not (snippet := Snippet.objects.filter(slug=options["check"].lower()).first()):
                raise CommandError(f"There is no snippet called {options['check']!r}.")
            return reviews.new_check(snippet, None)
        if not is_configured():
            raise CommandError(f"{reviews.NEEDS_LLM} Without one, --check SLUG still works.")
        return reviews.new_draft(person=None, **self._code(options["file"], options["language"]))

    def _code(self, name: str, language: str | None) -> dict[str, Any]:
        try:
            raw = sys.stdin.buffer.read() if name == "-" else read_bytes(Path(name))
            code = raw.decode("utf-8-sig")
        except ContentError as error:
            raise CommandError(error) from None
        except UnicodeDecodeError:
            raise CommandError(f"{name}: save the file as UTF-8") from None
        try:
            language = language or canonical_language(Path(name).suffix.removeprefix("."))
        except ValueError:
            raise CommandError(f"{name}: name its language with --language") from None
        form = DraftForm({"code": code, "language": language})
        if not form.is_valid():
            raise CommandError("\n".join(f"{name}: {f}: {e[0]}" for f, e in form.errors.items()))
        return form.cleaned_data

    def _report(self, review: Review) -> None:
        outcome, say = Outcome.model_validate(review.outcome), self.stdout.write
        for finding in outcome.findings:
            say(f"{'Error' if finding.blocks else 'Warning'}: {finding}")
        checked = outcome.statements_checked
        say(f"{checked} statements were checked blind." if checked else reviews.NEEDS_LLM)
        for dispute in review.disputes.all():
            votes = ", ".join(f"{v['role']} {v['is_true']}" for v in dispute.votes).lower()
            say(f"{dispute.get_ending_display()}: {dispute.field}: {dispute.text}")
            say(f"  key {str(dispute.key).lower()}; {votes}")
        for ladder in outcome.ladders:
            totals = ", ".join(f"{rung} {total}" for rung, _, total in ladder.rungs)
            say(f"{ladder.mode.label} ladder: {totals}: {'; '.join(ladder.problems) or 'passes'}.")
        if review.disputes.filter(ending=Dispute.Ending.STANDING).exists():
            say("What is still disputed blocks publishing until a person decides.")
        if review.kind == Review.Kind.DRAFT:
            say(f"Saved as the draft {review.snippet}. Read and publish it in the admin.")
