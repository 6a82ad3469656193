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
        if _is_habit(probe, rate, longer, live=bool(known and known.is_live)):
            yield _error(probe, findings)
        elif probe.positive and _is_strength(probe, findings, ledger):
            cited = _citations(findings, slipped=False)
            yield Observation(
                probe.positive, PatternType.POSITIVE, probe.area, probe.positive, cited
            )


def frequent_slips(window: Sequence[Reading]) -> Iterator[Observation]:
    """What went wrong more often than is usual, whether or not it is yet a habit."""
    for probe in PROBES:
        findings = _findings(probe, window)
        error = _error(probe, findings)
        halfway = (probe.usual + probe.habit) / 2
        if len(error.citations) >= FEWEST_OCCASIONS and _rate(findings).slips >= halfway:
            yield error


def _error(probe: Probe, findings: Findings) -> Observation:
    cited = _citations(findings, slipped=True)
    return Observation(probe.error, PatternType.ERROR, probe.area, probe.error, cited, probe.advice)


def _is_habit(probe: Probe, rate: Rate, longer: Rate, live: bool) -> bool:
    if rate.slips < probe.habit:
        return False
    if live:
        return True
    surprise = max(r.surprise(probe.usual) for r in (rate, longer) if r.slips >= probe.habit)
    return rate.occasions >= FEWEST_OCCASIONS and surprise >= NEW_HABIT_SURPRISE


def _is_strength(probe: Probe, findings: Findings, ledger: Sequence[Pattern]) -> bool:
    rate = _rate(findings)
    # For someone who had the habit, being well clear of it is the news.
    if find(ledger, probe.error, PatternType.ERROR, probe.area):
        return len(findings) >= FEWEST_OCCASIONS and rate.slips <= OVERCOME_AT * probe.habit
    known = find(ledger, probe.positive, PatternType.POSITIVE, probe.area)
    return rate.slips <= STRENGTH_SLIPS and bool(known or rate.occasions >= FEWEST_FOR_A_STRENGTH)


def _findings(probe: Probe, readings: Sequence[Reading]) -> Findings:
    return [(reading, finding) for reading in readings if (finding := probe.ask(reading))]


def _rate(findings: Findings) -> Rate:
    return Rate.of((reading.weight, finding.slipped) for reading, finding in findings)


def _citations(findings: Findings, slipped: bool) -> tuple[Citation, ...]:
    return tuple(Citation(r.id, f.quote, f.note) for r, f in findings if f.slipped == slipped)
