"""Habits that show as a share of answers: what is nearly always missed, or nearly always there."""

from collections.abc import Iterator, Sequence

from ledger.habits.chance import Rate
from ledger.habits.probes import PROBES, Finding, Probe
from ledger.patterns import Citation, Observation, Pattern, PatternType, find
from ledger.readings import Reading

FEWEST_OCCASIONS = 3
NEW_HABIT_SURPRISE = 3.0
STRENGTH_SLIPS = 0.25  # the most that a strength may have
FEWEST_FOR_A_STRENGTH = 5
OVERCOME_AT = 0.75  # of the share of slips that makes a habit

Findings = list[tuple[Reading, Finding]]


def observe_rates(
    earlier: Sequence[Reading], window: Sequence[Reading], ledger: Sequence[Pattern]
) -> Iterator[Observation]:
    for probe in PROBES:
        findings = _findings(probe, window)
        if not findings:
            continue
        rate, longer = _rate(findings), _rate(_findings(probe, earlier) + findings)
        known = find(ledger, probe.error, PatternType.ERROR, probe.area)
        live = bool(known and known.is_live)
        if _is_habit(probe, rate, longer, live):
            cited = _citations(findings, slipped=True)
            yield Observation(
                probe.error, PatternType.ERROR, probe.area, probe.error, cited, probe.advice
            )
        elif probe.positive and _is_strength(probe, rate, overcoming=known is not None):
            cited = _citations(findings, slipped=False)
            yield Observation(
                probe.positive, PatternType.POSITIVE, probe.area, probe.positive, cited
            )


def _is_habit(probe: Probe, rate: Rate, longer: Rate, live: bool) -> bool:
    if rate.slips < probe.habit:
        return False
    if live:
        return True
    surprise = max(r.surprise(probe.usual) for r in (rate, longer) if r.slips >= probe.habit)
    return rate.occasions >= FEWEST_OCCASIONS and surprise >= NEW_HABIT_SURPRISE


def _is_strength(probe: Probe, rate: Rate, overcoming: bool) -> bool:
    """For someone who had the habit, being well clear of it is the news."""
    if overcoming:
        return rate.occasions >= FEWEST_OCCASIONS and rate.slips <= OVERCOME_AT * probe.habit
    return rate.occasions >= FEWEST_FOR_A_STRENGTH and rate.slips <= STRENGTH_SLIPS


def _findings(probe: Probe, readings: Sequence[Reading]) -> Findings:
    return [(reading, finding) for reading in readings if (finding := probe.ask(reading))]


def _rate(findings: Findings) -> Rate:
    return Rate.of((reading.weight, finding.slipped) for reading, finding in findings)


def _citations(findings: Findings, slipped: bool) -> tuple[Citation, ...]:
    return tuple(Citation(r.id, f.quote, f.note) for r, f in findings if f.slipped == slipped)
