import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from authoring import tasks
from authoring.models import Tally
from authoring.results import Line, Results, Share
from tests.authoring.support import SOUND, plain, url
from tests.support.content import publish
from tests.support.judges import saying
from tests.support.people import attempt
from trainer.models import Snippet
from trainer.modes import Mode


@pytest.fixture
def answered(row, judge, learner, stranger):
    attempt(learner, saying("purpose"))  # 51
    attempt(learner, saying("purpose"))  # a repeat, which is practice
    attempt(stranger, saying("purpose", "seed") + " It is !smallest.")  # 52
    attempt(stranger, saying("purpose", "seed", "scan"), mode=Mode.HARDCORE)  # 63


def test_the_page_shows_attempts_the_mean_and_what_is_missed(answered, desk, row):
    page = plain(desk.get(url("results", row.pk)).text)
    assert "Attempts3 Mean score55 Normal mean52Hardcore mean63" in page
    assert "starting candidate. key point 50% 1 of 2 0% 0 of 1" in page
    assert "smallest element. misconception 50% 1 of 2" in page


def test_a_reworded_point_starts_afresh(answered):
    purpose, seed, *rest = SOUND["key_points"]
    publish(**SOUND | {"key_points": [purpose, seed | {"text": "Reworded."}, *rest]})
    lines = Results(Snippet.objects.get()).missed()
    assert [line.overall for line in lines[:3]] == [Share(0, 3), Share(0, 0), Share(2, 3)]


def test_only_the_latest_attempts_are_read_but_all_are_counted(answered, desk, row, monkeypatch):
    monkeypatch.setattr("authoring.results.LATEST_ATTEMPTS", 1)
    tasks.sweep()
    assert "Attempts3 Mean score63" in plain(desk.get(url("results", row.pk)).text)


def test_the_sweep_keeps_the_list_up_to_date_and_the_list_reads_no_attempt(answered, desk, learner):
    tasks.sweep()
    attempt(learner, saying("replace"))
    tasks.sweep()
    assert Tally.objects.values_list("attempts", "mean", "worst_miss").get() == (4, 54, 75)
    with CaptureQueriesContext(connection) as queries:
        assert "45475% miss" in plain(desk.get(url("changelist")).text)
    assert not any("trainer_attempt" in query["sql"] for query in queries)


@pytest.mark.parametrize(
    ("missed", "of", "suspect"), [(85, 100, True), (84, 100, False), (10, 10, True), (9, 9, False)]
)
def test_a_key_point_that_nearly_everyone_misses_is_marked(missed, of, suspect):
    assert Line("key point", "", (Share(missed, of),)).suspect is suspect


def test_sorting_by_any_column_lists_each_row_once(answered, desk):
    publish(slug="untried")
    tasks.sweep()
    for of, columns, count in (("snippet", 8, 2), ("tag", 4, 1)):
        for column in range(1, columns + 1):
            page = desk.get(url("changelist", of=of), {"o": f"-{column}"})
            assert len(page.context["cl"].result_list) == count
    for worst_first in ("-6", "7", "-8"):
        page = desk.get(url("changelist"), {"o": worst_first})
        assert page.context["cl"].result_list[0].slug == "largest"
