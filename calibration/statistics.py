"""Agreement between two sets of yes-or-no verdicts, with bootstrap confidence intervals."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2000
SEED = 0
INTERVAL_PERCENTILES = (2.5, 97.5)
DIGITS = 3

Numbers = NDArray[np.float64]


class Table(NamedTuple):
    """How many verdicts were yes from both, from the label only, the judge only, and neither."""

    both: Numbers
    missed: Numbers
    extra: Numbers
    neither: Numbers


class Figure(TypedDict):
    value: float | None  # None where the data cannot define it
    low: float | None
    high: float | None
    n: int  # the verdicts that it rests on


# Each measure gives its value and the number of verdicts behind it.
Measure = Callable[[Table], tuple[Numbers, Numbers]]


def kappa(table: Table) -> tuple[Numbers, Numbers]:
    both, missed, extra, neither = table
    by_chance = (both + extra) * (extra + neither) + (both + missed) * (missed + neither)
    return 2 * (both * neither - missed * extra) / by_chance, both + missed + extra + neither


def precision(table: Table) -> tuple[Numbers, Numbers]:
    return _share(table.both, table.extra)


def recall(table: Table) -> tuple[Numbers, Numbers]:
    return _share(table.both, table.missed)


def false_alarms(table: Table) -> tuple[Numbers, Numbers]:
    return _share(table.extra, table.neither)


def resampling_weights(units: int) -> Numbers:
    """How often each unit is drawn in each resample. The same every time."""
    drawn = np.random.default_rng(SEED).multinomial(units, np.full(units, 1 / units), RESAMPLES)
    return drawn.astype(np.float64)


def estimate(measure: Measure, tables: Numbers, weights: Numbers) -> Figure:
    """`tables` has a row for each unit that is resampled, with the four counts of a `Table`."""
    with np.errstate(invalid="ignore", divide="ignore"):
        value, count = measure(Table(*tables.sum(axis=0)))
        resampled, _ = measure(Table(*(weights @ tables).T))
    if np.isnan(value):
        return Figure(value=None, low=None, high=None, n=int(count))
    interval = np.nanpercentile(resampled, INTERVAL_PERCENTILES)
    if measure is not kappa and value in (0, 1):
        interval = _unanimous_interval(bool(value), int(count))
    low, high = interval.round(DIGITS).tolist()
    return Figure(value=round(float(value), DIGITS), low=low, high=high, n=int(count))


def _unanimous_interval(always: bool, count: int) -> Numbers:
    """The exact binomial one, because resampling would make "0 of 3" look certain."""
    bound = (INTERVAL_PERCENTILES[0] / 100) ** (1 / count)
    return np.array([bound, 1] if always else [0, 1 - bound])


def _share(part: Numbers, rest: Numbers) -> tuple[Numbers, Numbers]:
    return part / (part + rest), part + rest
