"""Achievements, the learner's profile and the leaderboard."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from api.common import ModeField, ModeQuery, learner, mode_of
from gamification import ranking
from gamification.selectors import badges, standing


class AchievementSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(source="achievement.key")
    name = serializers.CharField(source="achievement.name")
    description = serializers.CharField(source="achievement.description")
    category = serializers.CharField(source="achievement.category")
    rarity = serializers.CharField(source="achievement.rarity.slug")
    xp = serializers.IntegerField(source="achievement.xp")
    progress = serializers.IntegerField(help_text="Out of `goal`.")
    goal = serializers.IntegerField(source="achievement.goal")
    unlocked = serializers.BooleanField()
    unlocked_at = serializers.DateTimeField(allow_null=True)
    mode = serializers.CharField(allow_null=True, help_text="The mode that its XP went to.")


class ProfileSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(source="user.username")
    time_zone = serializers.CharField(source="user.time_zone")
    on_leaderboard = serializers.BooleanField(source="user.on_leaderboard")
    simulated = serializers.BooleanField(source="user.simulated")
    mode = ModeField()
    xp = serializers.IntegerField(source="standing.xp")
    tier = serializers.CharField(source="standing.tier")
    next_tier = serializers.CharField(source="standing.next_tier", allow_null=True)
    xp_to_next_tier = serializers.IntegerField(source="standing.to_next", allow_null=True)
    streak = serializers.IntegerField(source="standing.streak", help_text="Over both modes.")
    best_streak = serializers.IntegerField(source="standing.best_streak")


class PlaceSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    username = serializers.CharField()
    xp = serializers.IntegerField()
    tier = serializers.CharField()
    you = serializers.BooleanField(source="is_own")


def _one_page(name: str, item: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    fields = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    return inline_serializer(name, fields)


@extend_schema(
    tags=["progress"],
    parameters=[ModeQuery],
    responses=_one_page("Achievements", AchievementSerializer),
)
@api_view()
def achievements(request: Request) -> Response:
    """Every achievement, unlocked or not. They take in both modes, apart from rank."""
    every = badges(learner(request), mode_of(request))
    return Response({"results": AchievementSerializer(every, many=True).data, "next": None})


@extend_schema(tags=["progress"], parameters=[ModeQuery], responses=ProfileSerializer)
@api_view()
def profile(request: Request) -> Response:
    """The learner's settings, XP, tier and streak."""
    user, mode = learner(request), mode_of(request)
    found = {"user": user, "mode": mode, "standing": standing(user, mode)}
    return Response(ProfileSerializer(found).data)


@extend_schema(
    tags=["progress"], parameters=[ModeQuery], responses=_one_page("Leaderboard", PlaceSerializer)
)
@api_view()
def leaderboard(request: Request) -> Response:
    """The leaders among those who opted in, then the learner if they are further down."""
    places = ranking.leaderboard(learner(request), mode_of(request))
    return Response({"results": PlaceSerializer(places, many=True).data, "next": None})


urlpatterns = [
    path("achievements/", achievements, name="achievements"),
    path("profile/", profile, name="profile"),
    path("leaderboard/", leaderboard, name="leaderboard"),
]
