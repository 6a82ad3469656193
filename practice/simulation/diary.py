"""When a simulated learner practises: most days, at about the same hour, up to today."""

from datetime import UTC, datetime, time, timedelta, tzinfo
from random import Random

PER_SITTING = 4
MOST_SITTINGS = 500
LARGEST_SITTING = 120  # beyond this a sitting would not fit in its day
SHORTEST_GAP = timedelta(minutes=6)
STREAK_BREAKS = 0.14


def sittings(rng: Random, attempts: int, now: datetime, zone: tzinfo) -> list[list[datetime]]:
    """The moment of each attempt, grouped by sitting, oldest first."""
    usual = min(max(PER_SITTING, attempts / MOST_SITTINGS), LARGEST_SITTING / 2)
    hour = rng.choice([9, 13, 19, 21])
    day, moment = now.astimezone(zone).date(), now
    found = []
    while attempts > 0:
        habit = datetime.combine(day, time(hour, rng.randrange(60)), zone)
        moment = min(moment, habit.astimezone(UTC))
        size = min(attempts, max(1, round(usual * rng.uniform(0.2, 1.8))))
        sitting = []
        for _ in range(size):
            sitting.append(moment)
            moment -= SHORTEST_GAP * rng.uniform(1, 1.4)
        found.append(sitting[::-1])
        attempts -= size
        day -= timedelta(days=rng.randint(2, 4) if rng.random() < STREAK_BREAKS else 1)
    return found[::-1]
