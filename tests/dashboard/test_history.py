import csv
import io
import json
from html import unescape

import pytest

from analytics import export
from practice.exercises import reveal
from tests.support.content import EVERYTHING
from tests.support.judges import saying
from tests.support.people import attempt, start
from trainer.models import Attempt

pytestmark = pytest.mark.usefixtures("snippet", "judge")

HISTORY = "/dashboard/normal/history/"
GENERICS = "Returns Map<String, List<Integer>> while i<n && j>0"


def unjudged(learner, count=1, **fields):
    exercise = start(learner)
    own = {"learner": learner, "mode": exercise.mode, "snippet_id": exercise.version.snippet_id}
    fields = {"answer": "Waiting.", "submitted_at": exercise.opened_at, **own, **fields}
    return [exercise.attempts.create(submission_key=str(n), **fields) for n in range(count)]


def download(site, suffix, **query):
    response = site.get(f"{HISTORY}export.{suffix}", query)
    assert response.streaming
    return b"".join(response.streaming_content)


def spreadsheet(site, **query):
    text = download(site, "csv", **query).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.fixture
def kinds(learner, stranger, buggy):
    attempt(stranger, saying("purpose"))
    made = {
        "weak": attempt(learner, "Повертає 100% #purpose."),
        "strong": attempt(learner, saying(*EVERYTHING), "buggy"),
        "pending": unjudged(learner)[0],
        "failed": unjudged(learner, status="failed")[0],
    }
    reveal(made["strong"].exercise)
    made["practice"] = attempt(learner, saying("purpose", "seed"), "buggy")
    return {found.pk: name for name, found in made.items()}


def test_the_page_the_api_and_the_export_filter_alike(site, api, kinds):
    everything = "practice failed pending strong weak"
    for query, expected in [
        ({}, everything),
        ({"status": "graded"}, "practice strong weak"),
        ({"status": "failed"}, "failed"),
        ({"status": "practice"}, "practice"),
        ({"language": "go"}, "practice strong"),
        ({"difficulty": "easy", "status": "graded"}, "weak"),
        ({"tag": "sql", "min_total": 95}, "strong"),
        ({"max_total": 51}, "weak"),
        ({"max_total": 0}, ""),
        ({"q": "повертає"}, "weak"),
        ({"q": "%"}, "weak"),
        ({"q": "DEF PICK"}, everything),
        ({"q": "broken"}, "strong"),
        ({"q": "maximum"}, ""),
        ({"until": "2001-01-01"}, ""),
    ]:
        page = [line.id for line, _ in site.get(HISTORY, query).context["lines"]]
        listed = [row["id"] for row in api.get("/api/v1/attempts/", query).json()["results"]]
        exported = [row["id"] for row in json.loads(download(site, "json", **query))]
        assert page == listed == exported
        assert " ".join(kinds[pk] for pk in page) == expected, query


def test_attempts_are_marked_and_only_revealed_snippets_are_named(site, kinds):
    page = site.get(HISTORY).text
    for words in (">Being graded<", 'low">Not graded<', 'badge">Practice<', "def pick(values):"):
        assert words in page
    for text in (page, download(site, "csv").decode(), download(site, "json").decode()):
        assert text.count("Broken") == 1
        assert "Find the maximum" not in text
        assert "largest" not in text


def test_the_api_says_what_each_attempt_paid(api, learner):
    first, second = attempt(learner, saying("purpose")), attempt(learner, saying(*EVERYTHING))
    paid = [row["xp"] for row in api.get("/api/v1/attempts/").json()["results"]]
    assert paid == [second.grade.total - first.grade.total, first.grade.total]
    assert api.get(f"/api/v1/attempts/{first.pk}/").json()["xp"] == first.grade.total


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("since=2026-02-30", "Enter a real date"),
        ("since=0001-01-01", "1970-01-01"),
        ("until=9999-12-31", "9998-12-31"),
        ("since=2026-02-02&until=2026-02-01", "before the first"),
        ("min_total=101", "100"),
        ("min_total=nan", "whole number"),
        ("min_total=1&max_total=0", "below the lowest"),
        ("language=cobol", "cobol is not one of"),
        ("tag=%00", "is not one of"),
        ("q=%00", "Null characters"),
        ("q=" + "a" * 201, "at most 200"),
    ],
)
def test_a_bad_filter_is_explained(site, api, query, message):
    for response in (
        site.get(f"{HISTORY}?{query}"),
        site.get(f"{HISTORY}export.csv?{query}"),
        api.get(f"/api/v1/attempts/?{query}"),
    ):
        assert response.status_code == 400
        assert message in response.text


def test_pages(site, learner):
    unjudged(learner, 26)
    first, second = (site.get(HISTORY, {"status": "pending", "page": n}) for n in (1, 2))
    assert [len(page.context["lines"]) for page in (first, second)] == [25, 1]
    assert 'href="?status=pending&amp;page=2"' in first.text
    assert 'rel="next"' not in second.text
    assert "There is no page 3" in site.get(HISTORY, {"page": 3}).text
    assert {site.get(HISTORY, {"page": n}).status_code for n in (0, "x", 10**30)} == {400}


def test_generics_stay_text(site, learner):
    attempt(learner, GENERICS)
    page = site.get(HISTORY).text
    assert GENERICS not in page
    assert GENERICS in unescape(page)
    assert spreadsheet(site)[0]["answer"] == GENERICS
    assert json.loads(download(site, "json"))[0]["answer"] == GENERICS


def test_the_csv_opens_right_in_a_spreadsheet(site, learner):
    cyrillic = 'Повертає "суму", ґ\nі все'
    formulas = ["-1 if absent", "=1+1", "+x", "@cache", " =1+1", "\tx", "＝1"]
    for answer in (*formulas, cyrillic):
        unjudged(learner, answer=answer)
    assert download(site, "csv").startswith(b"\xef\xbb\xbf")
    answers = [row["answer"] for row in reversed(spreadsheet(site))]
    assert answers == [*(f"'{formula}" for formula in formulas), cyrillic]
    assert json.loads(download(site, "json"))[-1]["answer"] == "-1 if absent"


def test_batches_neither_skip_nor_repeat_attempts_of_one_moment(site, learner, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 2)
    unjudged(learner, 5)
    unjudged(learner, 2)
    rows = json.loads(download(site, "json"))
    assert [row["id"] for row in rows] == [found.pk for found in Attempt.objects.order_by("-pk")]
    assert tuple(rows[0]) == export.COLUMNS


def test_an_empty_export_is_still_valid(site):
    assert (json.loads(download(site, "json")), spreadsheet(site)) == ([], [])
