"""Numbers as a report words them."""

from grading.rounding import round_half_up


def points(cost: float) -> str:
    whole = round_half_up(cost)
    return f"up to {counted(whole, 'point')}" if whole else "less than a point"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
