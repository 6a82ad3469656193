"""Every learner's attempts, with each grade that they have had."""

from typing import Any, cast

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from appeals.admin.records import RecordAdmin
from appeals.admin.sheet import sheet_context, snippet_context
from appeals.opening import MAX_REGRADES, RefusedError, request_regrades
from trainer.models import Attempt, Grade, Snippet
from trainer.models.attempts import AttemptQuerySet


class StatusFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: object) -> Any:
        return Attempt.Status.choices

    def queryset(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
        if self.value() in {Attempt.Status.PENDING, Attempt.Status.FAILED}:
            return cast(AttemptQuerySet, attempts).ungraded(str(self.value()))
        return attempts.filter(status=Attempt.Status.GRADED) if self.value() else attempts


@admin.register(Attempt)
class AttemptAdmin(RecordAdmin[Attempt]):
    list_display = ("id", "submitted_at", "learner", "snippet", "mode", "status", "total", "judge")
    list_filter = (StatusFilter, "mode")
    list_select_related = ()
    sortable_by = ("id",)
    search_fields = ("pk",)
    search_help_text = "An attempt's number, a whole username or a snippet's slug."
    actions = ["regrade"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        grades = Prefetch("grades", Grade.objects.filter(is_current=True), "_current_grades")
        return super().get_queryset(request).prefetch_related("learner", "snippet", grades)

    def get_search_results(
        self, request: HttpRequest, attempts: QuerySet[Attempt], term: str
    ) -> tuple[QuerySet[Attempt], bool]:
        # Ids are looked up first, so that each condition has an index of its own to use.
        if not (term := term.strip().replace("\0", "")):
            return attempts, False
        found = Q(learner__in=[*User.objects.filter(username=term)])
        found |= Q(snippet__in=[*Snippet.objects.filter(slug=term)])
        if term.isdecimal() and len(term) < 19:
            found |= Q(pk=int(term))
        return attempts.filter(found), False

    def total(self, attempt: Attempt) -> int | None:
        return attempt.grade.total if attempt.grade else None

    def judge(self, attempt: Attempt) -> str | None:
        return attempt.grade.judge if attempt.grade else None

    def has_regrade_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("appeals.add_regrade")

    @admin.action(description=f"Regrade (up to {MAX_REGRADES})", permissions=["regrade"])
    def regrade(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        try:
            count = request_regrades(attempts, cast(User, request.user))
            messages.success(request, f"Queued {count}. The outcomes will be under Regrades.")
        except RefusedError as error:
            messages.error(request, str(error))

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        attempt = self.get_object(request, object_id)
        if attempt is None:
            raise Http404
        grades = attempt.grades.select_related("author").order_by("-pk")
        context = snippet_context(attempt) | {"title": str(attempt), "grades": grades}
        if attempt.grade:
            context |= sheet_context(attempt.grade)
        return render(request, "admin/appeals/attempt.html", self.page(request) | context)
