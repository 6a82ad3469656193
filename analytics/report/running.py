"""The job that makes an analysis. It is safe to run twice, or twice at once.

Nothing but progress is written until the last transaction, which saves the ledger and the report
together. A retry finds the same window, so it asks the same questions and reuses the replies.
"""

import logging
from collections.abc import Sequence

from django.db import OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from analytics.report.blocks import Report
from analytics.report.drafting import draft
from analytics.report.material import Material, Offer
from analytics.report.writing import write
from jobs.leases import Lease, LeaseLostError, claim
from ledger.habits import observe_facts
from ledger.models import Analysis
from ledger.observing import observe_answers
from ledger.patterns import Observation, Pattern, advance
from ledger.readings import Reading, attempts_by_area
from ledger.reconciling import reconcile
from ledger.selectors import analyses_of
from ledger.storing import load_patterns, save_patterns
from ledger.windows import fix_window, load_readings
from llm.callers import Caller
from llm.errors import LlmError
from llm.profiles import Profile, is_configured, resolve
from trainer.library import published
from trainer.modes import Mode

logger = logging.getLogger(__name__)

OUR_FAULT = "The analysis failed because of a fault on this site."


def waiting_analyses() -> QuerySet[Analysis]:
    # The first condition lets SQLite, too, use the partial index.
    return Analysis.objects.exclude(status="done").exclude(status=Analysis.Status.FAILED)


def run_analysis(analysis_id: int, *, use_llm: bool = True) -> None:
    with claim(waiting_analyses(), analysis_id) as lease:
        if lease is None:
            return
        try:
            analysis = Analysis.objects.select_related("learner").get(pk=analysis_id)
            model = resolve(Profile.DEEP).model if use_llm and is_configured() else ""
            _run(analysis, lease, model)
        except (LeaseLostError, OperationalError):
            raise  # it stays unfinished, for the lease's new holder or for the sweep
        except Exception as error:
            expected = isinstance(error, LlmError)
            logger.warning("Analysis %s failed: %s", analysis_id, error, exc_info=not expected)
            lease.update(status=Analysis.Status.FAILED, error=str(error) if expected else OUR_FAULT)


def _run(analysis: Analysis, lease: Lease, model: str) -> None:
    """`model` is blank without an LLM."""
    with transaction.atomic():
        lease.update(status=Analysis.Status.RUNNING, stage=Analysis.Stage.OBSERVE, observed=0)
        if not analysis.size:
            lease.update(size=fix_window(analysis))
    caller = Caller(analysis.learner_id, f"analysis:{analysis.pk}")
    earlier, window = load_readings(analysis)
    known = load_patterns(analysis)

    seen = _ask(window, known, caller, lease) if model else observe_facts(earlier, window, known)
    ledger = advance(known, seen, analysis.number, attempts_by_area(window))

    lease.update(stage=Analysis.Stage.REPORT)
    analyses = analyses_of(analysis.learner, Mode(analysis.mode))
    previous = analyses.filter(status=Analysis.Status.DONE).first()
    previous_size = previous.size if previous else 0
    report = draft(
        Material(earlier, window, previous_size, ledger, _offers(), analysis.learner.zone)
    )
    if model:
        report = write(report, Report.model_validate(previous.blocks) if previous else None, caller)

    with transaction.atomic():
        lease.update(
            status=Analysis.Status.DONE,
            stage="",
            observed=len(window),
            model=model,
            blocks=report.model_dump(mode="json"),
            finished_at=timezone.now(),
        )
        save_patterns(analysis, ledger, {reading.id: reading.snippet for reading in window})


def _ask(
    window: Sequence[Reading], known: Sequence[Pattern], caller: Caller, lease: Lease
) -> list[Observation]:
    seen = observe_answers(window, caller, lambda read: lease.update(observed=F("observed") + read))
    lease.update(stage=Analysis.Stage.RECONCILE)
    return reconcile(seen, known, caller)


def _offers() -> list[Offer]:
    rows = published().values_list("current__content", "current__language", "current__difficulty")
    return [
        Offer(
            frozenset(content.get("tags", ())),
            frozenset(item["kind"] for item in content.get("depth", ())),
            language,
            difficulty,
        )
        for content, language, difficulty in rows
    ]
