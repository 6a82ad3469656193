"""Django's SQLite backend, with a queue for this process's writers.

SQLite lets a blocked writer sleep and try again, so in a burst the database stands idle between
writers. A queue hands it straight to the next.
"""

from collections.abc import Callable
from typing import Any

from django.db.backends.sqlite3 import base

from operations.precedence import Gate, Place

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")

_writers = Gate(1)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._place = Place(_writers)
        self.execute_wrappers.append(self._write_in_turn)

    def _write_in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self.connection.in_transaction or not sql.startswith(_WRITES):
            return execute(sql, *rest)
        self._place.give_up()  # SQLite ends a transaction by itself after some errors
        self._place.take(self.settings_dict["OPTIONS"]["timeout"])
        try:
            return execute(sql, *rest)
        finally:
            if not self.connection.in_transaction:
                self._place.give_up()

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self._place.give_up()

    def _rollback(self) -> None:
        self._place.give_up()
        super()._rollback()  # type: ignore[misc]

    def _close(self) -> None:
        self._place.give_up()
        super()._close()  # type: ignore[misc]
