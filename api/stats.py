"""The dashboard's figures."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from analytics import series
from analytics.selectors import planted_bugs, record_of
from analytics.trends import Trend
from api.common import INVALID, ModeField, ModeQuery, learner, mode_of
from gamification.selectors import standing
from grading.scoring import AXES
from practice.open_rounds import open_rounds


class ScoreSerializer(serializers.Serializer[Any]):
    attempts = serializers.IntegerField()
    mean = serializers.IntegerField(allow_null=True)
    best = serializers.IntegerField(allow_null=True)
    trend = serializers.ChoiceField([t.value for t in Trend], help_text="unknown: too little data.")


class BugsSerializer(serializers.Serializer[Any]):
    found = serializers.IntegerField()
    missed = serializers.IntegerField(help_text="Counted after the reveal, or once it is due.")


class StatsSerializer(serializers.Serializer[Any]):
    mode = ModeField()
    attempts = serializers.IntegerField(help_text="Graded, and not practice.")
    xp = serializers.IntegerField(source="standing.xp")
    tier = serializers.CharField(source="standing.tier.name")
    xp_to_next_tier = serializers.IntegerField(source="standing.to_next", allow_null=True)
    streak = serializers.IntegerField(source="standing.streak")
    best_streak = serializers.IntegerField(source="standing.best_streak")
    total = ScoreSerializer()
    axes = serializers.DictField(child=ScoreSerializer())
    tags = serializers.DictField(child=ScoreSerializer())
    languages = serializers.DictField(child=ScoreSerializer())
    difficulties = serializers.DictField(child=ScoreSerializer())
    bugs = serializers.DictField(child=BugsSerializer(), help_text="Planted bugs, by kind.")


class StatsView(APIView):
    @extend_schema(
        tags=["progress"], parameters=[ModeQuery], responses={200: StatsSerializer, 400: INVALID}
    )
    def get(self, request: Request) -> Response:
        """The learner's figures in one mode."""
        person, mode = learner(request), mode_of(request)
        record = record_of(person, mode)
        total = record.score(series.TOTAL)
        stats = {
            "mode": mode,
            "attempts": total.attempts,
            "standing": standing(person, mode),
            "total": total,
            "axes": {axis: record.score(axis) for axis in AXES},
            "tags": record.scores(series.TAG),
            "languages": record.scores(series.LANGUAGE),
            "difficulties": record.by_difficulty(),
            "bugs": planted_bugs(person, mode, open_rounds(person, mode)),
        }
        return Response(StatsSerializer(stats).data)


urlpatterns = [path("stats/", StatsView.as_view(), name="stats")]
