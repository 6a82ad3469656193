"""When a snippet is next due: FSRS, rated from the total."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from typing import Any, cast

from fsrs import Card, Rating, Scheduler

RATINGS = ((90, Rating.Easy), (70, Rating.Good), (50, Rating.Hard), (0, Rating.Again))
SHORTEST_WAIT = timedelta(hours=12)

# Without learning steps, FSRS schedules in whole days.
_scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True)
class Schedule:
    memory: dict[str, Any]
    due_at: datetime


def rating(total: int) -> Rating:
    return next(rated for floor, rated in RATINGS if total >= floor)


def schedule(memory: dict[str, Any] | None, total: int, now: datetime, zone: tzinfo) -> Schedule:
    """A review is due from the start of its day, so that a daily learner finds it waiting."""
    now = now.astimezone(UTC)
    card = Card.from_dict(cast(Any, memory)) if memory else Card(card_id=0, due=now)
    card, _ = _scheduler.review_card(card, rating(total), now)
    day = now.astimezone(zone).date() + timedelta(days=(card.due - now).days)
    due_at = max(datetime.combine(day, time(), zone).astimezone(UTC), now + SHORTEST_WAIT)
    return Schedule(dict(card.to_dict()), due_at)
