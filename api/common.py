"""What the API's calls share: the learner, the `mode` query and the shape of lists and errors."""

from typing import Any, cast

from django.core.exceptions import ValidationError
from drf_spectacular.utils import OpenApiResponse, inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from llm.storable import storable
from trainer.modes import Mode

Problem = inline_serializer("Problem", {"detail": serializers.CharField()})
INVALID = OpenApiResponse({"type": "object"}, "Messages by field.")


def learner(request: Request) -> User:
    return cast(User, request.user)


def validated(shape: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    """The values in a body or query, or a 400 that names each bad field."""
    serializer = shape(data=data)
    if not serializer.is_valid():
        # A message may quote the value, and a lone surrogate in it could not be sent.
        raise serializers.ValidationError(storable(serializer.errors))
    return dict(serializer.validated_data)


class ModeField(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__([mode.value for mode in Mode], **options)

    def to_internal_value(self, data: Any) -> Mode:
        return Mode(super().to_internal_value(data))


class ModeQuery(serializers.Serializer[Any]):
    mode = ModeField(default=Mode.NORMAL.value)


def mode_of(request: Request) -> Mode:
    return Mode(validated(ModeQuery, request.query_params)["mode"])


class Pages(CursorPagination):
    """Newest first, as `{"results": [...], "next": URL or null}`."""

    ordering: tuple[str, ...] = ("-pk",)
    page_size = 50

    def paginate_queryset(self, *args: Any, **kwargs: Any) -> list[Any] | None:
        try:
            return super().paginate_queryset(*args, **kwargs)
        except (ValidationError, ValueError, OverflowError):  # its position is no date or id
            raise NotFound(self.invalid_cursor_message) from None

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        next_page = {"type": "string", "format": "uri", "nullable": True}
        properties = {"results": schema, "next": next_page}
        return {"type": "object", "required": [*properties], "properties": properties}
