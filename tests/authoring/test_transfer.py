import io
import zipfile

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from authoring import editing
from authoring.models import WorkingCopy
from tests.authoring.support import plain, sound, url
from tests.support.content import SNIPPET, publish, tag_spec
from trainer.files import dump
from trainer.models import Snippet, SnippetVersion, Tag, TagVersion

TEXT = dump(sound())


@pytest.fixture
def load(tmp_path, loops):
    """Write files into a folder and import it."""

    def run(files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        out = io.StringIO()
        call_command("import_snippets", tmp_path, stdout=out, stderr=out)
        return out.getvalue()

    return run


def test_import_publishes_and_a_change_is_the_next_version(load):
    assert load({"a.yaml": TEXT + "answers: [{id: ignored}]\n"}) == "Snippets: 1 added.\n"
    assert load({}) == "Snippets: 1 unchanged.\n"
    assert load({"a.yaml": dump(sound(hint="New."))}) == "Snippets: 1 updated.\n"
    snippet = Snippet.objects.get(state="published")
    assert (snippet.current.number, snippet.current.spec.hint) == (2, "New.")


def test_what_is_thin_is_imported_with_a_warning(load):
    said = load({"thin.yaml": yaml.dump(SNIPPET | {"depth": SNIPPET["depth"][:2]})})
    assert "thin.yaml: depth: the best answer would score 50" in said
    assert Snippet.objects.get().state == "published"


def test_a_snippet_can_arrive_with_its_tag(load):
    load({"a.yaml": dump(sound(tags=["sql"])), "z.yaml": dump(tag_spec("sql"))})
    assert Snippet.objects.get().tags.get().slug == "sql"


def test_every_problem_is_named_and_nothing_is_imported(load):
    files = {
        "good.yaml": TEXT,
        "new-tag.yaml": dump(tag_spec("sql")),
        "same.yaml": TEXT,
        "typo.yaml": TEXT.replace("hint:", "hnt:").replace("kind: memory", "kind: mem"),
        "tagged.yaml": dump(sound(slug="other", tags=["magic"])),
        "state.yaml": f"state: hidden\n{TEXT}",
        "orphan.yaml": f"state: in-progress\n{dump(sound(slug='nowhere'))}",
    }
    with pytest.raises(CommandError) as refusal:
        load(files)
    for problem in (
        "same.yaml: slug: 'largest' is also the slug of",
        "typo.yaml: hnt: unknown key; did you mean 'hint'?",
        "typo.yaml: depth[5].kind: Input should be",
        "tagged.yaml: tags: 'magic' has no ladder",
        "state.yaml: state: 'hidden' is not one of",
        "orphan.yaml: state: this is work in progress, but there is no snippet 'nowhere'",
    ):
        assert problem in str(refusal.value)
    assert (Snippet.objects.count(), Tag.objects.count()) == (0, 1)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        TEXT.replace("language: python", "language: Python").replace("- loops", "- LOOPS"),
    ],
    ids=["bom-crlf", "utf-16", "letter-case"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, content):
    load({"a.YML": content, "._a.yml": b"\0", "notes.txt": "Not a snippet."})
    assert Snippet.objects.get().current.spec == sound()


def test_a_folders_hidden_folders_are_left_out(load, tmp_path):
    (tmp_path / ".github").mkdir()
    (tmp_path / "old.yaml").mkdir()
    assert load({"a.yaml": TEXT, ".github/ci.yml": "on: push"}) == "Snippets: 1 added.\n"


def test_a_file_named_twice_is_one_file(loops, tmp_path, monkeypatch):
    (tmp_path / "a.yaml").write_text(TEXT)
    monkeypatch.chdir(tmp_path)
    call_command("import_snippets", tmp_path, "a.yaml", stdout=io.StringIO())
    assert Snippet.objects.get().current.number == 1


def everything():
    rows = [*Snippet.objects.order_by("slug"), *Tag.objects.all()]
    return [(s.state, s.version.spec, s.spec) for s in map(editing.Stored, rows)]


def wipe():
    for model in (Snippet, Tag):
        model.objects.update(current=None)
    for model in (WorkingCopy, SnippetVersion, TagVersion, Snippet, Tag):
        model.objects.all().delete()


@pytest.fixture
def library(row, staff):
    for slug, state in (("unseen", "draft"), (".old", "retired")):
        publish(slug=slug, hint='Повертає "суму", ґ\nі далі')
        Snippet.objects.filter(slug=slug).update(state=state)
    for edited, spec in (
        (row, sound(title="Half done")),
        (Tag.objects.get(), tag_spec(name="New")),
    ):
        editing.save(edited, editing.Stored(edited).revision, spec, staff)
    return everything()


def test_a_round_trip_keeps_states_and_work_in_progress(library, tmp_path):
    call_command("export_snippets", tmp_path, stdout=io.StringIO())
    wipe()
    call_command("import_snippets", tmp_path, stdout=io.StringIO(), stderr=io.StringIO())
    assert everything() == library


def test_the_top_of_an_export_is_the_snippets(library, tmp_path):
    publish(slug="..")
    call_command("export_snippets", tmp_path, stdout=io.StringIO())
    slugs = [yaml.safe_load(path.read_bytes())["slug"] for path in tmp_path.glob("*.yaml")]
    assert sorted(slugs) == ["..", ".old", "largest", "unseen"]


def test_a_round_trip_through_the_admin_loses_nothing(library, desk):
    packed = desk.get(url("export")).getvalue()
    wipe()
    page = desk.post(url("import"), {"files": SimpleUploadedFile("library.zip", packed)})
    assert "Snippets: 3 added" in page.text
    assert everything() == library


def test_chosen_snippets_are_exported(library, desk, row):
    packed = desk.post(url("changelist"), {"action": "export", "_selected_action": row.pk})
    assert zipfile.ZipFile(io.BytesIO(packed.getvalue())).namelist() == [
        "largest.yaml",
        "in-progress/snippets/largest.yaml",
    ]


def test_export_names_files_that_an_earlier_export_left(row, tmp_path):
    (tmp_path / "gone.YML").write_text(TEXT)
    warnings = io.StringIO()
    call_command("export_snippets", tmp_path, stdout=io.StringIO(), stderr=warnings)
    assert "gone.YML is not part of this export" in warnings.getvalue()


def test_the_admin_refuses_a_broken_or_swollen_zip(desk, monkeypatch):
    def upload(content):
        return plain(desk.post(url("import"), {"files": SimpleUploadedFile("a.zip", content)}).text)

    assert "a.zip: the zip cannot be read" in upload(b"Not a zip.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        zipped.writestr("a.yaml", TEXT)
    monkeypatch.setattr("authoring.zips.MAX_UNPACKED_BYTES", len(TEXT) - 1)
    assert "unpacked, it is larger than the limit" in upload(packed.getvalue())


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_damaged_zip_is_refused_however_it_was_compressed(desk, method):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as zipped:
        zipped.writestr("a.yaml", TEXT)
    damaged = packed.getvalue()[:50] + b"\xff" * 20 + packed.getvalue()[70:]
    page = desk.post(url("import"), {"files": SimpleUploadedFile("a.zip", damaged)})
    assert "a.zip: the zip cannot be read" in plain(page.text)
