"""Call records, for reading only."""

import json

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from jobs.admin import ReadOnlyAdmin
from llm.models import CallRecord


class OutcomeFilter(admin.SimpleListFilter):
    title = parameter_name = "outcome"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("accepted", "Accepted"), ("failed", "Failed")]

    def queryset(self, request: HttpRequest, calls: QuerySet[CallRecord]) -> QuerySet[CallRecord]:
        chosen = {"accepted": calls.filter(error=""), "failed": calls.exclude(error="")}
        return chosen.get(self.value() or "", calls)


@admin.register(CallRecord)
class CallRecordAdmin(ReadOnlyAdmin[CallRecord]):
    list_display = ("created_at", "purpose", "subject", "model", "seconds", "cost", "outcome")
    list_filter = (OutcomeFilter, "created_at")
    search_fields = ("subject__exact", "purpose__exact")
    search_help_text = "A whole subject, such as attempt:12, or a whole purpose."
    fields = (
        ("created_at", "purpose", "model"),
        ("learner", "subject"),
        ("input_tokens", "cached_tokens", "output_tokens"),
        ("seconds", "cost"),
        "error",
        "reply",
        "sent",
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[CallRecord]:
        return super().get_queryset(request).defer("request", "reply")

    def outcome(self, call: CallRecord) -> str:
        return call.error.partition("\n")[0] or "Accepted"

    @admin.display(description="Request")
    def sent(self, call: CallRecord) -> str:
        """Each message as the model read it, free of JSON's escapes, and then the rest."""
        rest = dict(call.request) if isinstance(call.request, dict) else {"input": call.request}
        parts = [(message["role"], message["content"]) for message in rest.pop("messages", [])]
        parts.append(("parameters", json.dumps(rest, ensure_ascii=False)))
        box = "<p><b>{}</b><br><textarea readonly rows=14 class=vLargeTextField>{}</textarea></p>"
        return format_html_join("", box, parts)
