"""The tag editor."""

from django.db.models import QuerySet

from authoring.forms.content import TagEditor
from authoring.forms.editor import Data, Located
from authoring.views.common import may
from authoring.views.editor import EditorView, RefusedError
from trainer.ladders import TagSpec
from trainer.models import Snippet, Tag
from trainer.modes import Mode
from trainer.rubric import Rubric


class TagEditorView(EditorView):
    model = Tag
    editor_class = TagEditor
    starting_content = {mode.value: [{"score": n} for n in range(0, 101, 25)] for mode in Mode}

    def to_try(self) -> tuple[Rubric, list[TagSpec]]:
        snippet = self._snippets().filter(slug=self.request.POST.get("snippet")).first()
        if not (snippet and snippet.current):
            raise RefusedError([Located("Snippet", "snippet", "choose one with this tag", True)])
        return snippet.current.spec, [self.spec()]

    def page_context(self) -> Data:
        return {"snippets": self._snippets().values_list("slug", "current__title")}

    def _snippets(self) -> QuerySet[Snippet]:
        if not (self.slug and may(self.request, "view", Snippet)):
            return Snippet.objects.none()
        return Snippet.objects.filter(tags__slug=self.slug).order_by("current__title")
