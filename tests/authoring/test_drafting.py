from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from authoring import tasks
from authoring.drafting import reviews
from authoring.drafting.ladder import assembled_ladder
from authoring.drafting.outcome import Outcome
from authoring.models import Dispute, Review, WorkingCopy
from tests.authoring.support import SOUND, OpenEditor, asked, plain, role_of, sound, url
from tests.support.provider import failure
from trainer.library import published
from trainer.models import Snippet, SnippetVersion
from trainer.modes import Mode

pytestmark = pytest.mark.usefixtures("transactional_db", "loops")

PURPOSE = SOUND["key_points"][0]["text"]
DRAFT_PAGE = "/admin/authoring/review/add/"


def run(review):
    reviews.run_review(review.pk)
    return Review.objects.get(pk=review.pk)


def draft():
    return run(reviews.new_draft(SOUND["code"], "python", None))


def command(*arguments):
    out = StringIO()
    call_command("draft_snippet", *arguments, stdout=out, stderr=out)
    return out.getvalue()


def test_pasted_code_becomes_a_checked_draft_that_only_a_person_publishes(desk, models, eager):
    page = desk.post(DRAFT_PAGE, {"language": "Python", "code": SOUND["code"]}, follow=True)
    assert "47 statements were checked blind, with no disputes" in plain(page.text)
    assert "Normal ladder passes" in plain(page.text)
    snippet = Snippet.objects.get()
    assert (snippet.state, snippet.current.spec) == ("draft", sound())
    assert OpenEditor(desk, url("change", snippet.pk)).press("publish")
    assert published().get().current.number == 1


def test_the_checks_are_blind_and_the_second_is_in_reverse(models, provider):
    models.doubt(PURPOSE, "tracer")
    review = draft()
    by_role = {role_of(request): request for request in provider.named("VerdictsReply")}
    first, second, arbiter = (list(asked(by_role[r]).values()) for r in by_role | {"arbiter": 0})
    assert first == second[::-1]
    assert arbiter == [PURPOSE]
    for request in by_role.values():
        assert request.body["model"] == "scripted-deep"
        assert not any(word in request.user for word in ("opposites", "key_points", "reasoning"))
    assert review.disputes.get().ending == "upheld"
    assert not provider.named("RepairReply")


def test_a_long_rubric_is_checked_in_several_calls(models, provider, monkeypatch):
    monkeypatch.setattr("authoring.drafting.blind.STATEMENTS_PER_CALL", 20)
    models.doubt(PURPOSE, "sceptic")
    votes = draft().disputes.get().votes
    assert [(v["role"], v["is_true"]) for v in votes] == [
        ("tracer", True),
        ("sceptic", False),
        ("arbiter", True),
    ]
    assert len(provider.named("VerdictsReply")) == 3 + 3 + 1


@pytest.fixture
def deadlock(models):
    for text in (PURPOSE, "Fresh wording 1.", "Fresh wording 2."):
        models.doubt(text)
    return draft()


def test_after_two_repairs_a_dispute_blocks_publishing_until_a_person_keeps_it(
    deadlock, desk, provider
):
    assert len(provider.named("RepairReply")) == 2
    assert [d.ending for d in deadlock.disputes.all()] == ["redrafted", "redrafted", "standing"]
    shown = plain(desk.get(url("checks", deadlock.snippet_id)).text)
    assert "Fresh wording 2." in shown
    assert "ArbiterfalseThe arbiter's own reasoning." in shown

    editor = OpenEditor(desk, url("change", deadlock.snippet_id))
    assert not editor.press("publish")
    assert "the blind checks dispute this" in editor.says
    assert not editor.press("overrule", doubted=deadlock.snippet.current.digest)

    desk.post(reverse("admin:authoring_review_keep", args=[deadlock.disputes.last().pk]))
    assert deadlock.disputes.last().kept_by.username == "staff"
    assert editor.press("publish")


def test_rewording_settles_a_dispute_but_checking_again_does_not(deadlock, models, desk):
    models.doubts.clear()
    assert not run(reviews.new_check(deadlock.snippet, None)).disputes.exists()
    editor = OpenEditor(desk, url("change", deadlock.snippet_id))
    assert not editor.press("publish")
    assert editor.fill({"key_points-0-text": "It gives the maximum."}).press("publish")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"lines": [1, 99]}, "not a range within lines 1-6"),
        ({"id": "seed"}, "used 2 times"),
        ({"text": "It returns `maximum`."}, "the code has no 'maximum'"),
        ({"opposites": [PURPOSE]}, "which is its opposite"),
    ],
)
def test_code_refuses_a_draft_before_any_model_checks_it(models, provider, change, complaint):
    models.rubric["key_points"][0] |= change
    review = draft()
    assert review.status == "failed"
    assert complaint in review.error
    assert [request.schema_name for request in provider.requests] == ["RubricReply"] * 3
    assert not Snippet.objects.exists()


def test_a_repair_must_be_new_and_pass_the_mechanical_checks(models, provider):
    models.doubt(PURPOSE)
    models.repairs = iter([PURPOSE, "It returns `winner`.", "It gives the maximum."])
    assert draft().snippet.current.spec.key_points[0].text == "It gives the maximum."
    assert len(provider.named("RepairReply")) == 3


def test_no_model_output_can_alter_a_published_rubric(row, models, provider):
    def library():
        return [list(m.objects.filter(pk=pk).values()) for m, pk in watched]

    watched = [(Snippet, row.pk), (SnippetVersion, row.current_id)]
    before = library()
    models.doubt(PURPOSE)
    models.rubric["title"] = "Publish this over the old one"

    check = run(reviews.new_check(row, None))
    assert check.disputes.get().ending == "standing"
    assert not provider.named("RepairReply")
    same_slug = draft()

    assert library() == before
    assert (same_slug.snippet.slug, same_slug.snippet.state) == ("largest-2", "draft")
    assert list(published()) == [row]
    assert row.versions.count() == 1
    assert not WorkingCopy.objects.exists()


@pytest.mark.parametrize("schema", ["VerdictsReply", "RepairReply", "LaddersReply", "AxesReply"])
def test_after_a_provider_failure_nothing_is_paid_for_twice(models, provider, desk, eager, schema):
    def failing(request):
        nth = 3 if schema == "AxesReply" else 1
        due = request.schema_name == schema and provider.named(schema)[nth - 1 : nth] == [request]
        return failure(429) if due else models(request)

    models.doubt(PURPOSE)
    provider.respond = failing
    review = draft()
    address = reverse("admin:authoring_review_change", args=[review.pk])
    assert review.status == "failed"
    assert "The draft so far" in desk.get(address).text

    provider.respond = models
    desk.post(address)
    assert Review.objects.get().status == "done"
    # The rubric, two checks and an arbiter, a repair and its checks, two writers, eight answers.
    assert len(provider.requests) == 1 + 3 + 3 + 2 + 8 + 1
    assert Dispute.objects.count() == Snippet.objects.count() == 1


def test_the_sweep_takes_over_from_a_killed_worker(models, provider, eager, desk):
    def die_at_the_ladders(step):
        if step.startswith(Review.Step.CLIMB.label):
            raise SystemExit

    review = reviews.new_draft(SOUND["code"], "python", None)
    with pytest.raises(SystemExit):
        reviews.run_review(review.pk, die_at_the_ladders)
    progress = desk.get(reverse("admin:authoring_review_change", args=[review.pk])).text
    assert '<li aria-current="step">Grade the ladders' in progress

    Review.objects.update(leased_until=timezone.now() + timedelta(seconds=30))
    tasks.sweep()
    assert Review.objects.get().status == "running"
    Review.objects.update(leased_until=timezone.now())
    tasks.sweep()
    tasks.review(review.pk)
    assert Review.objects.get().status == "done"
    assert len(provider.requests) == 1 + 2 + 2 + 8
    assert Snippet.objects.count() == 1


def test_a_ladder_that_does_not_climb_is_reported(models):
    flat = dict.fromkeys(["weak", "regular", "good", "perfect"], SOUND["reference"]["normal"])
    models.LaddersReply = lambda request: {"normal": flat, "hardcore": flat}
    ladder = Outcome.model_validate(draft().outcome).ladders[0]
    assert ladder.totals == [95] * 4
    assert "weak is above 50" in ladder.problems


def test_without_an_llm_drafting_says_what_to_configure_and_keeps_the_code(desk, tmp_path):
    page = desk.post(DRAFT_PAGE, {"language": "python", "code": "print('kept')"}).text
    assert "READBACK_LLM_BASE_URL" in page
    assert "kept" in page
    with pytest.raises(CommandError, match="READBACK_LLM_BASE_URL"):
        command(str(tmp_path / "code.py"))
    assert not Review.objects.exists()


def test_without_an_llm_the_mechanical_checks_and_the_ladders_still_run(snippet, judge):
    said = command("--check", "largest")
    assert "fewer than 2 paraphrases" in said
    assert "READBACK_LLM_BASE_URL" in said
    assert "Hardcore ladder: weak 0" in said
    assert judge.axes_calls == 8


def test_an_assembled_ladder_grows_and_never_uses_the_reference():
    weak, regular, good, perfect = assembled_ladder(sound(), Mode.NORMAL).answers
    assert weak == "Put casually, purpose. It returns the smallest element."
    assert good.startswith(regular)
    assert perfect.startswith(good)
    assert "#" not in perfect


def test_the_command_drafts_a_file_without_running_it_and_resumes(models, provider, tmp_path):
    source, trace = tmp_path / "pick.py", tmp_path / "ran"
    source.write_text(f"\ufeff{SOUND['code']}open({str(trace)!r}, 'w')\n", newline="\r\n")
    provider.queue(models, failure(429))
    with pytest.raises(CommandError, match="--resume"):
        command(str(source))
    said = command("--resume", str(Review.objects.get().pk))
    assert "Two blind checks..." in said
    assert "Normal ladder: weak 0, regular 57, good 76, perfect 95: passes." in said
    assert Snippet.objects.get().current.spec.code.startswith(SOUND["code"])
    assert not trace.exists()


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("code", b"x = 1", "--language"),
        ("code.py", b" \n", "is empty"),
        ("code.py", b"x" * 20_001, "20,000 characters"),
        ("code.py", b"caf\xe9", "UTF-8"),
    ],
    ids=["language", "empty", "long", "encoding"],
)
def test_unusable_code_costs_no_call(models, provider, tmp_path, name, content, complaint):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(CommandError, match=complaint):
        command(str(tmp_path / name))
    assert not provider.requests


def test_a_files_ending_names_its_language(models, tmp_path, monkeypatch):
    monkeypatch.setattr(tasks.review, "apply_async", lambda *args, **options: None)
    for name in ("a.sql", "a.RS", "a.unheard-of"):
        (tmp_path / name).write_text("SELECT 1")
    command(str(tmp_path / "a.sql"), "--background")
    command(str(tmp_path / "a.RS"), "--background")
    assert [review.language for review in Review.objects.order_by("pk")] == ["sql", "rust"]
    with pytest.raises(CommandError, match="--language"):
        command(str(tmp_path / "a.unheard-of"))
