"""What the staff pages share: permissions, addresses and the admin's frame."""

from typing import Any, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import reverse

from accounts.models import User
from authoring.editing import Row, Stored
from trainer.languages import language_label
from trainer.models import Snippet, SnippetVersion, Tag

_TABS = {
    Snippet: [
        ("Edit", "change"),
        ("Checks", "checks"),
        ("Results", "results"),
        ("History", "history"),
    ],
    Tag: [("Edit", "change"), ("History", "history")],
}


def person(request: HttpRequest) -> User:
    return cast(User, request.user)


def may(request: HttpRequest, action: str, model: type[Row]) -> bool:
    """As elsewhere in the admin, whoever may change a thing may also view it."""
    actions = (action, "change") if action == "view" else (action,)
    return any(person(request).has_perm(f"trainer.{a}_{model._meta.model_name}") for a in actions)


def require(request: HttpRequest, action: str, model: type[Row]) -> None:
    if not may(request, action, model):
        raise PermissionDenied


def address(model: type[Row], view: str, *args: object) -> str:
    return reverse(f"admin:trainer_{model._meta.model_name}_{view}", args=args)


def viewed(request: HttpRequest, model: type[Row], pk: int) -> Stored:
    require(request, "view", model)
    return Stored(cast(Row, get_object_or_404(model, pk=pk)))


def page(
    request: HttpRequest, template: str, model: type[Row], title: str, **context: Any
) -> HttpResponse:
    frame = admin.site.each_context(request) | {
        "title": title,
        "opts": model._meta,
        "is_nav_sidebar_enabled": False,  # these pages need the width
        "can_change": may(request, "change", model),
    }
    if stored := context.get("stored"):
        frame["tabs"] = [(name, address(model, view, stored.row.pk)) for name, view in _TABS[model]]
    return TemplateResponse(request, f"authoring/{template}.html", frame | context)


def languages() -> list[tuple[str, str]]:
    """Those in use, as suggestions. Any that Pygments knows is accepted."""
    used = SnippetVersion.objects.values_list("language", flat=True).order_by("language").distinct()
    return [(language, language_label(language)) for language in used]
