"""Attempts: list them, read one, retry one that was not graded."""

from datetime import date
from typing import Any, cast

from django import forms
from django.db.models import QuerySet
from drf_spectacular.utils import (
    OpenApiParameter,
    extend_schema,
    extend_schema_field,
    extend_schema_view,
)
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.filters import HistoryFilter
from analytics.history import NEWEST_FIRST
from api.common import ModeField, ModeQuery, Pages, learner, mode_of
from api.grades import GradeSerializer
from appeals.models import Case
from appeals.selectors import appeals_on
from gamification.selectors import xp_paid
from grading.results import result
from grading.stored import facts_of, scores_of
from practice.exercises import attempts_of
from practice.judging import finish_tags
from practice.submit import retry_attempt
from trainer.models import Attempt

PARAMETER_TYPES: dict[type[forms.Field], type] = {forms.DateField: date, forms.IntegerField: int}
FILTERS = [
    OpenApiParameter(name, PARAMETER_TYPES.get(type(field), str), description=str(field.help_text))
    for name, field in HistoryFilter.base_fields.items()
]


class AppealSerializer(serializers.Serializer[Case]):
    status = serializers.ChoiceField(Case.Status.values)
    reason = serializers.CharField()
    item = serializers.IntegerField(allow_null=True)
    note = serializers.CharField(help_text="Staff's reply.")


class AttemptListSerializer(serializers.ListSerializer[Attempt]):
    def to_representation(self, data: Any) -> list[Any]:
        """One query finds the XP of a whole page, and one its appeals."""
        ids = [attempt.pk for attempt in data]
        cast(dict[str, Any], self.context).update(xp=xp_paid(ids), appeals=list(appeals_on(ids)))
        return super().to_representation(data)


class AttemptSerializer(serializers.Serializer[Attempt]):
    id = serializers.IntegerField()
    exercise = serializers.IntegerField(source="exercise_id")
    mode = ModeField()
    status = serializers.ChoiceField(Attempt.Status.values)
    submitted_at = serializers.DateTimeField()
    reading_seconds = serializers.IntegerField(allow_null=True)
    answer = serializers.CharField()
    hint = serializers.BooleanField(source="hinted")
    practice = serializers.SerializerMethodField(help_text="Why it does not count, or null.")
    grade = serializers.SerializerMethodField()
    xp = serializers.SerializerMethodField(help_text="Paid, without achievement bonuses.")
    error = serializers.SerializerMethodField()
    appeal = serializers.SerializerMethodField(help_text="The latest, or null.")

    class Meta:
        list_serializer_class = AttemptListSerializer

    def get_xp(self, attempt: Attempt) -> int:
        paid: dict[int, int] = self.context.get("xp") or xp_paid([attempt.pk])
        return paid[attempt.pk]

    @extend_schema_field(AppealSerializer(allow_null=True))
    def get_appeal(self, attempt: Attempt) -> dict[str, Any] | None:
        listed = self.context.get("appeals")
        cases = appeals_on([attempt.pk]) if listed is None else listed
        own = [case for case in cases if case.attempt_id == attempt.pk]
        return AppealSerializer(own[-1]).data if own else None

    def get_practice(self, attempt: Attempt) -> str | None:
        return attempt.practice or None

    def get_error(self, attempt: Attempt) -> str | None:
        return attempt.error or None

    @extend_schema_field(GradeSerializer(allow_null=True))
    def get_grade(self, attempt: Attempt) -> dict[str, Any] | None:
        grade, exercise = attempt.grade, attempt.exercise
        if grade is None:
            return None
        return result(
            exercise.version.spec,
            facts_of(grade),
            scores_of(grade),
            judge=grade.judge,
            model=grade.model,
            seconds=grade.seconds,
            revealed=exercise.revealed_at is not None,
        )


def finished(attempt: Attempt) -> Attempt:
    """The attempt with its tags graded too. The page shows the axes first; the API waits."""
    if attempt.grade and attempt.grade.tags is None:
        finish_tags(attempt.grade.pk)
        attempt.grade.refresh_from_db()
    return attempt


class NewestFirst(Pages):
    ordering = NEWEST_FIRST


@extend_schema(tags=["attempts"])
@extend_schema_view(list=extend_schema(parameters=[ModeQuery, *FILTERS]))
class AttemptViewSet(viewsets.ReadOnlyModelViewSet[Attempt]):
    """The learner's own attempts."""

    queryset = Attempt.objects.none()
    serializer_class = AttemptSerializer
    pagination_class = NewestFirst
    lookup_value_regex = "[0-9]+"

    def get_queryset(self) -> QuerySet[Attempt]:
        if self.action != "list":
            return attempts_of(learner(self.request))
        form = HistoryFilter(self.request.query_params)
        if not form.is_valid():
            raise serializers.ValidationError({name: [*e] for name, e in form.errors.items()})
        return form.attempts(learner(self.request), mode_of(self.request)).with_grades()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        """Judge an attempt that was not graded. Any other comes back as it is."""
        return Response(AttemptSerializer(finished(retry_attempt(self.get_object()))).data)
