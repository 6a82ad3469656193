"""Analyses and the ledger."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field, extend_schema_view
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from analytics.analyses import NotNowError, request_analysis, retry_analysis
from analytics.report.blocks import Report
from api.common import INVALID, ModeField, ModeQuery, Pages, Problem, learner, mode_of, validated
from ledger.models import Analysis, Entry
from ledger.selectors import analyses_of, entries_of, with_details

WINDOWS_LISTED = 24


@extend_schema_field(Report)  # type: ignore[arg-type]
class BlocksField(serializers.JSONField):
    """The stored JSON of a `Report`."""


class AnalysisSerializer(serializers.Serializer[Analysis]):
    id = serializers.IntegerField()
    mode = ModeField()
    number = serializers.IntegerField(help_text="From 1 in each mode. It numbers the window too.")
    status = serializers.CharField(help_text="queued, running, done or failed.")
    stage = serializers.SerializerMethodField(help_text="observe, reconcile, report or null.")
    error = serializers.SerializerMethodField()
    attempts = serializers.IntegerField(source="size", help_text="In its window; 0 until it runs.")
    model = serializers.SerializerMethodField(help_text="Null without a language model.")
    created_at = serializers.DateTimeField()
    finished_at = serializers.DateTimeField(allow_null=True)
    blocks = BlocksField(allow_null=True)

    def get_stage(self, analysis: Analysis) -> str | None:
        return analysis.stage or None

    def get_error(self, analysis: Analysis) -> str | None:
        return analysis.error or None

    def get_model(self, analysis: Analysis) -> str | None:
        return analysis.model or None


class NewestAnalyses(Pages):
    ordering = ("-number",)
    page_size = 10


QUEUED = {202: AnalysisSerializer, 409: Problem}


@extend_schema(tags=["analyses"])
@extend_schema_view(list=extend_schema(parameters=[ModeQuery]))
class AnalysisViewSet(viewsets.ReadOnlyModelViewSet[Analysis]):
    """The learner's own analyses."""

    queryset = Analysis.objects.none()
    serializer_class = AnalysisSerializer
    pagination_class = NewestAnalyses
    lookup_value_regex = "[0-9]+"

    def get_queryset(self) -> QuerySet[Analysis]:
        if self.action == "list":
            return analyses_of(learner(self.request), mode_of(self.request))
        return Analysis.objects.filter(learner=learner(self.request))

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, NotNowError):
            return Response({"detail": str(exc)}, status.HTTP_409_CONFLICT)
        return super().handle_exception(exc)

    @extend_schema(request=ModeQuery, parameters=[ModeQuery], responses=QUEUED | {400: INVALID})
    def create(self, request: Request) -> Response:
        """Queue the next analysis or, if the last failed, that one again.

        The mode may be in the body or the query.
        """
        in_body = validated(ModeQuery, request.data)["mode"]
        mode = in_body if "mode" in request.data else mode_of(request)
        return self._accepted(request_analysis(learner(request), mode))

    @extend_schema(request=None, responses=QUEUED)
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        """Queue a failed analysis again. The calls that it finished are not repeated."""
        return self._accepted(retry_analysis(self.get_object()))

    def _accepted(self, analysis: Analysis) -> Response:
        return Response(AnalysisSerializer(analysis).data, status.HTTP_202_ACCEPTED)


class AreaSerializer(serializers.Serializer[Any]):
    type = serializers.CharField(help_text="tag, depth or axis.")
    name = serializers.CharField()


class WindowSerializer(serializers.Serializer[Any]):
    window = serializers.IntegerField(help_text="The analysis's number.")
    count = serializers.IntegerField()
    of = serializers.IntegerField(help_text="The window's attempts in the entry's area.")
    status = serializers.CharField()
    archived = serializers.BooleanField()


class SightingSerializer(serializers.Serializer[Any]):
    attempt = serializers.IntegerField(source="attempt_id")
    quote = serializers.CharField()
    note = serializers.CharField()


class LedgerEntrySerializer(serializers.Serializer[Entry]):
    id = serializers.CharField(source="slug")
    type = serializers.CharField(help_text="error or positive.")
    area = AreaSerializer()
    title = serializers.CharField()
    advice = serializers.CharField()
    status = serializers.CharField(help_text="active, decaying, resolved or regressed.")
    archived = serializers.BooleanField()
    first_seen = serializers.DateTimeField(source="first_seen_at")
    last_seen = serializers.DateTimeField(source="last_seen_at")
    count = serializers.IntegerField(source="times_seen", help_text="Over all windows.")
    windows = serializers.SerializerMethodField(help_text=f"The last {WINDOWS_LISTED}.")
    resolved_by = serializers.CharField(source="resolved_by.slug", allow_null=True)
    resolves = serializers.SerializerMethodField(help_text="The errors that it closed.")
    examples = SightingSerializer(many=True)

    def get_resolves(self, entry: Entry) -> list[str]:
        return [error.slug for error in entry.resolves.all()]

    @extend_schema_field(WindowSerializer(many=True))
    def get_windows(self, entry: Entry) -> list[Any]:
        return list(entry.history[-WINDOWS_LISTED:])


@extend_schema(tags=["analyses"], parameters=[ModeQuery])
class LedgerViewSet(mixins.ListModelMixin, viewsets.GenericViewSet[Entry]):
    """The learner's patterns, errors and positives, archived ones included."""

    queryset = Entry.objects.none()
    serializer_class = LedgerEntrySerializer
    pagination_class = Pages

    def get_queryset(self) -> QuerySet[Entry]:
        return with_details(entries_of(learner(self.request), mode_of(self.request)))


router = SimpleRouter()
router.register("analyses", AnalysisViewSet)
router.register("ledger", LedgerViewSet)

urlpatterns = router.urls
