from django.db.models import QuerySet

from ledger.models import Analysis


def waiting_analyses() -> QuerySet[Analysis]:
    return Analysis.objects.exclude(status="done").exclude(status=Analysis.Status.FAILED)


def run_analysis(analysis_id: int) -> None:
    """The stages follow in the next change; until then an analysis stays queued."""
