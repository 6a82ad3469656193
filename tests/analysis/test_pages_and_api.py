import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics.report.running import run_analysis
from ledger.models import Analysis
from tests.analysis.helpers import COMPLETE, analyse, history
from tests.support.content import SNIPPET
from tests.support.people import api_as
from trainer.models import Exercise, Snippet

pytestmark = pytest.mark.usefixtures("snippet")

TAB = "/dashboard/normal/analysis/"
ANALYSES, LEDGER = "/api/v1/analyses/", "/api/v1/ledger/"
READS = (TAB, f"{TAB}ledger/", f"{TAB}ledger/?type=positive", ANALYSES, LEDGER)


@pytest.fixture
def analysed(learner):
    history(learner, 20)
    return analyse(learner)


def test_the_tab_counts_down_to_each_analysis(site, learner):
    history(learner, 19)
    assert "1 more attempt<" in site.get(TAB).text
    assert "You have 19" in site.post(f"{TAB}start/", follow=True).text
    history(learner, 1)
    assert "Waiting for a worker" in site.post(f"{TAB}start/", follow=True).text
    run_analysis(Analysis.objects.get().pk)
    history(learner, 3)
    assert "Next analysis after 7 more attempts" in site.get(TAB).text


def test_the_report_has_six_sections_and_says_how_it_was_made(site, analysed):
    page = site.get(TAB).text
    for heading in ("Verdict", "Profile", "Breakdown", "Trajectory", "Diagnostics", "Next steps"):
        assert re.search(f"<h2[^>]*>{heading}", page)
    assert "Made without a language model" in page
    assert "20 / 20" in page
    assert page.index("<strong>Accuracy") < page.index("<strong>Depth")
    assert f"/attempts/{analysed.window.first().pk}/" in page


def test_earlier_reports_stay_and_are_private(site, learner, stranger, analysed):
    history(learner, 10, COMPLETE)
    analyse(learner)
    assert "20 / 20" not in site.get(TAB).text
    assert "20 / 20" in site.get(f"{TAB}1/").text
    assert site.get("/dashboard/hardcore/analysis/1/").status_code == 404
    site.force_login(stranger, "django.contrib.auth.backends.ModelBackend")
    assert site.get(f"{TAB}1/").status_code == 404
    assert "Leaves out" not in site.get(f"{TAB}ledger/?entry=leaves-out-edge-cases").text


def test_nothing_gives_a_snippet_away_and_text_stays_text(site, learner):
    history(learner, 20, "It has #purpose <script>x</script> and !smallest.")
    analyse(learner)
    secrets = [item["text"] for key in ("key_points", "depth") for item in SNIPPET[key]]
    secrets += [SNIPPET["title"], SNIPPET["slug"], SNIPPET["misconceptions"][0]["text"]]
    for path in READS:
        text = site.get(path).text
        assert [secret for secret in secrets if secret in text] == []
        assert ("&lt;script&gt;x" if path.startswith(TAB) else "<script>x") in text
        assert "/api/" in path or "<script>x" not in text


def test_every_task_starts_a_matching_exercise(site, analysed):
    tasks = analysed.blocks["recommendedTasks"]["items"]
    assert tasks[0]["kind"] == "edge_case"
    for task in tasks:
        opened = site.post(f"{TAB}task/", task)
        assert opened.url == f"/exercises/{Exercise.objects.latest('pk').pk}/"
    Snippet.objects.update(state="retired")
    assert "no snippet matches" in site.post(f"{TAB}task/", tasks[0], follow=True).text


@pytest.mark.parametrize("bad", [{"kind": "x"}, {"language": "klingon"}, {"tag": "a\0"}])
def test_a_malformed_task_is_refused(site, bad):
    assert site.post(f"{TAB}task/", bad).status_code == 400


def test_the_ledger_pages_and_finds_an_entry_on_any_page(site, analysed, monkeypatch):
    monkeypatch.setattr("web.analysis.ledger.ENTRIES_PER_PAGE", 2)

    def shown(query):
        return [entry.slug for entry, *_ in site.get(f"{TAB}ledger/?{query}").context["cards"]]

    second = shown("type=positive&page=2")
    assert len(second) == 2
    assert shown(f"entry={second[0]}") == [second[0], *shown("type=positive")]
    assert shown("type=%00&entry=%00&page=x") == ["leaves-out-edge-cases"]
    assert shown("archived") == []


def test_reads_take_as_many_queries_after_four_windows_as_after_one(site, learner, analysed):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert {site.get(path).status_code for path in READS} == {200}
        return len(captured)

    first = queries()
    for answer in (COMPLETE, "It has #seed and !smallest.", COMPLETE):
        history(learner, 20, answer)
        analyse(learner)
    assert queries() == first


def test_the_api_queues_refuses_and_lists(api, learner):
    refused = api.post(ANALYSES, {"mode": "normal"}, format="json")
    assert (refused.status_code, "You have 0" in refused.data["detail"]) == (409, True)
    assert api.post(ANALYSES, {"mode": "x"}, format="json").status_code == 400
    assert api.post(ANALYSES, [], format="json").status_code == 400
    history(learner, 20)
    assert api.post(f"{ANALYSES}?mode=hardcore").status_code == 409
    queued = api.post(ANALYSES, {"mode": "normal"}, format="json")
    assert (queued.status_code, queued.data["status"], queued.data["blocks"]) == (
        202,
        "queued",
        None,
    )
    assert api.post(ANALYSES).status_code == 409
    run_analysis(queued.data["id"])
    history(learner, 10)
    api.post(ANALYSES)
    listed = api.get(ANALYSES).json()
    assert [analysis["status"] for analysis in listed["results"]] == ["queued", "done"]
    assert set(listed["results"][1]["blocks"]) == {
        "overallLevel", "strengths", "weaknesses", "languageAnalysis", "difficultyAnalysis",
        "tagAnalysis", "timeDynamics", "errorPatterns", "progressComparison", "recommendations",
        "recommendedTasks",
    }  # fmt: skip


def test_the_api_retries_only_the_owners_failed_analysis(api, stranger, analysed):
    retry = f"{ANALYSES}{analysed.pk}/retry/"
    assert api.post(retry).status_code == 409
    Analysis.objects.update(status="failed", error="No.")
    assert api_as(stranger).post(retry).status_code == 404
    retried = api.post(retry)
    assert (retried.status_code, retried.data["status"], retried.data["error"]) == (
        202,
        "queued",
        None,
    )


def test_the_ledger_links_an_error_and_its_cure_both_ways(api, learner, stranger, analysed):
    history(learner, 10, COMPLETE)
    analyse(learner)
    entries = {entry["id"]: entry for entry in api.get(LEDGER).json()["results"]}
    error, cure = entries["leaves-out-edge-cases"], entries["looks-for-edge-cases"]
    assert (error["status"], error["resolved_by"]) == ("resolved", cure["id"])
    assert (cure["resolves"], cure["resolved_by"]) == ([error["id"]], None)
    assert error["area"] == {"type": "depth", "name": "edge_case"}
    assert [(window["count"], window["of"]) for window in error["windows"]] == [(20, 20), (0, 10)]
    assert len(error["examples"]) == 3
    assert api_as(stranger).get(LEDGER).json() == {"results": [], "next": None}
