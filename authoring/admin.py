"""The lists of snippets, tags and reviews. Every command imports this, so views load later."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from django.contrib import admin
from django.db.models import Count, Exists, Model, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import URLPattern, path
from django.utils.html import format_html

from authoring.models import Review, Tally, WorkingCopy
from trainer.languages import language_label
from trainer.models import Snippet, Tag
from trainer.rubric import BugKind

M = TypeVar("M", bound=Model)
Routes = dict[str, tuple[str, Callable[..., HttpResponseBase]]]


class OwnPagesAdmin(admin.ModelAdmin[M]):
    """Django's list, and pages of our own in place of its forms."""

    change_list_template = "authoring/list.html"
    list_per_page = 50

    def routes(self) -> Routes:
        """Each view's name, path and function. A view checks its own permissions."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        routes = {"changelist": ("", self.changelist_view), **self.routes()}
        return [
            path(route, self.admin_site.admin_view(view), name=f"{prefix}_{name}")
            for name, (route, view) in routes.items()
        ]

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False  # old grades rest on old versions


class ContentAdmin(OwnPagesAdmin[M]):
    def content_routes(self, editor: Callable[..., HttpResponseBase]) -> Routes:
        from authoring.views import history, transfer

        model: Any = self.model
        return {
            "add": ("add/", editor),
            "change": ("<int:pk>/change/", editor),
            "history": ("<int:pk>/history/", partial(history.history, model=model)),
            "import": ("import/", partial(transfer.import_page, model=model)),
            "export": ("export/", partial(transfer.export_all, model=model)),
        }

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        copies = WorkingCopy.objects.filter(kind=self.opts.model_name, slug=OuterRef("slug"))
        rows = super().get_queryset(request).select_related("current").defer("current__content")
        return cast(QuerySet[M], rows.annotate(in_progress=Exists(copies)))

    @admin.display(ordering="current__number")
    def version(self, row: Any) -> str:
        note = format_html(' <span class="pill warn">{}</span>', "in progress")
        current = row.current
        return format_html(
            "{} · {}{}", current.number, current.source, note if row.in_progress else ""
        )

    @admin.action(description="Export selected %(verbose_name_plural)s", permissions=["view"])
    def export(self, request: HttpRequest, chosen: QuerySet[M]) -> HttpResponseBase:
        from authoring.views.transfer import archive

        ids = chosen.values("pk")
        if self.model is Tag:
            return archive(Snippet.objects.none(), Tag.objects.filter(pk__in=ids))
        return archive(Snippet.objects.filter(pk__in=ids), Tag.objects.none())


class LanguageFilter(admin.SimpleListFilter):
    title = parameter_name = "language"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        used = Snippet.objects.values_list("current__language", flat=True).distinct()
        return [(language, language_label(language)) for language in sorted(used)]

    def queryset(self, request: HttpRequest, snippets: QuerySet[Snippet]) -> QuerySet[Snippet]:
        return snippets.filter(current__language=self.value()) if self.value() else snippets


class FeatureFilter(admin.SimpleListFilter):
    title = parameter_name = "feature"
    features = {
        "in-progress": ("Unpublished changes", Q(in_progress=True)),
        "own": ("Edited or imported", ~Q(current__source="bundled")),
        **{k.value: (f"{k.title()} bug", Q(current__bug_kind=k)) for k in BugKind},
    }

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(name, label) for name, (label, _) in self.features.items()]

    def queryset(self, request: HttpRequest, snippets: QuerySet[Snippet]) -> QuerySet[Snippet]:
        feature = self.features.get(self.value() or "")
        return snippets.filter(feature[1]) if feature else snippets


@admin.register(Snippet)
class SnippetAdmin(ContentAdmin[Snippet]):
    list_display = (
        "title", "status", "language", "difficulty", "version", "tried", "mean", "worst_miss",
    )  # fmt: skip
    list_filter = ("state", "current__difficulty", FeatureFilter, LanguageFilter, "tags")
    search_fields = ("slug", "current__title", "current__content__code")
    search_help_text = "Searches titles, slugs and code."
    ordering = ("current__title", "slug")
    actions = ("retire", "export")

    def routes(self) -> Routes:
        from authoring.views import reviews, snippets

        return self.content_routes(snippets.SnippetEditorView.as_view()) | {
            "results": ("<int:pk>/results/", snippets.snippet_results),
            "checks": ("<int:pk>/checks/", reviews.checks),
        }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Snippet]:
        tally = Tally.objects.filter(snippet=OuterRef("pk"))
        figures = {
            f"tally_{name}": Subquery(tally.values(name))
            for name in ("attempts", "mean", "worst_miss")
        }
        return super().get_queryset(request).annotate(**figures)

    @admin.display(ordering="current__title")
    def title(self, snippet: Any) -> str:
        return format_html('{}<small class="slug">{}</small>', snippet.current.title, snippet.slug)

    @admin.display(ordering="state", description="State")
    def status(self, snippet: Snippet) -> str:
        return format_html('<span class="pill {0}">{0}</span>', snippet.state)

    @admin.display(ordering="current__language")
    def language(self, snippet: Any) -> str:
        return language_label(snippet.current.language)

    def difficulty(self, snippet: Any) -> str:
        return str(snippet.current.get_difficulty_display())

    # Snippets with no attempts sort away from the end that staff look at, on any database.
    @admin.display(ordering=Coalesce("tally_attempts", 0), description="Attempts")
    def tried(self, snippet: Any) -> str:
        return f"{snippet.tally_attempts or 0:,}"

    @admin.display(ordering=Coalesce("tally_mean", 101))
    def mean(self, snippet: Any) -> Any:
        return snippet.tally_mean

    @admin.display(ordering=Coalesce("tally_worst_miss", 0), description="Worst point")
    def worst_miss(self, snippet: Any) -> str | None:
        return None if snippet.tally_worst_miss is None else f"{snippet.tally_worst_miss}% miss"

    @admin.action(description="Retire selected snippets", permissions=["change"])
    def retire(self, request: HttpRequest, chosen: QuerySet[Snippet]) -> None:
        published = list(chosen.filter(state=Snippet.State.PUBLISHED))
        Snippet.objects.filter(pk__in=[s.pk for s in published]).update(state=Snippet.State.RETIRED)
        for snippet in published:
            self.log_change(request, snippet, "Retired.")
        self.message_user(request, f"Retired {len(published)}. Publishing one brings it back.")


@admin.register(Tag)
class TagAdmin(ContentAdmin[Tag]):
    list_display = ("name", "slug", "version", "used_by")
    search_fields = ("slug", "name")
    actions = ("export",)

    def routes(self) -> Routes:
        from authoring.views.tags import TagEditorView

        return self.content_routes(TagEditorView.as_view())

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tag]:
        return super().get_queryset(request).annotate(uses=Count("snippets")).order_by("slug")

    @admin.display(ordering="uses", description="Snippets")
    def used_by(self, tag: Any) -> Any:
        return tag.uses


@admin.register(Review)
class ReviewAdmin(OwnPagesAdmin[Review]):
    change_list_template = "admin/change_list.html"
    list_display = ("__str__", "snippet", "status", "author", "created_at")
    list_filter = ("status", "kind")
    list_select_related = ("snippet", "author")

    def routes(self) -> Routes:
        from authoring.views import reviews

        return {
            "add": ("add/", reviews.draft),
            "change": ("<int:pk>/change/", reviews.review_page),
            "keep": ("disputes/<int:pk>/keep/", reviews.keep),
        }

    def get_queryset(self, request: HttpRequest) -> QuerySet[Review]:
        return super().get_queryset(request).defer("code", "content", "outcome")

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Review | None = None) -> bool:
        return self.admin_site.get_model_admin(Snippet).has_view_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.get_model_admin(Snippet).has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Review | None = None) -> bool:
        return False
