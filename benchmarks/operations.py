"""The operators' page and metrics on a big site, and a long history exported and deleted.

python -m benchmarks.operations [--site-attempts N]
"""

import argparse
import time
from datetime import timedelta
from functools import partial
from typing import Any

from benchmarks.dashboard import client_of, learner_with
from benchmarks.harness import report, scratch_site, timed

HISTORY = 10_000
CALLS = 50_000
TARGET_MS = 200
TARGET_SECONDS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site-attempts", type=int, default=1_000_000)
    others = parser.parse_args().site_attempts
    scratch_site(READBACK_METRICS_TOKEN="token")
    from accounts.erasure import delete_account
    from accounts.models import User
    from benchmarks.crowd import add_crowd

    learner = learner_with(HISTORY)
    add_crowd(learner, others)
    add_calls(learner)
    operator = client_of(User.objects.create_user("operator", is_staff=True))
    for path in ("/operations/", "/metrics"):
        visit = partial(operator.get, path, headers={"Authorization": "Bearer token"})
        assert visit().status_code == 200
        p95 = timed(visit).p95
        what = f"{path} beside {others:,} attempts, p95"
        report(what, f"{p95:.0f} ms", f"< {TARGET_MS} ms", p95 < TARGET_MS)

    download = client_of(learner).get("/account/data/export.json")
    for what, action in (
        ("export", lambda: sum(map(len, download.streaming_content))),
        ("deletion", lambda: delete_account(learner)),
    ):
        started = time.perf_counter()
        action()
        taken = time.perf_counter() - started
        what = f"{what} of {HISTORY:,} attempts and {CALLS:,} calls"
        report(what, f"{taken:.1f} s", f"< {TARGET_SECONDS} s", taken < TARGET_SECONDS)


def add_calls(learner: Any) -> None:
    """One a minute, summed as housekeeping would have."""
    from django.utils import timezone

    from llm.models import CallRecord
    from operations.spend import roll_up_spend

    now = timezone.now()
    CallRecord.objects.bulk_create(
        CallRecord(learner=learner, created_at=now - timedelta(minutes=age), request={}, seconds=2)
        for age in range(CALLS)
    )
    roll_up_spend()


if __name__ == "__main__":
    main()
