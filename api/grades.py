"""The shape of a grade, for the OpenAPI schema. `grading.results` builds it."""

from typing import Any

from rest_framework import serializers


class ItemResultSerializer(serializers.Serializer[Any]):
    """Until the reveal, an item that was not conveyed has only the required fields."""

    position = serializers.IntegerField(help_text="From 1: key points, then depth items.")
    covered = serializers.BooleanField()
    lines = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    kind = serializers.CharField()
    id = serializers.CharField(required=False)
    text = serializers.CharField(required=False)
    evidence = serializers.CharField(required=False, allow_null=True)
    probability = serializers.FloatField(required=False, allow_null=True)


class FalseStatementSerializer(serializers.Serializer[Any]):
    quote = serializers.CharField()
    correction = serializers.CharField()


class GradeSerializer(serializers.Serializer[Any]):
    status = serializers.CharField()
    judge = serializers.CharField()
    model = serializers.CharField()
    total = serializers.IntegerField()
    axes = serializers.DictField(child=serializers.IntegerField())
    tags = serializers.DictField(
        child=serializers.IntegerField(), allow_null=True, help_text="Null until they are graded."
    )
    key_points = ItemResultSerializer(many=True)
    depth = ItemResultSerializer(many=True)
    errors = FalseStatementSerializer(many=True)  # type: ignore[assignment]
    bug_found = serializers.BooleanField()
    manipulation = serializers.BooleanField()
    noise_ratio = serializers.FloatField()
    feedback = serializers.CharField()
    seconds = serializers.FloatField()
