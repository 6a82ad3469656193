import io
import zipfile

import pytest
from django.contrib.auth.models import Permission
from django.core.management import call_command

from appeals.models import Case, Regrade
from appeals.opening import RefusedError, appeal, audit, request_regrades
from appeals.regrading import RULED, run_regrade
from calibration.labelled import load_cases
from gamification.selectors import xp_paid
from grading.facts import Clarity
from grading.judge import JudgeError
from tests.support.judges import saying
from tests.support.people import api_as, at_once, attempt, make_user
from trainer.models import Attempt

pytestmark = pytest.mark.usefixtures("snippet")

ANSWER = f"{saying('scan')} It gives the biggest of Map<K, V>. Not the !smallest."


@pytest.fixture
def graded(learner, judge):
    return attempt(learner, ANSWER)


def totals(graded):
    return list(graded.grades.order_by("pk").values_list("total", "is_current"))


def test_one_open_appeal_per_attempt_and_without_an_llm_it_goes_to_staff(api, graded, stranger):
    url = f"/api/v1/attempts/{graded.pk}/appeal/"
    assert api_as(stranger).post(url, {"reason": "Mine."}).status_code == 404
    assert api.post(url, {"reason": " "}).status_code == 400
    assert "1 to 9" in api.post(url, {"reason": "I said it.", "item": 10}).text

    opened = api.post(url, {"reason": "I said it.", "item": 1})
    assert (opened.status_code, opened.data["appeal"]["status"]) == (201, "open")
    assert api.post(url, {"reason": "Again."}).status_code == 409
    assert not hasattr(Case.objects.get(), "opinion")


def test_appeals_sent_at_once_open_one_case(transactional_db, graded):
    def send():
        try:
            return bool(appeal(Attempt.objects.get(), "Wrong."))
        except RefusedError:
            return False

    assert sorted(at_once(send, send, send)) == [False, False, True]


def test_an_override_appends_a_grade_corrects_xp_and_tells_the_learner(site, graded, rule):
    site.post(f"/attempts/{graded.pk}/appeal/", {"reason": "I said it.", "item": 1})
    case = Case.objects.get()
    rule(case, item0=2, role2="genuine", note="You <did>.")

    case.refresh_from_db()
    assert totals(graded) == [(46, False), (57, True)]
    assert (case.ruling.author.username, case.ruling.tags) == ("admin", {"loops": 40})
    assert xp_paid([graded.pk]) == {graded.pk: 57}
    assert "decided your appeal" in site.get("/practice/").text
    page = site.get(f"/attempts/{graded.pk}/").text
    assert "went from 46 to 57" in page
    assert "You &lt;did&gt;." in page
    assert "decided your appeal" not in site.get("/practice/").text


def test_a_ruling_that_changes_nothing_lets_the_verdict_stand(graded, rule):
    case = appeal(graded, "Wrong.")
    rule(case, total=100, accuracy=100)
    case.refresh_from_db()
    assert (case.status, case.agreed, totals(graded)) == ("stands", case.verdicts, [(46, True)])
    assert "decided this case already" in rule(case, item0=2).text
    assert appeal(graded, "Still wrong.").status == "open"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"item0": 3}, "cannot convey anything"),
        ({"role1": "false"}, "needs a correction"),
        ({"seen": 0}, "graded again meanwhile"),
    ],
)
def test_an_impossible_ruling_is_named_and_changes_nothing(graded, rule, changes, words):
    assert words in rule(appeal(graded, "Wrong."), **changes).text
    assert (Case.objects.get().status, totals(graded)) == ("open", [(46, True)])


def test_staff_who_may_only_look_cannot_decide(client, graded):
    viewer = make_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_case"))
    client.force_login(viewer, "django.contrib.auth.backends.ModelBackend")
    url = f"/admin/appeals/case/{appeal(graded, 'Wrong.').pk}/change/"
    assert "Map&lt;K, V&gt;" in client.get(url).text
    assert client.post(url).status_code == 403
    assert client.post("/admin/appeals/case/audit/", {"count": 1}).status_code == 403
    assert client.get(f"/admin/trainer/attempt/{graded.pk}/change/").status_code == 403


def test_audits_give_an_agreement_figure_and_labelled_answers(admin_client, graded, rule, tmp_path):
    attempt(make_user("demo1", simulated=True), ANSWER)
    admin_client.post("/admin/appeals/case/audit/", {"count": 5})
    case = Case.objects.get()
    assert audit(5) == []
    rule(case, clarity="average")
    assert "(13 of 14)" in admin_client.get("/admin/appeals/case/agreement/").text

    call_command("export_cases", tmp_path)
    (labelled,) = load_cases([tmp_path])
    assert (labelled.answer.covered, labelled.answer.clarity) == (("scan",), Clarity.AVERAGE)
    assert labelled.answer.errors == ("Not the !smallest.",)
    chosen = {"action": "export", "_selected_action": case.pk}
    archive = zipfile.ZipFile(io.BytesIO(admin_client.post("/admin/appeals/case/", chosen).content))
    assert archive.read("largest-v1.yaml") == (tmp_path / "largest-v1.yaml").read_bytes()


def test_a_regrade_asks_the_judge_afresh_and_corrects_xp(admin_client, graded, judge):
    judge.clarity = Clarity.POOR
    for _ in range(2):
        chosen = {"action": "regrade", "_selected_action": graded.pk}
        admin_client.post("/admin/trainer/attempt/?q=learner", chosen)
    for _ in range(2):
        run_regrade(Regrade.objects.get().pk)
    assert totals(graded) == [(46, False), (36, True)]
    assert xp_paid([graded.pk]) == {graded.pk: 36}
    assert (
        "Regraded by admin" in admin_client.get(f"/admin/trainer/attempt/{graded.pk}/change/").text
    )


def test_a_regrade_leaves_the_grade_when_it_fails_or_staff_have_ruled(graded, staff, judge, rule):
    def regrade():
        request_regrades(Attempt.objects.all(), staff)
        run_regrade(Regrade.objects.latest("pk").pk)
        return Regrade.objects.latest("pk")

    def fail():
        raise JudgeError("No luck.")

    rule(appeal(graded, "Wrong."), item0=2)
    assert regrade().outcome == RULED
    judge.before_axes = fail
    assert regrade().error == "No luck."
    assert totals(graded) == [(46, False), (52, True)]


def test_a_retried_regrade_is_no_longer_listed_as_failed(admin_client, graded):
    made = [Regrade.objects.create(attempt=graded, status=s).pk for s in ("done", "failed")]
    admin_client.post("/admin/appeals/regrade/", {"action": "retry", "_selected_action": made})
    assert sorted(Regrade.objects.values_list("status", flat=True)) == ["done", "queued"]


def test_a_bulk_regrade_is_capped(graded, learner, staff, monkeypatch):
    monkeypatch.setattr("appeals.opening.MAX_REGRADES", 1)
    assert request_regrades(Attempt.objects.all(), staff) == 1
    attempt(learner, saying("seed"))
    with pytest.raises(RefusedError, match="at most 1"):
        request_regrades(Attempt.objects.all(), staff)
