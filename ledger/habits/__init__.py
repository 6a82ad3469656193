"""Observing without a language model: patterns from the facts that the judges stored.

Everyone slips, and so do judges. Each rule therefore asks for strong evidence before it names a
new habit, and for less to say that a known one is still there.
"""

from collections.abc import Sequence

from ledger.areas import axis_area
from ledger.habits.beliefs import observe_beliefs
from ledger.habits.rates import observe_rates
from ledger.habits.topics import observe_topics
from ledger.patterns import Observation, Pattern, PatternType
from ledger.readings import Reading


def observe_facts(
    earlier: Sequence[Reading], window: Sequence[Reading], ledger: Sequence[Pattern]
) -> list[Observation]:
    beliefs = list(observe_beliefs(earlier, window, ledger))
    others = [*observe_rates(earlier, window, ledger), *observe_topics(earlier, window, ledger)]
    # Someone who holds a false belief is praised neither for its topic nor for accuracy.
    doubtful = {seen.area for seen in beliefs if seen.type is PatternType.ERROR}
    if doubtful:
        doubtful.add(axis_area("accuracy"))
    return [s for s in others if s.type is PatternType.ERROR or s.area not in doubtful] + beliefs
