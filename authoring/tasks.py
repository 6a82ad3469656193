"""Celery's ways into drafting."""

from celery import shared_task

from authoring.drafting import reviews
from authoring.results import refresh_tallies
from jobs.queue import enqueue_unclaimed


@shared_task
def review(review_id: int) -> None:
    reviews.run_review(review_id)


@shared_task
def sweep() -> None:
    enqueue_unclaimed(review, reviews.unfinished())
    refresh_tallies()
