import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from analytics.analyses import analyse_simulated
from practice.simulation.demo import simulate_learners
from practice.simulation.shelf import EmptyLibraryError

MOST = {"learners": 10_000, "attempts": 100_000}


class Command(BaseCommand):
    help = "Make simulated learners demo1, demo2, ... with a history each, replacing earlier ones."
    requires_system_checks = []  # they would import every page

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--learners", type=int, default=3, help="default: %(default)s")
        parser.add_argument("--attempts", type=int, default=200, help="each; default: %(default)s")
        parser.add_argument("--seed", type=int, help="makes the same histories again")

    def handle(self, *args: Any, **options: Any) -> None:
        for name, least in (("learners", 1), ("attempts", 0)):
            if not least <= options[name] <= MOST[name]:
                raise CommandError(f"--{name} must be from {least} to {MOST[name]:,}.")
        password, attempts = secrets.token_urlsafe(9), options["attempts"]
        try:
            for learner in simulate_learners(
                options["learners"], attempts, password, options["seed"]
            ):
                analyse_simulated(learner)
                self.stdout.write(f"{learner.username}: {attempts:,} simulated attempts")
        except EmptyLibraryError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Password: {password}")
