"""Django's PostgreSQL backend, whose pool keeps room for pages and gets over a restart at once."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base

from operations.precedence import Gate, Place, posted_at

# Python runs one thread at a time, so more would add no speed, and would slow every page.
POSTS_AT_ONCE = 2
LONGEST_WAIT_SECONDS = 30

_posts = Gate(POSTS_AT_ONCE)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._place = Place(_posts)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if posted_at.get():
            self._place.take(LONGEST_WAIT_SECONDS)
        try:
            return self._live_connection(conn_params)
        except BaseException:
            self._place.give_up()
            raise

    def _live_connection(self, conn_params: dict[str, Any]) -> Any:
        # CONN_HEALTH_CHECKS would pause after each dead connection, for twice as long each time,
        # so a full pool times its first callers out. Where one is dead, all are.
        connection, pool = super().get_new_connection(conn_params), self.pool
        if pool:
            try:
                pool.check_connection(connection)
            except psycopg.OperationalError:
                pool.drain()
                pool.putconn(connection)
                return super().get_new_connection(conn_params)
        return connection

    def _close(self) -> None:
        self._place.give_up()
        super()._close()  # type: ignore[misc]
