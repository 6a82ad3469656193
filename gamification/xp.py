"""What an attempt pays."""

from collections.abc import Iterable, Iterator

from grading.rounding import round_half_up
from trainer.difficulty import Difficulty
from trainer.modes import Mode

MULTIPLIERS: dict[Mode, dict[Difficulty, float]] = {
    Mode.NORMAL: {Difficulty.EASY: 1, Difficulty.MEDIUM: 1.5, Difficulty.HARD: 2},
    Mode.HARDCORE: {Difficulty.EASY: 2, Difficulty.MEDIUM: 3, Difficulty.HARD: 4},
}


def worth(total: int, mode: Mode, difficulty: Difficulty) -> int:
    return round_half_up(total * MULTIPLIERS[mode][difficulty])


def payouts(worths: Iterable[int]) -> Iterator[int]:
    """Each attempt of a round pays its improvement, so that together they pay the best one."""
    best = 0
    for value in worths:
        yield max(0, value - best)
        best = max(best, value)
