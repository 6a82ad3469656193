"""The demo command, the rewards in a submit, "Next" and the reward pages.

    python -m benchmarks.rewards [--site ATTEMPTS]

The rest of the site is a crowd of ranked learners whose attempts, grades and XP entries are real
rows in the real indexes, but with empty answers and facts.
"""

import argparse
import itertools
import os
import subprocess
import sys
import time
from functools import partial

from benchmarks.harness import report, scratch_site, timed

LARGE, SMALL = 10_000, 100
CROWD_ATTEMPTS_EACH = 100
DEMO_SECONDS, AWARD_MS, PAGE_MS, PAGE_GROWTH = 10, 15, 100, 3
PAGES = (
    "/dashboard/normal/achievements/",
    "/leaderboard/normal/",
    "/api/v1/achievements/",
    "/api/v1/profile/",
    "/api/v1/leaderboard/",
)


def time_demo() -> None:
    command = [sys.executable, "-m", "django", "demo", "--learners=1", f"--attempts={LARGE}"]
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    took = time.perf_counter() - started
    what = f"demo, {LARGE:,} attempts, with start-up"
    cpu = os.times().children_user + os.times().children_system
    report(what, f"{took:.1f} s ({cpu:.1f} of CPU)", f"{DEMO_SECONDS} s", took < DEMO_SECONDS)


def copy_rows(model, rows: str, **changes: str) -> None:
    """Insert a row for each that `rows` yields: that of table `t`, with some columns changed."""
    from django.db import connection

    names = [field.column for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(changes.get(name, f't."{name}"') for name in names)
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {values} {rows}")


def add_crowd(model_learner, attempts: int) -> None:
    from django.db import connection

    from accounts.models import User
    from gamification.models import Balance, XpEntry
    from trainer.models import Attempt, Exercise, Grade

    last, pk = Attempt.objects.latest("pk").pk, model_learner.pk
    version = Exercise.objects.earliest("pk").version_id
    crowd = User.objects.bulk_create(
        User(username=f"crowd{n}", simulated=True, on_leaderboard=n % 2)
        for n in range(attempts // CROWD_ATTEMPTS_EACH)
    )
    Balance.objects.bulk_create(
        Balance(learner=user, mode=mode, xp=1 + user.pk * 7919 % 2_000_000, simulated=True)
        for user in crowd
        for mode in ("normal", "hardcore")
    )
    Exercise.objects.bulk_create(Exercise(learner=user, version_id=version) for user in crowd)
    copy_rows(
        Attempt,
        f"FROM trainer_exercise e CROSS JOIN trainer_attempt t"
        f" WHERE e.learner_id > {pk} AND t.learner_id = {pk}",
        learner_id="e.learner_id",
        exercise_id="e.id",
        answer="''",
    )
    each = "FROM {0} t CROSS JOIN trainer_attempt a WHERE t.id = (SELECT MIN(id) FROM {0})"
    each += f" AND a.id > {last}"
    copy_rows(Grade, each.format("trainer_grade"), attempt_id="a.id", facts="'{}'")
    copy_rows(
        XpEntry,
        each.format("gamification_xpentry"),
        attempt_id="a.id",
        learner_id="a.learner_id",
        source="a.submission_key",
    )
    if connection.vendor == "postgresql":  # as autovacuum would
        connection.cursor().execute("VACUUM ANALYZE")


def time_award(learner, where: str) -> None:
    """Each run rewards a newly graded attempt that opens a round and pays."""
    from django.db import transaction

    from gamification.awards import award
    from trainer.models import Attempt

    runs, rounds = 100, itertools.count(1_000_000 + Attempt.objects.latest("pk").pk)
    fresh = []
    for attempt in Attempt.objects.filter(learner=learner).counted().with_grades()[: runs + 1]:
        grade = attempt.grade
        attempt.pk = grade.pk = None
        attempt.learner, attempt.round = learner, next(rounds)
        attempt.submission_key = str(attempt.round)
        attempt.save()
        grade.attempt = attempt
        grade.save()
        _ = attempt.exercise.version.spec  # judging has parsed it by now
        fresh.append(attempt)
    started = time.process_time()
    with transaction.atomic():  # the submit's own, whose commit is not ours
        took = timed(lambda: award(fresh.pop()), runs)
        cpu = 1000 * (time.process_time() - started) / (runs + 1)
    figure = f"p95 {took.p95:.1f} ms ({cpu:.1f} of CPU)"
    report(f"rewards in a submit, {where}", figure, f"{AWARD_MS} ms", took.p95 < AWARD_MS)


def compare(what: str, small, large) -> None:
    few, many = timed(small, 40), timed(large, 40)
    growth = many.median / few.median
    met = many.p95 < PAGE_MS and growth <= PAGE_GROWTH
    report(what, f"p95 {many.p95:.1f} ms, {growth:.1f}x", f"{PAGE_MS} ms, {PAGE_GROWTH}x", met)


def time_reads(small, large) -> None:
    from django.test import Client

    from practice.choosing import Wanted, choose
    from trainer.modes import Mode

    def get(client, path):
        assert client.get(path).status_code == 200

    compare("choosing Next", *(partial(choose, u, Mode.NORMAL, Wanted()) for u in (small, large)))
    clients = [Client(headers={"Host": "localhost"}) for _ in range(2)]
    for client, learner in zip(clients, (small, large), strict=True):
        client.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    for path in PAGES:
        compare(path, *(partial(get, client, path) for client in clients))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=int, default=1_000_000, help="the crowd's attempts")
    site = parser.parse_args().site
    scratch_site()
    from accounts.models import User
    from practice.simulation.demo import simulate_history

    time_demo()
    large = User.objects.get(username="demo1")
    small = User.objects.create(username="small", simulated=True, on_leaderboard=True)
    simulate_history(small, SMALL)
    time_award(large, f"{LARGE:,} attempts")
    add_crowd(small, site)
    time_award(large, f"{site:,} more on the site")
    time_reads(small, large)


if __name__ == "__main__":
    main()
