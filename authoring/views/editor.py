"""The editor pages. Each button's reply fills the side panel, so the form is never replaced."""

from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views import View
from django_htmx.http import HttpResponseClientRedirect

from authoring import editing
from authoring.checks import Finding
from authoring.differences import differences
from authoring.editing import ConflictError, Row, SlugTakenError, Spec, Stored
from authoring.forms.editor import Data, Editor, Located
from authoring.trying import try_answer
from authoring.views.common import address, may, page, person, require, viewed
from grading.cleaning import AnswerTooLongError
from grading.judge import JudgeError
from trainer.ladders import TagSpec
from trainer.modes import Mode
from trainer.rubric import Rubric


class RefusedError(Exception):
    def __init__(self, problems: list[Located]) -> None:
        self.problems = problems


class EditorView(View):
    model: ClassVar[type[Row]]
    editor_class: ClassVar[type[Editor[Any]]]
    starting_content: ClassVar[Data]
    actions: ClassVar[tuple[str, ...]] = ("grade", "save", "publish", "discard")

    stored: Stored | None
    editor: Editor[Any]

    def get(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        self._open(pk, "view")
        content, restored = self.starting_content, None
        if self.stored:
            content = self.stored.spec.as_data()
            if (number := request.GET.get("version", "")).isdecimal():
                restored = get_object_or_404(self.stored.row.versions, number=number)
                content = restored.content
        self.editor = self.editor_class(content, None, self.slug)
        return self._page(restored=restored, revision=self.stored.revision if self.stored else "")

    def post(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        self._open(pk, "change")
        self.editor = self.editor_class({}, request.POST, self.slug)
        if (action := request.POST.get("action", "")) not in self.actions:
            raise BadRequest("Unknown action.")
        try:
            response: HttpResponse = getattr(self, action)()
        except RefusedError as refusal:
            return self.panel(problems=refusal.problems)
        except SlugTakenError:
            return self.panel(problems=[self.editor.locate(Finding("slug", "is already taken"))])
        except ConflictError as conflict:
            ours, theirs = self.editor.read()[0], conflict.theirs
            lost = differences(theirs.spec.as_data(), ours.as_data()) if ours else []
            return self.panel(theirs=theirs, changes=lost)
        return response

    # Actions

    def grade(self) -> HttpResponse:
        posted = self.request.POST
        rubric, tags = self.to_try()
        mode = Mode.HARDCORE if posted.get("mode") == Mode.HARDCORE else Mode.NORMAL
        try:
            trial = try_answer(
                rubric, posted.get("answer", ""), mode, f"snippet:{rubric.slug}", tags
            )
        except (JudgeError, AnswerTooLongError) as error:
            raise RefusedError([Located("Not graded", "answer", str(error), True)]) from None
        return self.panel(trial=trial)

    def save(self) -> HttpResponse:
        spec, author = self.spec(), person(self.request)
        if not self.stored:
            return self.done(editing.create(spec, author, published=False), "Saved.")
        editing.save(self.stored.row, self.revision, spec, author)
        return self.done(self.stored.row, "Saved. What learners see has not changed.")

    def publish(self) -> HttpResponse:
        return self.release(self.spec(), "Published.")

    def discard(self) -> HttpResponse:
        editing.discard(self.existing().row, self.revision)
        return self.done(self.existing().row, "Unpublished changes discarded.")

    # What differs between snippets and tags

    def to_try(self) -> tuple[Rubric, list[TagSpec]]:
        raise NotImplementedError

    def page_context(self) -> Data:
        raise NotImplementedError

    # Shared steps

    @property
    def slug(self) -> str | None:
        return self.stored.row.slug if self.stored else None

    @property
    def revision(self) -> str:
        """The last one posted: ticking the box under a conflict adds a newer one."""
        return self.request.POST.get("revision", "")

    def existing(self) -> Stored:
        if not self.stored:
            raise BadRequest("It has not been saved yet.")
        return self.stored

    def spec(self, stand_ins: Data | None = None) -> Any:
        spec, problems = self.editor.read(stand_ins)
        if spec is None:
            raise RefusedError(problems)
        return spec

    def release(self, spec: Spec, note: str) -> HttpResponse:
        if not self.stored:
            return self.done(editing.create(spec, person(self.request), published=True), note)
        editing.publish(self.stored.row, self.revision, spec, person(self.request))
        return self.done(self.stored.row, note)

    def done(self, row: Row, note: str) -> HttpResponse:
        model_admin = admin.site.get_model_admin(self.model)
        log = model_admin.log_change if self.stored else model_admin.log_addition
        log(self.request, row, note)
        if not may(self.request, "view", self.model):
            return self.leave(reverse("admin:index"), note)
        return self.leave(address(self.model, "change", row.pk), note)

    def leave(self, url: str, note: str) -> HttpResponse:
        messages.success(self.request, note)
        return HttpResponseClientRedirect(url) if self._partial else HttpResponseRedirect(url)

    def panel(self, **context: Any) -> HttpResponse:
        context |= {"action": self.request.POST["action"], "revision": self.revision}
        if self._partial:
            return render(self.request, "authoring/panel.html", context)
        return self._page(**context)

    @property
    def _partial(self) -> bool:
        return "HX-Request" in self.request.headers

    def _open(self, pk: int | None, action: str) -> None:
        require(self.request, "add" if pk is None else action, self.model)
        self.stored = None if pk is None else viewed(self.request, self.model, pk)

    def _page(self, **context: Any) -> HttpResponse:
        noun = self.model._meta.model_name
        return page(
            self.request,
            f"edit_{noun}",
            self.model,
            self.stored.name if self.stored else f"New {noun}",
            stored=self.stored,
            editor=self.editor,
            editable=not self.stored or may(self.request, "change", self.model),
            **self.page_context(),
            **context,
        )
