import io

import pytest
from django.core.management import call_command

from authoring import editing
from tests.authoring.support import sound
from tests.support.content import tag_spec
from trainer import library
from trainer.files import dump
from trainer.models import Snippet, Tag


@pytest.fixture
def release(db, tmp_path, monkeypatch):
    """Load a bundled library of one snippet and one tag, both with this wording."""

    def load(wording):
        bundle = {"snippets": sound(hint=wording), "tags": tag_spec(description=wording)}
        for folder, spec in bundle.items():
            (tmp_path / folder).write_text(dump(spec))
        monkeypatch.setattr(library, "bundled_files", lambda f: {bundle[f].slug: tmp_path / f})
        monkeypatch.setattr(library, "bundled_snippet", lambda slug: bundle["snippets"])
        monkeypatch.setattr(library, "bundled_tag", lambda slug: bundle["tags"])
        return library.load_bundled()

    assert load("First.") == 2
    return load


def stored(model=Snippet):
    return editing.Stored(model.objects.get())


def test_an_unchanged_library_costs_one_query(release, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert release("First.") == 0


def test_an_update_arrives_and_keeps_the_state_that_staff_chose(release):
    Snippet.objects.update(state="retired")
    assert release("Second.") == 2
    assert (stored().state, stored().spec.hint) == ("retired", "Second.")


def test_an_update_never_overwrites_a_staff_edit(release, staff):
    editing.publish(stored().row, stored().revision, sound(hint="Ours."), staff)
    editing.publish(stored(Tag).row, stored(Tag).revision, tag_spec(description="Ours."), staff)
    assert release("Second.") == 0
    assert stored().spec.hint == stored(Tag).spec.description == "Ours."


def test_an_update_leaves_work_in_progress_alone(release, staff):
    editing.save(stored().row, stored().revision, sound(hint="Ours."), staff)
    release("Second.")
    assert (stored().version.spec.hint, stored().spec.hint) == ("Second.", "Ours.")


def test_importing_an_unchanged_export_does_not_make_a_staff_edit(release, tmp_path):
    for command in ("export_snippets", "import_snippets"):
        call_command(command, tmp_path / "out", stdout=io.StringIO())
    assert release("Second.") == 2
