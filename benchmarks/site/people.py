"""Simulated learners, and a crowd made in SQL by copying one learner's rows."""

from datetime import timedelta

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max, Model
from django.test import Client
from django.utils import timezone

from accounts.models import User
from analytics.analyses import request_analysis
from analytics.models import Measure
from analytics.report.running import run_analysis
from appeals.opening import appeal
from authoring.results import refresh_tallies
from gamification.models import Balance, XpEntry
from llm.models import CallRecord
from operations.spend import roll_up_spend
from practice.simulation.demo import simulate_history
from trainer.models import Attempt, Exercise, Grade
from trainer.modes import Mode

# About 70% of a simulated history is in Normal, the mode that is timed: 100 and 10,000 attempts.
SMALL, LARGE = 130, 14_500
RANKED, CALLS = 5000, 50_000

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


def learner_with(attempts: int, seed: int) -> User:
    """A learner with an analysis and an appeal, who may also open the staff's pages."""
    learner = User.objects.create_superuser(f"reader{attempts}", time_zone="Europe/Kyiv")
    simulate_history(learner, attempts, seed)
    run_analysis(request_analysis(learner, Mode.NORMAL).pk)
    appeal(Attempt.objects.filter(learner=learner).latest("pk"), "Please look again.")
    refresh_tallies()
    return learner


def client_of(learner: User) -> Client:
    client = Client(headers={"Host": "localhost"})
    client.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    return client


def add_crowd(original: User, attempts: int) -> None:
    """Copy a learner until the site holds this many attempts, and fill its other big tables."""
    each = Attempt.objects.filter(learner=original).count()
    stride = max(m._default_manager.aggregate(top=Max("pk"))["top"] or 0 for m in TABLES)
    for number in range(1, -(-attempts // each)):
        with transaction.atomic():
            copy = User.objects.create(username=f"copy{number}")
            for model in TABLES:
                _copy_rows(model, original, copy, number * stride)
    ranked = User.objects.bulk_create(
        User(username=f"ranked{n}", on_leaderboard=n % 2) for n in range(RANKED)
    )
    Balance.objects.bulk_create(
        Balance(learner=user, mode=Mode.NORMAL, xp=1 + user.pk * 7919 % 900_000, simulated=False)
        for user in ranked
    )
    now = timezone.now()
    CallRecord.objects.bulk_create(
        CallRecord(learner=original, created_at=now - timedelta(minutes=age), request={}, seconds=2)
        for age in range(CALLS)
    )
    roll_up_spend()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(TABLES)):
            cursor.execute(statement)
        if connection.vendor == "postgresql":  # as autovacuum would have by now
            cursor.execute("VACUUM ANALYZE")
    normal = Attempt.objects.of(original, Mode.NORMAL).count()
    print(f"{Attempt.objects.count():,} attempts on the site, {normal:,} of them timed", flush=True)


def _copy_rows(model: type[Model], original: User, copy: User, shift: int) -> None:
    quote, columns = connection.ops.quote_name, {}
    for field in model._meta.concrete_fields:
        column = quote(field.column)
        if field.name == "learner":
            columns[column] = str(copy.pk)
        elif field.primary_key or field.related_model in TABLES:
            columns[column] = f"{column} + {shift}"
        else:
            columns[column] = column
    table, key = quote(model._meta.db_table), quote(model._meta.pk.column)
    own = model._default_manager.filter(**{TABLES[model]: original}).values("pk")
    selection, parameters = own.query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) "
            f"SELECT {', '.join(columns.values())} FROM {table} WHERE {key} IN ({selection})",
            parameters,
        )
