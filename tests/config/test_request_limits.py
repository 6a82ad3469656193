"""Django's limits on a request must leave room for the largest that staff's pages send."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.authoring.support import OpenEditor, logged_in, url
from tests.support.content import publish, snippet_spec, tag_spec
from trainer.bundled import bundled_files
from trainer.files import dump
from trainer.models import Snippet, Tag
from trainer.publishing import publish_tag
from trainer.rubric import MAX_ITEMS


def test_the_snippet_editor_can_be_sent_with_every_list_full(staff):
    tags = list(bundled_files("tags"))

    def full(name, **fields):
        return [{"id": f"{name}-{n}", "text": f"{name} {n}.", **fields} for n in range(MAX_ITEMS)]

    publish(
        tags=tags,
        key_points=full("point", tags=tags),
        depth=full("depth", tags=tags, kind="pattern"),
        misconceptions=full("belief", correction="No."),
    )
    assert OpenEditor(logged_in(staff), url("change", Snippet.objects.get().pk)).press("save")


def test_the_tag_editor_can_be_sent_with_a_rung_for_every_score(staff):
    rung = tag_spec().normal[0].model_dump()
    ladder = [rung | {"name": f"Rung {score}", "score": score} for score in range(101)]
    publish_tag(tag_spec(normal=ladder, hardcore=ladder), "imported")
    editor = OpenEditor(logged_in(staff), url("change", Tag.objects.get().pk, of="tag"))
    assert editor.press("save")


def test_as_many_files_as_the_library_has_can_be_imported_at_once(staff):
    publish_tag(tag_spec(), "imported")
    slugs = list(bundled_files("snippets"))
    files = [SimpleUploadedFile(f"{s}.yaml", dump(snippet_spec(slug=s)).encode()) for s in slugs]
    assert logged_in(staff).post(url("import"), {"files": files}).status_code == 200
    assert Snippet.objects.count() == len(slugs)
