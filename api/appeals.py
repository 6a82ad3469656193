"""Contesting a verdict."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from api.attempts import AttemptSerializer
from api.common import INVALID, Problem, learner, validated
from appeals.models import MAX_REASON
from appeals.opening import NoSuchItemError, RefusedError, appeal
from practice.exercises import attempts_of


class NewAppealSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(max_length=MAX_REASON)
    item = serializers.IntegerField(
        default=None, allow_null=True, min_value=1, help_text="The contested item's `position`."
    )


@extend_schema(
    tags=["attempts"],
    request=NewAppealSerializer,
    responses={201: AttemptSerializer, 400: INVALID, 409: Problem},
)
@api_view(["POST"])
def appeal_attempt(request: Request, pk: int) -> Response:
    """Ask staff to look at a grade. The outcome appears in the attempt's `appeal`."""
    attempt = get_object_or_404(attempts_of(learner(request)), pk=pk)
    try:
        appeal(attempt, **validated(NewAppealSerializer, request.data))
    except NoSuchItemError as error:
        raise serializers.ValidationError({"item": [str(error)]}) from None
    except RefusedError as error:
        return Response({"detail": str(error)}, status=409)
    return Response(AttemptSerializer(attempt).data, status=201)


urlpatterns = [path("attempts/<int:pk>/appeal/", appeal_attempt)]
