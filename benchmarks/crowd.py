"""A busy site, made in SQL by copying one learner's rows. Import it after `scratch_site`."""

from django.db import connection, transaction
from django.db.models import Max, Model

from accounts.models import User
from analytics.models import Measure
from gamification.models import XpEntry
from trainer.models import Attempt, Exercise, Grade

PINNED_TAGS = Exercise.tag_versions.through
# Each table, and the path from its rows to their learner.
TABLES: dict[type[Model], str] = {
    Exercise: "learner",
    PINNED_TAGS: "exercise__learner",
    Attempt: "learner",
    Grade: "attempt__learner",
    Measure: "learner",
    XpEntry: "learner",
}
# No page reads another learner's facts, and they would take gigabytes.
EMPTIED = ("facts", "values")


def add_crowd(original: User, attempts: int) -> None:
    """Copy a learner until the copies hold at least this many attempts."""
    each = Attempt.objects.filter(learner=original).count()
    stride = max(m._default_manager.aggregate(top=Max("pk"))["top"] or 0 for m in TABLES)
    for number in range(1, -(-attempts // each) + 1):
        with transaction.atomic():
            copy = User.objects.create(username=f"crowd{number}", simulated=True)
            for model in TABLES:
                _copy_rows(model, original, copy, number * stride)
    if connection.vendor == "postgresql":  # as autovacuum would have by now
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _copy_rows(model: type[Model], original: User, copy: User, shift: int) -> None:
    quote, columns = connection.ops.quote_name, {}
    for field in model._meta.concrete_fields:
        column = quote(field.column)
        if field.name == "learner":
            columns[column] = str(copy.pk)
        elif field.primary_key or field.related_model in TABLES:
            columns[column] = f"{column} + {shift}"
        else:
            columns[column] = "'{}'" if field.name in EMPTIED else column
    table, key = quote(model._meta.db_table), quote(model._meta.pk.column)
    own = model._default_manager.filter(**{TABLES[model]: original}).values("pk")
    selection, parameters = own.query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) "
            f"SELECT {', '.join(columns.values())} FROM {table} WHERE {key} IN ({selection})",
            parameters,
        )
