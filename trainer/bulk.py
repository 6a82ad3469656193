"""Inserting a whole history's rows. `bulk_create` spends most of its time compiling SQL."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, JSONField, Model

_ADAPTED = (DateTimeField, JSONField)


def insert(objects: Sequence[Model]) -> None:
    """Insert objects of one model, in order. They are not given their ids."""
    if not objects:
        return
    connection, meta = connections[DEFAULT_DB_ALIAS], objects[0]._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]

    def column(field: Any) -> Iterable[Any]:
        values = map(attrgetter(field.attname), objects)
        if isinstance(field, _ADAPTED):
            return (field.get_db_prep_save(value, connection) for value in values)
        return values

    rows = list(zip(*map(column, fields), strict=True))
    insert_rows(type(objects[0]), [str(field.column) for field in fields], rows)


def insert_rows(model: type[Model], columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    table, *names = map(connection.ops.quote_name, (model._meta.db_table, *columns))
    slots = ", ".join(["%s"] * len(names))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {table} ({', '.join(names)}) VALUES ({slots})", rows)
