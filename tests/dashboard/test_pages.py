import json
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics import rollups
from practice.exercises import reveal
from practice.simulation.demo import simulate_history
from tests.support.content import EVERYTHING
from tests.support.judges import saying
from tests.support.people import attempt, submit
from trainer.models import Grade
from trainer.modes import Mode

pytestmark = pytest.mark.usefixtures("snippet", "judge")

HOME = "/dashboard/normal/"
METRICS = ["metrics/", "metrics/topics/", "metrics/trends/", "metrics/insights/"]
TABS = ["", *METRICS, "history/"]


def charts(response):
    found = re.findall(r'<script type="application/json">(.*?)</script>', response.text)
    return [json.loads(text) for text in found]


def active_days(site, learner):
    site.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    return {str(cell.day): cell.attempts for cell in site.get(HOME).context["heat"].active}


def answer_at(learner, time_machine, zone, moments):
    learner.time_zone = zone
    learner.save()
    for moment, item in zip(moments, EVERYTHING, strict=False):
        time_machine.move_to(
            datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)).timestamp()
        )
        attempt(learner, saying(item))


@pytest.mark.parametrize("tab", TABS)
def test_a_tab_is_useful_with_no_attempts_and_invents_no_trend_from_three(site, learner, tab):
    assert "Read a snippet in Normal" in site.get(HOME + tab).text
    for count in (1, 4, 9):
        attempt(learner, saying(*EVERYTHING[:count]))
    page = site.get(HOME + tab).text
    assert "Read a snippet in Normal" not in page
    assert not re.search('class="drift (rising|falling|steady)', page)
    assert "Find the maximum" not in page


@pytest.mark.parametrize("tab", TABS)
def test_the_mode_switch_stays_on_the_tab(site, tab):
    assert f'<a href="/dashboard/hardcore/{tab}">Hardcore</a>' in site.get(HOME + tab).text


def test_queries_do_not_grow_with_the_history(client, learner, stranger, buggy):
    paths = [*(HOME + tab for tab in TABS), "/api/v1/stats/", "/api/v1/attempts/"]

    def counts(person, attempts):
        simulate_history(person, attempts, seed=2)
        client.force_login(person, "django.contrib.auth.backends.ModelBackend")
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            yield path, len(queries)

    assert dict(counts(learner, 8)) == dict(counts(stranger, 200))


def test_days_are_the_learners_own(site, learner, time_machine):
    moments = ["2026-01-07 02:00", "2026-01-08 22:00", "2026-01-09 02:00"]
    answer_at(learner, time_machine, "Europe/Istanbul", moments)
    assert active_days(site, learner) == {"2026-01-07": 1, "2026-01-08": 1, "2026-01-09": 1}
    assert len(site.get(HOME + "history/?since=2026-01-09&until=2026-01-09").context["lines"]) == 1
    learner.time_zone = "UTC"
    learner.save()
    assert active_days(site, learner) == {"2026-01-06": 1, "2026-01-08": 2}


def test_a_clock_change_makes_no_new_day(site, learner, time_machine):
    moments = ["2026-10-24 23:30", "2026-10-25 00:10", "2026-10-25 23:50", "2026-10-26 00:10"]
    answer_at(learner, time_machine, "Europe/Kyiv", moments)
    assert active_days(site, learner) == {"2026-10-24": 1, "2026-10-25": 2, "2026-10-26": 1}


@pytest.mark.parametrize(
    ("metric", "by"),
    [("total", "attempt"), ("depth", "day"), ("reading", "week"), ("tag:loops", "month")],
)
def test_a_trend_chart_marks_a_change_of_judge(site, learner, time_machine, metric, by):
    answer_at(learner, time_machine, "UTC", ["2026-01-05 12:00", "2026-02-05 12:00"])
    Grade.objects.filter(pk=Grade.objects.latest("pk").pk).update(judge="llm", model='ґ/b "4.1"')
    rollups.rebuild(learner)
    site.force_login(learner, "django.contrib.auth.backends.ModelBackend")
    response = site.get(HOME + "metrics/trends/", {"metric": metric, "by": by})
    (chart,) = charts(response)
    assert (len(chart["values"]), chart["judges"]) == (2, {"1": "ґ/b 4.1"})
    assert "judge changed to ґ/b 4.1" in response.text


@pytest.mark.parametrize("query", ["metric=tag:none", "by=year", "metric=%00"])
def test_a_bad_trend_query_is_explained(site, query):
    response = site.get(f"{HOME}metrics/trends/?{query}")
    assert response.status_code == 400
    assert "not one of the available choices" in response.text


def test_stats_leave_out_practice_the_other_mode_and_strangers(api, learner, stranger):
    found = attempt(learner, saying("purpose", "seed"))
    attempt(learner, saying("scan"), mode=Mode.HARDCORE)
    attempt(stranger, saying(*EVERYTHING))
    reveal(found.exercise)
    attempt(learner, saying(*EVERYTHING))
    stats, total = api.get("/api/v1/stats/").json(), found.grade.total
    assert (stats["attempts"], stats["tier"], stats["streak"]) == (1, "Bronze", 1)
    assert stats["xp"] >= total
    assert stats["total"] == {"attempts": 1, "mean": total, "best": total, "trend": "unknown"}
    assert stats["axes"]["completeness"]["mean"] == 50
    assert api.get("/api/v1/stats/?mode=easy").status_code == 400


class TestPlantedBugs:
    @pytest.fixture
    def subtle(self, api, buggy):
        return lambda: api.get("/api/v1/stats/").json()["bugs"]["subtle"]

    def test_a_miss_is_hidden_until_the_snippet_is_due(self, learner, subtle, time_machine):
        found = attempt(learner, saying("purpose"), "buggy")
        submit(found.exercise, saying("purpose", "seed"))
        assert subtle() == {"found": 0, "missed": 0}
        time_machine.move_to(found.submitted_at + timedelta(days=90))
        assert subtle() == {"found": 0, "missed": 1}
        attempt(learner, saying("scan"), "buggy")
        assert subtle() == {"found": 0, "missed": 1}

    def test_a_reveal_settles_a_miss(self, learner, subtle):
        reveal(attempt(learner, saying("purpose"), "buggy").exercise)
        assert subtle() == {"found": 0, "missed": 1}

    def test_a_revision_that_finds_it_is_one_find(self, learner, subtle):
        exercise = attempt(learner, saying("purpose"), "buggy").exercise
        submit(exercise, saying("purpose", "bug"))
        submit(exercise, saying("seed", "bug"))
        assert subtle() == {"found": 1, "missed": 0}
        reveal(exercise)
        assert subtle() == {"found": 1, "missed": 0}
