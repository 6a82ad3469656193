"""Exercises: start one, take its hint, answer it, reveal it."""

import uuid
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema, inline_serializer
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound, Throttled, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from api.attempts import AttemptSerializer, finished
from api.common import INVALID, ModeField, Problem, learner, validated
from grading.cleaning import MAX_ANSWER_CHARACTERS, AnswerTooLongError
from practice.choosing import NoSnippetError, Wanted
from practice.exercises import exercises_of, reveal, start_exercise, take_hint
from practice.submit import EmptyAnswerError, TooManyAttemptsError, submit_attempt
from trainer.difficulty import Difficulty
from trainer.fields import MAX_NAME, tag_name
from trainer.languages import canonical_language
from trainer.models import Exercise
from trainer.modes import Mode

MAX_KEY = 200
OPTIONAL: dict[str, Any] = {"default": None, "allow_null": True, "allow_blank": True}


class StartSerializer(serializers.Serializer[Any]):
    mode = ModeField(default=Mode.NORMAL.value)
    snippet = serializers.CharField(max_length=MAX_NAME, help_text="A slug.", **OPTIONAL)
    tags = serializers.ListField(
        child=serializers.CharField(max_length=MAX_NAME),
        default=None,
        allow_null=True,
        max_length=50,
        help_text="The snippet has at least one of them.",
    )
    language = serializers.CharField(max_length=MAX_NAME, **OPTIONAL)
    difficulty = serializers.ChoiceField([level.value for level in Difficulty], **OPTIONAL)

    def validate_language(self, name: str | None) -> str:
        try:
            return canonical_language(name) if name else ""
        except ValueError as error:
            raise ValidationError(str(error)) from None


class ExerciseSerializer(serializers.Serializer[Exercise]):
    id = serializers.IntegerField()
    mode = ModeField()
    code = serializers.CharField(source="version.spec.code")
    language = serializers.CharField(source="version.language")
    tags = serializers.ListField(source="version.spec.tags", child=serializers.CharField())
    difficulty = serializers.CharField(source="version.difficulty")
    reason = serializers.CharField(help_text="Why this snippet was chosen.")


class AnswerField(serializers.CharField):
    """Takes any text: cleaning decides what in it is noise."""

    def __init__(self) -> None:
        super().__init__(
            trim_whitespace=False,
            allow_blank=True,
            help_text=f"At most {MAX_ANSWER_CHARACTERS:,} characters.",
        )
        self.validators = []

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):  # a number would be turned into text and graded
            self.fail("invalid")
        return data


class AnswerSerializer(serializers.Serializer[Any]):
    answer = AnswerField()


class RevealedItemSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    text = serializers.CharField()
    kind = serializers.CharField(default="key_point")
    lines = serializers.ListField(child=serializers.IntegerField(), allow_null=True)


class RevealSerializer(serializers.Serializer[Exercise]):
    title = serializers.CharField(source="version.title")
    slug = serializers.CharField(source="version.spec.slug")
    key_points = RevealedItemSerializer(source="version.spec.key_points", many=True)
    depth = RevealedItemSerializer(source="version.spec.depth", many=True)
    items = RevealedItemSerializer(source="version.spec.items", many=True)
    reference = serializers.SerializerMethodField()

    def get_reference(self, exercise: Exercise) -> str:
        return exercise.version.spec.reference.of(Mode(exercise.mode))


@extend_schema(tags=["exercises"])
class ExerciseViewSet(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Exercise]):
    queryset = Exercise.objects.none()
    serializer_class = ExerciseSerializer
    lookup_value_regex = "[0-9]+"

    def get_queryset(self) -> QuerySet[Exercise]:
        return exercises_of(learner(self.request))

    @extend_schema(
        request=StartSerializer, responses={201: ExerciseSerializer, 400: INVALID, 404: Problem}
    )
    def create(self, request: Request) -> Response:
        """Open an exercise on a snippet that matches the filter."""
        asked = validated(StartSerializer, request.data)
        wanted = Wanted(
            tags=[tag_name(tag) for tag in asked["tags"] or ()],
            language=asked["language"],
            difficulty=asked["difficulty"] or "",
            slug=(asked["snippet"] or "").lower(),
        )
        try:
            exercise = start_exercise(learner(request), Mode(asked["mode"]), wanted)
        except NoSnippetError as error:
            raise NotFound(str(error)) from None
        return Response(ExerciseSerializer(exercise).data, status=201)

    @extend_schema(
        request=None, responses=inline_serializer("Hint", {"hint": serializers.CharField()})
    )
    @action(detail=True, methods=["post"])
    def hint(self, request: Request, pk: str) -> Response:
        """Take the hint. Scores on this snippet are reduced until its next review is due."""
        return Response({"hint": take_hint(self.get_object())})

    @extend_schema(request=None, responses=RevealSerializer)
    @action(detail=True, methods=["post"])
    def reveal(self, request: Request, pk: str) -> Response:
        """See the answer. Attempts on this snippet are practice until its next review is due."""
        exercise = self.get_object()
        reveal(exercise)
        return Response(RevealSerializer(exercise).data)

    @extend_schema(
        request=AnswerSerializer,
        parameters=[
            OpenApiParameter(
                "Idempotency-Key",
                location=OpenApiParameter.HEADER,
                description="Sending a key again returns the attempt that it first made.",
            )
        ],
        responses={200: AttemptSerializer, 201: AttemptSerializer, 400: INVALID, 429: Problem},
    )
    @action(detail=True, methods=["post"])
    def attempts(self, request: Request, pk: str) -> Response:
        """Submit an answer. It is saved even if the judge fails."""
        exercise = self.get_object()
        answer = validated(AnswerSerializer, request.data)["answer"]
        key = request.headers.get("Idempotency-Key") or uuid.uuid4().hex
        if len(key) > MAX_KEY or not key.isprintable():
            raise ValidationError(
                {"Idempotency-Key": [f"Use up to {MAX_KEY} printable characters."]}
            )
        try:
            attempt, created = submit_attempt(exercise, answer, key, both_calls=True)
        except (EmptyAnswerError, AnswerTooLongError) as error:
            raise ValidationError({"answer": [str(error)]}) from None
        except TooManyAttemptsError as error:
            raise Throttled(wait=60, detail=str(error)) from None
        return Response(AttemptSerializer(finished(attempt)).data, status=201 if created else 200)
