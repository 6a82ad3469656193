import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from authoring.drafting.reviews import new_check
from authoring.models import Dispute
from tests.authoring.support import OpenEditor, sound, staff_with, url
from tests.support.content import tag_spec
from trainer.files import dump
from trainer.models import Snippet, Tag

EVERY = [f"{a}_{m}" for a in ("view", "add", "change", "delete") for m in ("snippet", "tag")]


@pytest.fixture
def pages(row):
    """Each request, with the permissions of which any one allows it."""
    tag, review = Tag.objects.get(), new_check(row, None)
    dispute = Dispute.objects.create(review=review, round=0, key=True, votes=[], ending="standing")
    viewing, of_review = {"view_snippet", "change_snippet"}, "admin:authoring_review_"
    found = [
        ("get", url("results", row.pk), viewing),
        ("get", url("checks", row.pk), viewing),
        ("post", url("checks", row.pk), {"change_snippet"}),
        ("get", reverse(f"{of_review}changelist"), viewing),
        ("get", reverse(f"{of_review}add"), {"add_snippet"}),
        ("post", reverse(f"{of_review}add"), {"add_snippet"}),
        ("get", reverse(f"{of_review}change", args=[review.pk]), viewing),
        ("post", reverse(f"{of_review}change", args=[review.pk]), {"change_snippet"}),
        ("post", reverse(f"{of_review}keep", args=[dispute.pk]), {"change_snippet"}),
    ]
    for of, pk in (("snippet", row.pk), ("tag", tag.pk)):
        viewing = {f"view_{of}", f"change_{of}"}
        found += [
            *(("get", url(view, of=of), viewing) for view in ("changelist", "export")),
            *(("get", url(view, pk, of=of), viewing) for view in ("change", "history")),
            ("post", url("change", pk, of=of), {f"change_{of}"}),
            *((method, url("add", of=of), {f"add_{of}"}) for method in ("get", "post")),
            *((method, url("import", of=of), set()) for method in ("get", "post")),
        ]
    return found


@pytest.mark.parametrize("held", ["none", *EVERY])
def test_each_page_asks_for_its_permission(pages, held):
    client = staff_with(held)
    for method, address, allowing in pages:
        status = getattr(client, method)(address, {"action": "save"} if method == "post" else {})
        expected = (200, 302) if held in allowing else (403,)
        assert status.status_code in expected, (method, address)


def test_a_learner_reaches_none_of_it(pages, site):
    for method, address, _ in pages:
        assert "/login/" in getattr(site, method)(address)["Location"]


def test_a_viewer_gets_no_buttons_and_cannot_retire(row):
    client = staff_with("view_snippet")
    assert 'name="action"' not in client.get(url("change", row.pk)).text
    client.post(url("changelist"), {"action": "retire", "_selected_action": row.pk})
    assert Snippet.objects.get().state == "published"


@pytest.mark.parametrize(("held", "offered"), [("view_snippet", False), ("change_snippet", True)])
def test_import_is_offered_only_to_those_who_may(db, held, offered):
    assert (url("import") in staff_with("add_snippet", held).get(url("changelist")).text) == offered


def test_deleting_a_draft_needs_the_delete_permission(row):
    Snippet.objects.update(state="draft")
    editor = OpenEditor(staff_with("change_snippet"), url("change", row.pk))
    editor.press("remove")
    assert editor.response.status_code == 403


def test_importing_a_tag_needs_the_tags_permissions(loops):
    client = staff_with("add_snippet", "change_snippet")
    files = [SimpleUploadedFile("f.yaml", dump(c).encode()) for c in (sound(), tag_spec("sql"))]
    assert "permission to add and change tags" in client.post(url("import"), {"files": files}).text
    assert not Snippet.objects.exists()
