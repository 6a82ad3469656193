"""The snippet editor, and how learners fare on a snippet."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from authoring import editing, readiness, results
from authoring.checks import missing_ladders
from authoring.forms.content import SnippetEditor
from authoring.forms.editor import Data
from authoring.models import Tally
from authoring.views.common import address, languages, may, page, require, viewed
from authoring.views.editor import EditorView, RefusedError
from trainer.difficulty import Marks
from trainer.fields import MAX_CODE
from trainer.files import ContentError, parse
from trainer.ladders import TagSpec
from trainer.languages import canonical_language
from trainer.library import current_tags, tag_slugs
from trainer.models import Snippet
from trainer.rubric import Rubric, SnippetSpec

# A rubric can be tried before it has a name.
_UNNAMED = {"slug": "unsaved", "title": "Unsaved"}


class SnippetEditorView(EditorView):
    model = Snippet
    editor_class = SnippetEditor
    starting_content = {
        "language": "python",
        "key_points": [{"id": "purpose"}],
        "depth": [{}],
        "misconceptions": [{}],
    }
    actions = (*EditorView.actions, "preview", "check", "overrule", "remove")

    def preview(self) -> HttpResponse:
        return render(self.request, "authoring/preview.html", self._preview())

    def check(self) -> HttpResponse:
        spec = self.spec()
        return self._report(spec, readiness.assess(spec))

    def save(self) -> HttpResponse:
        if lacking := list(missing_ladders(self.spec(), tag_slugs())):
            raise RefusedError([self.editor.locate(finding) for finding in lacking])
        return super().save()

    def publish(self) -> HttpResponse:
        return self._publish(self.spec(), overruled=False)

    def overrule(self) -> HttpResponse:
        """Publish despite the judge, provided that this is still the rubric that it doubted."""
        spec = self.spec()
        return self._publish(spec, overruled=self.request.POST.get("doubted") == spec.digest())

    def remove(self) -> HttpResponse:
        require(self.request, "delete", Snippet)
        snippet = self.existing().row
        if not (isinstance(snippet, Snippet) and editing.can_delete(snippet)):
            raise BadRequest("Only a draft that no learner has seen can be deleted.")
        editing.delete_draft(snippet, self.revision)
        return self.leave(address(Snippet, "changelist"), f"Deleted the draft {snippet.slug}.")

    def to_try(self) -> tuple[Rubric, list[TagSpec]]:
        spec = self.spec(_UNNAMED)
        return spec, current_tags(spec.tags)

    def page_context(self) -> Data:
        stored = self.stored
        return self._preview() | {
            "all_tags": tag_slugs(),
            "languages": languages(),
            "can_delete": (
                stored and may(self.request, "delete", Snippet) and editing.can_delete(stored.row)
            ),
        }

    def _publish(self, spec: SnippetSpec, overruled: bool) -> HttpResponse:
        if self.stored:  # no point in waiting for the judge only to hear of a conflict
            editing.ensure_unchanged(self.stored, self.revision)
        found = readiness.assess(spec, ask_judge=not overruled)
        if not found.ready:
            return self._report(spec, found)
        return self.release(spec, "Published, overruling the judge." if overruled else "Published.")

    def _report(self, spec: SnippetSpec, found: readiness.Readiness) -> HttpResponse:
        return self.panel(
            readiness=found,
            problems=[self.editor.locate(f) for f in (*found.doubts, *found.findings)],
            digest=spec.digest(),
        )

    def _preview(self) -> Data:
        """As much as can be shown of a form that may be half filled in."""
        head, marks = self.editor.head, self.editor.parts["difficulty"]
        try:
            language = canonical_language(head["language"].value() or "")
        except ValueError:
            language = "text"
        try:
            difficulty = parse(Marks, "", {mark.name: mark.value() or 0 for mark in marks})
        except ContentError:
            difficulty = None
        code = (head["code"].value() or "")[:MAX_CODE]
        return {"code": code, "language": language, "difficulty": difficulty}


def snippet_results(request: HttpRequest, pk: int) -> HttpResponse:
    stored = viewed(request, Snippet, pk)
    assert isinstance(stored.row, Snippet)
    latest = results.Results(stored.row)
    tallied = Tally.objects.filter(snippet=pk).values_list("attempts", flat=True).first() or 0
    return page(
        request,
        "results",
        Snippet,
        stored.name,
        stored=stored,
        results=latest,
        attempts=max(tallied, latest.sample) if latest.is_partial else latest.sample,
    )
