import pytest
from django.contrib.admin.models import LogEntry

from authoring import editing
from authoring.models import WorkingCopy
from authoring.readiness import assess
from grading.facts import Clarity
from grading.judge import JudgeError
from tests.authoring.support import SOUND, OpenEditor, inputs, logged_in, plain, sound, url
from tests.support.content import EVERYTHING, publish
from tests.support.judges import saying
from tests.support.people import at_once, attempt, make_user, start
from trainer.bundled import bundled_snippet, bundled_tag
from trainer.library import published
from trainer.models import Attempt, Snippet, Tag
from trainer.publishing import publish_snippet, publish_tag

GENERICS = "Returns Map<String, List<Integer>> while i<n && j>0"
NEW = {
    "title": "Answer",
    "slug": "Answer",
    "code": "\nx = 42",
    "key_points-0-text": "It sets x.",
}


def current(row):
    return type(row).objects.get(pk=row.pk).current


@pytest.mark.parametrize("slug", ["retry-backoff", "dormant-customers", "worker-pool"])
def test_opening_and_saving_changes_nothing(desk, slug):
    spec = bundled_snippet(slug)
    for tag in spec.tags:
        publish_tag(bundled_tag(tag), "bundled")
    publish_snippet(spec, "bundled")
    assert OpenEditor(desk, url("change", Snippet.objects.get().pk)).press("save")
    assert OpenEditor(desk, url("change", Tag.objects.first().pk, of="tag")).press("save")
    assert not WorkingCopy.objects.exists()


def test_nor_do_imported_line_breaks_make_a_change(desk, db):
    first, *others = SOUND["key_points"]
    points = [first | {"also": ["On two\nlines."]}, *others]
    publish(**SOUND | {"title": "A\nB", "hint": "One.\r\nTwo.\rThree.", "key_points": points})
    assert OpenEditor(desk, url("change", Snippet.objects.get().pk)).press("save")
    assert not WorkingCopy.objects.exists()


def test_automatic_ids_never_clash(editor, row):
    claims = ["It returns the index of x.", "It returns the index of y.", "Empty.", "?"]
    editor.fill({"key_points": [f"key_points-n{n}" for n in range(len(claims))]})
    editor.fill({f"key_points-n{n}-text": claim for n, claim in enumerate(claims)})
    assert not editor.fill({"key_points-n1-lines": "99"}).press("save")
    assert "Key point 2, lines: [99, 99]" in editor.says
    assert editor.fill({"key_points-n1-lines": ""}).press("save")
    assert [item.id for item in editing.Stored(row).spec.key_points] == [
        "it-returns-the-index-of",
        "it-returns-the-index-of-2",
        "empty-2",  # a depth item is called `empty`
        "item",
    ]


def test_items_are_added_removed_and_reordered(editor, row):
    editor.fill(
        {
            "key_points": ["key_points-new", "key_points-2", "key_points-0", "key_points-blank"],
            "key_points-new-text": GENERICS,
            "key_points-new-also": "One way.\r\n\r\nAnother way.",
            "key_points-new-lines": "2 - 3",
            "bug-kind": "subtle",
            "bug-text": "It fails on NaN.",
        }
    )
    assert editor.press("save")
    spec = editing.Stored(row).spec
    added, *kept = spec.key_points
    assert [item.id for item in kept] == ["scan", "purpose"]
    assert (added.text, added.also, added.lines) == (GENERICS, ("One way.", "Another way."), (2, 3))
    assert spec.bug.kind == "subtle"
    reopened = OpenEditor(editor.client, editor.address)
    assert reopened.values["key_points-0-text"] == [GENERICS]


def test_saved_work_reaches_learners_only_when_published(editor, desk, row, learner):
    old = attempt(learner, saying("purpose", "seed", "scan"))
    assert editor.fill({"key_points": ["key_points-0"]}).press("save")
    assert start(learner).version.number == 1

    assert OpenEditor(desk, editor.address).press("publish")
    assert (current(row).number, current(row).author.username) == (2, "staff")
    assert not WorkingCopy.objects.exists()
    old = Attempt.objects.get(pk=old.pk)
    assert (old.grade.completeness, len(old.exercise.version.spec.key_points)) == (75, 4)


def test_saved_work_can_be_discarded(editor, desk, row):
    editor.fill({"title": "Other"}).press("save")
    assert OpenEditor(desk, editor.address).press("discard")
    assert editing.Stored(row).spec == sound()


def test_a_new_snippet_is_a_draft_that_can_be_deleted(desk, db):
    assert OpenEditor(desk, url("add")).fill(NEW).press("save")
    draft = Snippet.objects.get(slug="answer", state="draft")
    assert draft.current.spec.code == "\nx = 42\n"
    assert OpenEditor(desk, url("change", draft.pk)).fill({"hint": "Look."}).press("save")
    assert (current(draft).spec.hint, published().count()) == ("Look.", 0)
    assert OpenEditor(desk, url("change", draft.pk)).press("remove")
    assert not Snippet.objects.exists()


def test_a_published_snippet_is_retired_and_brought_back_but_never_deleted(editor, desk, row):
    editor.press("remove")
    assert editor.response.status_code == 400
    desk.post(url("changelist"), {"action": "retire", "_selected_action": row.pk})
    assert Snippet.objects.get().state == "retired"
    assert OpenEditor(desk, editor.address).press("publish")
    assert published().get().current.number == 1


def test_a_slug_left_blank_comes_from_the_title(desk, db):
    assert (
        OpenEditor(desk, url("add")).fill(NEW | {"slug": "", "title": "The Answer!"}).press("save")
    )
    assert Snippet.objects.get().slug == "the-answer"


def test_a_new_snippet_cannot_take_a_slug(desk, row):
    editor = OpenEditor(desk, url("add")).fill(NEW | {"slug": "largest"})
    assert not editor.press("save")
    assert "Slug: is already taken" in editor.says
    assert current(row).number == 1


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"key_points-1-lines": "5-9"}, "Key point 2, lines: [5, 9] is not a range within lines"),
        ({"key_points-1-lines": "five"}, "Key point 2, lines: give a line"),
        ({"depth-0-id": "seed"}, "the id 'seed' is used 2 times"),
        ({"depth-2-text": ""}, "Depth item 3, claim: Field required"),
        ({"tags": ["loops", "magic"]}, "'magic' has no ladder"),
        ({"depth": ["depth-0", "depth-4"]}, "the best answer would score 50"),
        ({"reference-hardcore": ""}, "Hardcore reference: there is no reference"),
        ({"language": "klingon"}, "unknown language"),
        ({"hint": "a\0b"}, "Hint: Null characters"),
        ({"bug-text": "It fails."}, "Kind of bug: Field required"),
        ({"key_points": []}, "needs at least one entry"),
    ],
)
def test_errors_are_named_and_cannot_be_overruled(editor, row, judge, values, message):
    editor.fill(values)
    for action in ("publish", "overrule"):
        assert not editor.press(action)
        assert message in editor.says
    assert "Publish anyway" not in editor.says
    assert (current(row).number, judge.axes_calls) == (1, 0)


def test_without_scripts_a_rejected_form_comes_back_whole(editor):
    editor.fill(
        {"key_points-1-lines": ["five"], "depth": ["depth-3", "depth-0"], "hint": [GENERICS]}
    )
    page = editor.client.post(editor.address, editor.values | {"action": "save"})
    again = inputs(page.text)
    for name, value in again.items():
        assert name == "csrfmiddlewaretoken" or set(value) == set(editor.values[name]), name
    assert again["depth"] == ["depth-3", "depth-0"]
    assert "give a line" in page.text


def test_a_low_reference_blocks_until_a_person_overrules_that_very_rubric(editor, row):
    assert not editor.fill({"reference-normal": saying("purpose")}).press("publish")
    assert "Normal reference: scores 51 and needs 90: completeness 25" in editor.says
    assert not editor.fill({"title": "Changed meanwhile"}).press("overrule")
    assert editor.press("overrule")
    assert current(row).title == "Changed meanwhile"
    assert LogEntry.objects.get().change_message == "Published, overruling the judge."


@pytest.mark.parametrize(("clarity", "ready"), [(Clarity.AVERAGE, True), (Clarity.POOR, False)])
def test_a_reference_needs_90(loops, judge, clarity, ready):
    judge.clarity = clarity
    found = assess(sound())
    assert (found.references[0].scores.total, found.ready) == (90 if ready else 85, ready)


def test_a_judge_that_is_down_does_not_trap_staff(editor, judge):
    def down():
        raise JudgeError("The judge is down.")

    judge.before_axes = down
    assert not editor.press("grade", answer="It loops.")
    assert "The judge is down." in editor.says
    assert not editor.fill({"title": "New"}).press("publish")
    assert "The references were not scored. The judge is down." in editor.says
    assert editor.press("overrule")


def test_check_reports_and_stores_nothing(editor, row):
    assert not editor.fill({"hint": ""}).press("check")
    assert "Ready to publish. advice Hint: left empty" in editor.says
    assert editing.Stored(row).spec == sound()


def test_an_answer_is_tried_on_the_unsaved_form(editor):
    editor.fill({"key_points": ["key_points-0", "key_points-9"], "key_points-9-text": "Unsaved."})
    editor.press("grade", answer=f"{GENERICS} #unsaved. It is !smallest.")
    assert "Completeness501 of 2 key points" in editor.says
    assert f"{GENERICS} #unsaved. Earned Unsaved." in editor.says
    assert "False The comparison keeps the greater" in editor.says
    assert "Missed key point It returns the largest element." in editor.says
    assert "loops40normal 40" in editor.says
    assert not Attempt.objects.exists()


def test_the_preview_follows_the_form(editor):
    marks = {f"difficulty-{name}": "3" for name in SOUND["difficulty"]}
    editor.fill(marks | {"code": "return <b>"}).press("preview")
    assert "Hard, 15 of 15" in editor.says
    assert '<span class="k">return</span>' in editor.panel
    assert "<b>" not in editor.panel


@pytest.mark.parametrize("theirs", ["save", "publish"])
@pytest.mark.parametrize("ours", ["save", "publish"])
def test_two_staff_do_not_silently_overwrite_each_other(editor, row, theirs, ours):
    colleague = logged_in(make_user("colleague", is_staff=True, is_superuser=True))
    assert OpenEditor(colleague, editor.address).fill({"title": "Theirs"}).press(theirs)

    editor.fill({"title": "Ours"})
    assert not editor.press(ours)
    assert not editor.press(ours)
    assert "last edited by colleague" in editor.says
    assert "<del>Theirs</del><ins>Ours</ins>" in editor.panel
    now = editing.Stored(Snippet.objects.get())
    assert now.spec.title == "Theirs"

    assert f'name="revision" value="{now.revision}"' in editor.panel
    assert editor.press(ours, revision=now.revision)


def test_of_two_saves_at_once_one_wins(transactional_db, row, staff):
    revision = editing.Stored(row).revision

    def save(title):
        try:
            editing.save(row, revision, sound(title=title), staff)
        except editing.ConflictError:
            return None
        return title

    [winner] = filter(None, at_once(lambda: save("A"), lambda: save("B")))
    assert editing.Stored(row).spec.title == winner


def test_saved_work_survives_a_newer_version_and_says_so(editor, desk):
    editor.fill({"title": "Mine"}).press("save")
    publish(**SOUND | {"hint": "Imported since."})
    page = desk.get(editor.address).text
    assert "started from version 1, and version 2 has arrived since" in page
    assert inputs(page)["title"] == ["Mine"]


def test_history_shows_differences_and_reopens_an_old_version(editor, desk, row):
    editor.fill({"title": "Find the <largest>"}).press("publish")
    assert "Find the <del>maximum</del><ins>&lt;largest&gt;</ins>" in (
        desk.get(url("history", row.pk)).text
    )
    assert OpenEditor(desk, f"{editor.address}?version=1").press("publish")
    assert (current(row).number, current(row).spec) == (3, sound())


def test_a_tag_ladder_is_edited_tried_and_published(desk, row, judge):
    tag = Tag.objects.get()
    editor = OpenEditor(desk, url("change", tag.pk, of="tag"))
    assert not editor.fill({"normal-2-score": "10"}).press("publish")
    assert "scores must rise from 0 to 100" in editor.says
    editor.fill({"normal-2-score": "45", "normal-5-name": "Summit"})
    editor.press("grade", answer=saying(*EVERYTHING))
    assert "loops100Summit" in editor.says
    assert editor.press("save")
    assert current(tag).number == 1
    assert OpenEditor(desk, editor.address).press("publish")
    assert current(tag).spec.normal[2].score == 45
    assert "Version 2" in plain(desk.get(url("history", tag.pk, of="tag")).text)


def test_a_new_tag_is_added(desk):
    editor = OpenEditor(desk, url("add", of="tag"))
    editor.fill({name: f"Some {name}" for name, value in editor.values.items() if value == [""]})
    assert editor.fill({"slug": "Bit Tricks"}).press("publish")
    assert len(Tag.objects.get(slug="bit-tricks").current.spec.hardcore) == 5


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("q=maximum", ["largest"]),
        ("q=fmt.Println", ["other"]),
        ("language=go", ["other"]),
        ("current__difficulty__exact=easy", ["largest"]),
        ("feature=subtle", ["other"]),
        ("feature=in-progress", []),
        ("state__exact=draft", []),
        ("_facets=True", ["largest", "other"]),
    ],
)
def test_the_list_is_searched_and_filtered(desk, row, query, found):
    code, bug = "fmt.Println()\n" * 6, {"kind": "subtle", "text": "A bug."}
    publish("hard", slug="other", title="Other", language="go", code=code, bug=bug)
    listed = desk.get(f"{url('changelist')}?{query}").context["cl"].result_list
    assert [snippet.slug for snippet in listed] == found
