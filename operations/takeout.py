"""Everything that is kept about one learner, as JSON made a batch at a time.

Like every page, it names nothing of a snippet that the learner has not revealed.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from axes.models import AccessAttempt
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model, QuerySet

from accounts.models import ApiToken, User
from analytics.export import BATCH, Row, export_rows
from appeals.models import Case
from gamification.models import Unlock, XpEntry
from gamification.selectors import xp_paid
from grading.results import result
from grading.stored import facts_of, scores_of
from ledger.models import Analysis, Entry, Sighting, WindowAttempt
from llm.models import CallRecord, DailyUsage
from llm.waiting import release_connection
from practice.models import Card, Exposure
from trainer.models import Attempt, Exercise, Grade, SnippetVersion

NOTE = (
    "Model calls are listed without their request and reply, which hold the snippet's rubric. "
    "Your answer and the judge's findings are under attempts and grades."
)


@dataclass(frozen=True)
class Section:
    name: str
    rows: QuerySet[Any]
    owner: str  # the path from a row to the learner
    fields: str

    @property
    def model(self) -> type[Model]:
        return self.rows.model

    def of(self, learner: User) -> Iterator[Row]:
        own = self.rows.filter(**{self.owner: learner})
        return _in_batches(own, lambda batch: batch.values(*self.fields.split()))


# fmt: off
SECTIONS = (
    Section("api_tokens", ApiToken.objects.all(), "user", "name created_at last_used_at"),
    Section("exercises", Exercise.objects.all(), "learner",
            "id mode version__snippet reason opened_at hinted_at revealed_at"),
    Section("appeals", Case.objects.filter(kind=Case.Kind.APPEAL), "attempt__learner",
            "attempt reason item opened_at status decided_at note"),
    Section("reviews", Card.objects.all(), "learner", "mode snippet round due_at memory"),
    Section("hints_and_reveals", Exposure.objects.all(), "learner", "snippet kind until"),
    Section("xp", XpEntry.objects.all(), "learner", "mode attempt kind amount balance created_at"),
    Section("achievements", Unlock.objects.all(), "learner",
            "achievement mode attempt unlocked_at"),
    Section("analyses", Analysis.objects.all(), "learner",
            "id mode number status error created_at finished_at model blocks"),
    Section("analysed_attempts", WindowAttempt.objects.all(), "analysis__learner",
            "analysis attempt"),
    Section("ledger", Entry.objects.all(), "learner",
            "id mode type area_label title advice status archived resolved_by history"),
    Section("sightings", Sighting.objects.all(), "entry__learner",
            "entry analysis attempt quote note"),
    Section("model_calls", CallRecord.objects.all(), "learner",
            "created_at subject purpose model input_tokens output_tokens seconds"),
    Section("model_calls_by_day", DailyUsage.objects.all(), "learner", "day calls"),
)
_ACCOUNT = ("username", "first_name", "last_name", "email", "time_zone", "on_leaderboard",
            "is_staff", "date_joined", "last_login")
# fmt: on


def everything_about(learner: User) -> Iterator[str]:
    account = {name: getattr(learner, name) for name in _ACCOUNT}
    logins = AccessAttempt.objects.filter(username=learner.username)
    lists: dict[str, Iterable[object]] = {
        "failed_logins": logins.values("attempt_time", "ip_address", "user_agent"),
        "attempts": export_rows(Attempt.objects.filter(learner=learner), learner.zone, xp_paid),
        "grades": _in_batches(Grade.objects.filter(attempt__learner=learner), _grades),
        **{section.name: section.of(learner) for section in SECTIONS},
    }
    yield f'{{"note": {_json(NOTE)},\n"account": {_json(account)}'
    for name, rows in lists.items():
        yield f',\n"{name}": ['
        for index, row in enumerate(rows):
            release_connection()  # a slow download must not keep one from others
            yield f"{',' if index else ''}\n{_json(row)}"
        yield "]"
    yield "}\n"


def _in_batches(
    rows: QuerySet[Any], read: Callable[[QuerySet[Any]], Iterable[Row]]
) -> Iterator[Row]:
    ids = sorted(rows.values_list("pk", flat=True))
    every = rows.model._base_manager.order_by("pk")
    for start in range(0, len(ids), BATCH):
        yield from read(every.filter(pk__in=ids[start : start + BATCH]))


def _grades(batch: QuerySet[Grade]) -> Iterator[Row]:
    grades = list(batch.select_related("attempt__exercise"))
    versions = SnippetVersion.objects.in_bulk({g.attempt.exercise.version_id for g in grades})
    for grade in grades:
        exercise = grade.attempt.exercise
        yield {
            "attempt": grade.attempt_id,
            "exercise": exercise.pk,
            "current": grade.is_current,
            "source": grade.source,
            "created_at": grade.created_at,
        } | result(
            versions[exercise.version_id].spec,
            facts_of(grade),
            scores_of(grade),
            judge=grade.judge,
            model=grade.model,
            seconds=grade.seconds,
            revealed=exercise.revealed_at is not None,
        )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, cls=DjangoJSONEncoder)
