"""The queue of appeals and audits, and the page on which one is decided."""

from typing import Any, cast

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import models
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from accounts.models import User
from appeals.admin.form import RulingForm
from appeals.admin.records import RecordAdmin
from appeals.admin.sheet import sheet_context, snippet_context
from appeals.deciding import StaleError, decide
from appeals.exporting import labelled_files
from appeals.models import Case
from appeals.opening import MAX_AUDITS, RefusedError, ask_again, audit
from appeals.opinion import SecondOpinion
from appeals.selectors import agreement_table
from authoring import zips
from llm.profiles import is_configured

QUEUE = "admin:appeals_case_changelist"


@admin.register(Case)
class CaseAdmin(RecordAdmin[Case]):
    list_display = ("__str__", "status", "snippet", "total", "why", "second_opinion", "opened_at")
    list_filter = ("status", "kind")
    list_select_related = ("attempt__snippet", "grade", "opinion")
    actions = ["export"]
    change_list_template = "admin/appeals/queue.html"

    def get_ordering(self, request: HttpRequest) -> Any:
        """Open cases first, the longest waiting at the top; then the latest decided."""
        waiting = models.Case(models.When(status=Case.Status.OPEN, then="pk"))
        return [waiting.asc(nulls_last=True), "-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        return (
            super()
            .get_queryset(request)
            .defer("opinion__content", "grade__facts", "attempt__answer")
        )

    def snippet(self, case: Case) -> str:
        return case.attempt.snippet.slug

    def total(self, case: Case) -> int:
        return case.grade.total

    def second_opinion(self, case: Case) -> str | None:
        return case.opinion.get_status_display() if hasattr(case, "opinion") else None

    @admin.display(description="Reason")
    def why(self, case: Case) -> str:
        return case.reason[:80]

    @admin.action(description="Export the decided ones, for evaluate", permissions=["view"])
    def export(self, request: HttpRequest, cases: QuerySet[Case]) -> HttpResponse | None:
        files = labelled_files(Case.objects.filter(pk__in=cases.values("pk")))
        if not files:
            messages.warning(request, "None of these is decided yet.")
            return None
        return zips.download(files.items(), "cases.zip")

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("audit/", guarded(require_POST(self.start_audit)), name="appeals_audit"),
            path("agreement/", guarded(self.agreement), name="appeals_agreement"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(
            request, {"title": "Appeals and audits", "max_audits": MAX_AUDITS}
        )

    def start_audit(self, request: HttpRequest) -> HttpResponse:
        _require(request, "appeals.add_case")
        count = request.POST.get("count", "")[:4]
        try:
            opened = audit(int(count) if count.isdecimal() else 0)
            messages.success(request, f"Opened {len(opened)} audits.")
        except RefusedError as error:
            messages.error(request, str(error))
        return redirect(QUEUE)

    def agreement(self, request: HttpRequest) -> HttpResponse:
        _require(request, "appeals.view_case")
        context = {"title": "Agreement between judge and staff", "rows": agreement_table()}
        return render(request, "admin/appeals/agreement.html", self.page(request) | context)

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        _require(
            request, "appeals.change_case" if request.method == "POST" else "appeals.view_case"
        )
        case = self.get_object(request, object_id)
        if case is None or case.attempt.grade is None:
            raise Http404
        if "ask_again" in request.POST:
            ask_again(case)
            return redirect(request.path)
        form = None
        if case.status == Case.Status.OPEN or request.method == "POST":
            form = RulingForm(
                case.attempt.grade, request.POST if request.method == "POST" else None
            )
        if form and form.is_valid():
            return self._decide(request, case, form)
        content = case.opinion.content if hasattr(case, "opinion") else None
        opinion = SecondOpinion.model_validate(content) if content else None
        shown = case.ruling or case.attempt.grade
        context = snippet_context(case.attempt) | sheet_context(shown, form, opinion, case.item)
        context |= {"title": str(case), "case": case, "llm": is_configured()}
        return render(request, "admin/appeals/case.html", self.page(request) | context)

    def _decide(self, request: HttpRequest, case: Case, form: RulingForm) -> HttpResponse:
        seen, note = form.cleaned_data["seen"], form.cleaned_data["note"]
        try:
            decide(case, seen, form.ruling(), form.rungs(), note, cast(User, request.user))
        except StaleError as error:
            messages.error(request, f"{error} Your note was: {note}" if note else str(error))
            return redirect(request.path)
        totals = f"{case.grade.total} → {(case.ruling or case.grade).total}"
        self.log_change(request, case, f"{case.get_status_display()} ({totals})")
        messages.success(request, f"{case}: {case.get_status_display().lower()} ({totals}).")
        return redirect(QUEUE)


def _require(request: HttpRequest, permission: str) -> None:
    if not request.user.has_perm(permission):
        raise PermissionDenied
