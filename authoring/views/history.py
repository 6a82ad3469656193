"""The versions of a snippet or tag, each with what it changed."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from authoring.differences import differences
from authoring.editing import Row
from authoring.views.common import page, viewed

VERSIONS_PER_PAGE = 10
LATEST_ACTIONS = 20


def history(request: HttpRequest, pk: int, model: type[Row]) -> HttpResponse:
    stored = viewed(request, model, pk)
    versions = stored.row.versions.select_related("author").order_by("-number")
    shown = Paginator(versions, VERSIONS_PER_PAGE).get_page(request.GET.get("page"))
    earlier = versions.filter(number__in=[version.number - 1 for version in shown])
    before = {version.number + 1: version.content for version in earlier}
    actions = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(model), object_id=str(pk)
    )
    return page(
        request,
        "history",
        model,
        stored.name,
        stored=stored,
        shown=shown,
        actions=actions.select_related("user")[:LATEST_ACTIONS],
        unpublished=differences(stored.version.content, stored.spec.as_data()),
        versions=[
            (v, differences(before[v.number], v.content) if v.number in before else [])
            for v in shown
        ],
    )
