"""Celery's ways into drafting."""

from celery import shared_task

from authoring.drafting import reviews
from authoring.results import refresh_tallies
from jobs.leases import unclaimed
from jobs.queue import enqueue


@shared_task
def review(review_id: int) -> None:
    reviews.run_review(review_id)


@shared_task
def sweep() -> None:
    """Queue the reviews that a dead worker or a lost message left, and update the tallies."""
    for review_id in unclaimed(reviews.unfinished()).order_by("pk").values_list("pk", flat=True):
        enqueue(review, review_id)
    refresh_tallies()
