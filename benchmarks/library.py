"""Loading the bundled library, and the staff's pages beside many attempts.

python -m benchmarks.library [--attempts N]
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.harness import report, scratch_site, timed

LOAD_SECONDS = 5
UNCHANGED_MS = 50
PAGE_MS = 200


def seconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def measure_loading() -> None:
    from trainer import bundled, models
    from trainer.library import load_bundled

    for owner in (models.Snippet, models.Tag):
        owner.objects.update(current=None)
    for model in (models.SnippetVersion, models.TagVersion, models.Snippet, models.Tag):
        model.objects.all().delete()
    models.BundledLibrary.objects.all().delete()

    def load() -> None:
        for cached in (bundled.bundled_files, bundled.bundled_snippet, bundled.bundled_tag):
            cached.cache_clear()
        load_bundled()

    first = seconds(load)
    report("load the whole library", f"{first:.2f} s", f"{LOAD_SECONDS} s", first < LOAD_SECONDS)
    again = timed(load).median
    report("load it unchanged", f"{again:.0f} ms", f"{UNCHANGED_MS} ms", again < UNCHANGED_MS)


def add_attempts(learner: Any, count: int) -> None:
    """One graded attempt at each snippet, copied in SQL until there are about `count`."""
    from django.db import connection

    from grading.facts import AxesFacts, Clarity, Facts, ItemFact
    from grading.pipeline import read_answer
    from grading.stored import new_grade
    from trainer.models import Attempt, Exercise, Grade, SnippetVersion

    versions = list(SnippetVersion.objects.all())
    for version in versions:
        rubric, own = version.spec, {"learner": learner, "mode": "normal"}
        exercise = Exercise.objects.create(version=version, **own)
        attempt = Attempt.objects.create(
            exercise=exercise, snippet_id=version.snippet_id, status="graded", **own
        )
        items = [ItemFact(id=item.id, conveyed=n % 2 == 0) for n, item in enumerate(rubric.items)]
        split = len(rubric.key_points)
        axes = AxesFacts(key_points=items[:split], depth=items[split:], clarity=Clarity.GOOD)
        facts = Facts(answer=read_answer(rubric.hint, rubric), axes=axes, tags=())
        new_grade(attempt, facts, seconds=0).save()

    shifted = f"+ n * {len(versions)}"
    changes = {
        Attempt: {"id": f"id {shifted}", "submission_key": "CAST(n AS TEXT)"},
        Grade: {"id": f"id {shifted}", "attempt_id": f"attempt_id {shifted}"},
    }
    with connection.cursor() as cursor:
        for model, changed in changes.items():
            table = model._meta.db_table
            columns = [str(field.column) for field in model._meta.concrete_fields]
            cursor.execute(
                f"INSERT INTO {table} ({', '.join(columns)}) WITH RECURSIVE copies(n) AS "
                f"(SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count // len(versions)}) "
                f"SELECT {', '.join(changed.get(c, c) for c in columns)} "
                f"FROM copies CROSS JOIN {table}"
            )
        cursor.execute("ANALYZE")


def measure_pages(attempts: int) -> None:
    from django.test import Client

    from accounts.models import User
    from authoring.results import refresh_tallies
    from trainer.models import Attempt, Snippet

    staff = User.objects.create_superuser("staff")
    add_attempts(staff, attempts)
    print(f"{Attempt.objects.count():,} attempts; first tally {seconds(refresh_tallies):.1f} s")
    print(f"a sweep with nothing new: {timed(refresh_tallies).median:.0f} ms")
    client = Client(headers={"Host": "localhost"})
    client.force_login(staff, "django.contrib.auth.backends.ModelBackend")

    def fetch(path: str) -> None:
        assert client.get(f"/admin/{path}").status_code == 200, path

    snippet = f"trainer/snippet/{Snippet.objects.latest('pk').pk}"
    for name, path in {
        "snippet list": "trainer/snippet/",
        "snippet list, by mean score": "trainer/snippet/?o=7",
        "snippet list, searched and filtered": "trainer/snippet/?q=return&language=python",
        "tag list": "trainer/tag/",
        "drafts and checks": "authoring/review/",
        "a snippet's results": f"{snippet}/results/",
        "a snippet's editor": f"{snippet}/change/",
    }.items():
        timing = timed(partial(fetch, path))
        figure = f"{timing.median:.0f} ms, p95 {timing.p95:.0f} ms"
        report(name, figure, f"{PAGE_MS} ms", timing.p95 < PAGE_MS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=100_000)
    attempts = parser.parse_args().attempts
    scratch_site()
    measure_loading()
    measure_pages(attempts)


if __name__ == "__main__":
    main()
