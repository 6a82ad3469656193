"""Waiting for models: several at once, and without keeping a database connection from others."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from django.db import connection, connections

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_PARALLEL_CALLS = 16


def release_connection() -> None:
    """Hand this thread's connection back to the pool. The next query takes one again."""
    # SQLite has no pool, and opening its file again would only slow the call down.
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """`work(item)` for each item, in threads. Call it outside any transaction.

    Results are in the items' order. The first failure is raised only after all have ended, so
    that each finished call is on record for a retry to reuse.
    """

    def run(item: Item) -> Result:
        try:
            return work(item)
        finally:
            connections.close_all()

    pending = list(items)
    release_connection()
    with ThreadPoolExecutor(MAX_PARALLEL_CALLS, "llm-call") as pool:
        futures = [pool.submit(copy_context().run, run, item) for item in pending]
    return [future.result() for future in futures]
