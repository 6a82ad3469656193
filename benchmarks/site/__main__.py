"""Time everything: python -m benchmarks.site [--database sqlite|postgresql] [--attempts N]"""

import argparse
import os
import random
import subprocess
import sys

from benchmarks.harness import scratch_site
from tests.support.services import Postgres

DATABASES = ("sqlite", "postgresql")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES, help="default: both")
    parser.add_argument("--attempts", type=int, default=1_000_000, help="on the large site")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: new")
    options = parser.parse_args()
    if options.database is None:
        for database in DATABASES:
            again = [sys.executable, "-m", __package__, *sys.argv[1:], f"--database={database}"]
            subprocess.run(again, check=True)
        return
    print(f"\n{options.database}, seed {options.seed}", flush=True)
    if options.database == "sqlite":
        measure(options.attempts, options.seed)
        return
    with Postgres("max_wal_size=8GB") as postgres:
        os.environ["BENCHMARK_DATABASE_URL"] = postgres.url
        measure(options.attempts, options.seed)


def measure(attempts: int, seed: int) -> None:
    scratch_site(READBACK_METRICS_TOKEN="token", READBACK_ATTEMPTS_PER_MINUTE="100000")
    from benchmarks.site import commands, people, reads, writes

    small = people.learner_with(people.SMALL, seed)
    before = reads.time_reads(small)
    large = people.learner_with(people.LARGE, seed + 1)
    people.add_crowd(large, attempts)
    reads.compare(before, reads.time_reads(large))
    reads.measure_exports(large)
    writes.time_writes(large)
    commands.time_commands(large)
    writes.time_deletion(large)


main()
