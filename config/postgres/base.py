"""Django's PostgreSQL backend, with a pool that recovers from a restart at once."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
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
