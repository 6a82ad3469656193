import pytest
from django.db import IntegrityError

from analytics import tasks
from analytics.analyses import NotNowError, analyse_simulated, readiness, request_analysis
from ledger.models import Analysis, Entry
from ledger.selectors import live_errors
from practice.choosing import Wanted
from practice.exercises import start_exercise
from tests.analysis.helpers import COMPLETE, NO_EDGE_CASE, analyse, history, ledger_rows
from tests.support.content import SNIPPET, publish
from tests.support.people import at_once, attempt
from trainer.models import Attempt, Snippet
from trainer.modes import Mode

pytestmark = pytest.mark.usefixtures("snippet")


def test_the_twentieth_counted_attempt_starts_the_first(transactional_db, eager, judge, learner):
    history(learner, 18)
    history(learner, 5, practice="repeat")
    history(learner, 5, mode=Mode.HARDCORE)
    attempt(learner, "It has #purpose.")
    assert not Analysis.objects.exists()
    attempt(learner, "It has #seed.")
    history(learner, 15)
    attempt(learner, "It has #scan.")
    assert list(Analysis.objects.values_list("mode", "status", "size")) == [("normal", "done", 20)]


def test_a_later_one_needs_ten_new_attempts(learner):
    history(learner, 19)
    with pytest.raises(NotNowError, match=r"needs 20 .* You have 19"):
        analyse(learner)
    history(learner, 1)
    analyse(learner)
    history(learner, 9)
    with pytest.raises(NotNowError, match=r"needs 10 .* You have 9"):
        analyse(learner)
    history(learner, 1)
    assert (analyse(learner).size, Analysis.objects.count()) == (10, 2)


def test_an_attempt_graded_late_joins_the_next_window(learner):
    late = history(learner, 21)[0]
    Attempt.objects.filter(pk=late.pk).update(status="pending")
    analyse(learner)
    Attempt.objects.filter(pk=late.pk).update(status="graded")
    history(learner, 9)
    assert analyse(learner).window.filter(attempt=late).exists()


def test_two_requests_at_once_make_one_analysis(transactional_db, learner):
    def ask():
        try:
            return request_analysis(learner, Mode.NORMAL).status
        except NotNowError as error:
            return str(error)

    history(learner, 20)
    assert sorted(at_once(ask, ask)) == ["An analysis is already under way.", "queued"]
    with pytest.raises(IntegrityError):
        Analysis.objects.create(learner=learner, mode="normal", number=2)


def test_a_task_delivered_twice_counts_once(transactional_db, learner):
    history(learner, 20)
    analysis = request_analysis(learner, Mode.NORMAL)
    at_once(lambda: tasks.analyse(analysis.pk), lambda: tasks.analyse(analysis.pk))
    once = ledger_rows()
    tasks.analyse(analysis.pk)
    assert ledger_rows() == once
    assert [len(entry.history) for entry in Entry.objects.filter(type="error")] == [1]


def test_analyses_have_their_own_queue():
    assert tasks.analyse.app.amqp.router.route({}, tasks.analyse.name)["queue"].name == "analysis"


def test_a_live_error_steers_next_to_another_snippet_until_it_is_resolved(learner, stranger):
    history(learner, 20, NO_EDGE_CASE)
    analyse(learner)
    (error,) = live_errors(learner, Mode.NORMAL)
    assert (error.area_type, error.area_name) == ("depth", "edge_case")
    assert error.snippet_ids == {Snippet.objects.get().pk}
    assert live_errors(stranger, Mode.NORMAL) == live_errors(learner, Mode.HARDCORE) == []

    publish(slug="with-an-edge")
    publish(slug="without", depth=SNIPPET["depth"][:1])
    assert start_exercise(learner, Mode.NORMAL, Wanted()).version.spec.slug == "with-an-edge"

    history(learner, 10, COMPLETE)
    analyse(learner)
    assert live_errors(learner, Mode.NORMAL) == []


def test_the_ledger_goes_with_the_account(learner):
    for answer in (NO_EDGE_CASE, COMPLETE):
        history(learner, 20, answer)
        analyse(learner)
    learner.delete()
    assert (ledger_rows(), Analysis.objects.count()) == (([], []), 0)


@pytest.mark.parametrize(
    ("attempts", "sizes"), [(29, []), (30, [20]), (31, [21]), (35, [25]), (36, [])]
)
def test_a_simulated_history_is_analysed_without_the_llm(
    learner, provider, monkeypatch, attempts, sizes
):
    monkeypatch.setattr("analytics.analyses.MOST_ANALYSED_AT_ONCE", 35)
    history(learner, attempts)
    analyse_simulated(learner)
    made = Analysis.objects.values_list("status", "model", "size")
    assert list(made) == [("done", "", size) for size in sizes]
    assert readiness(learner, Mode.NORMAL).waiting == attempts - sum(sizes)
