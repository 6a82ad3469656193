"""When an analysis starts: by itself, on request, or again after a failure."""

from dataclasses import dataclass

from django.db import transaction

from accounts.models import User
from analytics import tasks
from analytics.report.running import run_analysis
from jobs.queue import enqueue
from ledger.models import Analysis
from ledger.selectors import analyses_of, unanalysed
from ledger.windows import fix_window
from trainer.models import Attempt
from trainer.modes import Mode

FIRST_ANALYSIS_AT = 20
NEW_ATTEMPTS_NEEDED = 10
MOST_ANALYSED_AT_ONCE = 500  # a longer simulated history would keep its maker waiting


class NotNowError(Exception):
    """No analysis can start. The message says why."""


@dataclass(frozen=True)
class Readiness:
    waiting: int  # graded attempts that no analysis has taken in
    needed: int

    @property
    def missing(self) -> int:
        return max(0, self.needed - self.waiting)


def readiness(learner: User, mode: Mode) -> Readiness:
    needed = NEW_ATTEMPTS_NEEDED if analyses_of(learner, mode).exists() else FIRST_ANALYSIS_AT
    return Readiness(unanalysed(learner, mode).count(), needed)


def start_if_due(learner: User, mode: Mode) -> None:
    """Start the mode's first analysis. Call it in a transaction, with the learner locked."""
    if analyses_of(learner, mode).exists():
        return
    if Attempt.objects.of(learner, mode).counted()[FIRST_ANALYSIS_AT - 1 :].exists():
        _start(learner, mode, number=1)


@transaction.atomic
def request_analysis(learner: User, mode: Mode) -> Analysis:
    """Queue the next analysis or, if the last one failed, that one again."""
    learner.lock()
    latest = analyses_of(learner, mode).first()
    if latest and latest.status != Analysis.Status.DONE:
        return retry_analysis(latest)
    ready = readiness(learner, mode)
    if ready.missing:
        raise NotNowError(
            f"An analysis needs {ready.needed} graded attempts that are not yet analysed. "
            f"You have {ready.waiting}."
        )
    return _start(learner, mode, number=latest.number + 1 if latest else 1)


def retry_analysis(analysis: Analysis) -> Analysis:
    failed = Analysis.objects.filter(pk=analysis.pk, status=Analysis.Status.FAILED)
    requeued = failed.update(status=Analysis.Status.QUEUED, stage="", error="")
    analysis.refresh_from_db()
    if not requeued:
        done = analysis.status == Analysis.Status.DONE
        raise NotNowError("This analysis is done." if done else "An analysis is already under way.")
    enqueue(tasks.analyse, analysis.pk)
    return analysis


def analyse_simulated(learner: User) -> None:
    """Make each mode's first report here and now, with no LLM, for a learner who has none.

    The latest attempts are left over, so that the next report can be asked for.
    """
    for mode in Mode:
        waiting = unanalysed(learner, mode).count()
        if FIRST_ANALYSIS_AT + NEW_ATTEMPTS_NEEDED <= waiting <= MOST_ANALYSED_AT_ONCE:
            with transaction.atomic():  # so that the sweep never finds it unfinished
                analysis = Analysis.objects.create(learner=learner, mode=mode, number=1)
                analysis.size = fix_window(analysis, waiting - NEW_ATTEMPTS_NEEDED)
                analysis.save(update_fields=["size"])
                run_analysis(analysis.pk, use_llm=False)


def _start(learner: User, mode: Mode, number: int) -> Analysis:
    analysis = Analysis.objects.create(learner=learner, mode=mode, number=number)
    enqueue(tasks.analyse, analysis.pk)
    return analysis
