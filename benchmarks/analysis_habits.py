"""Planted habits through the analysis's own rules, with no language model. No row is saved."""

from collections import Counter
from collections.abc import Mapping

from accounts.models import User
from benchmarks.harness import report
from benchmarks.planted import KINDS, OCCASIONS_TO_FIND, WINDOWS, Learner
from ledger.habits import observe_facts
from ledger.patterns import Pattern, advance
from ledger.readings import Reading, attempts_by_area
from ledger.transitions import State
from ledger.windows import EARLIER_ATTEMPTS, reading_of
from practice.simulation.shelf import shelved_library
from trainer.models import SnippetVersion

# The thresholds in ledger/habits were chosen on seeds 0 to 99.
SEEDS = range(2000, 2100)
LEAST_FOUND, MOST_SPURIOUS = 0.9, 0.1

History = dict[int, State]  # by window


def measure() -> None:
    library, versions = shelved_library(), SnippetVersion.objects.in_bulk()
    right: Counter[str] = Counter()
    at_once = reported = spurious = 0
    for kind in KINDS:
        for seed in SEEDS:
            learner = kind(library, seed)
            errors = _errors_found(learner, versions)
            reported += len(errors)
            history = errors.pop(learner.entry, {})
            spurious += len(errors)
            if learner.entry:
                right[learner.name] += _is_right(learner, history, OCCASIONS_TO_FIND)
                at_once += _is_right(learner, history, occasions=1)

    planted = len(right) * len(SEEDS)
    met = right.total() >= LEAST_FOUND * planted
    what = "planted habits with the right history"
    report(what, _share(right.total(), planted), f"{LEAST_FOUND:.0%} or more", met)
    for name, count in right.items():
        print(f"       {name}: {_share(count, len(SEEDS))}")
    print(f"       right, and found in the very first window: {_share(at_once, planted)}")
    what, met = "reported errors that are spurious", spurious <= MOST_SPURIOUS * reported
    report(what, _share(spurious, reported), f"{MOST_SPURIOUS:.0%} or less", met)


def _errors_found(learner: Learner, versions: Mapping[int, SnippetVersion]) -> dict[str, History]:
    ledger: list[Pattern] = []
    earlier: list[Reading] = []
    visits = set()
    for number in range(1, WINDOWS + 1):
        window = []
        for pk, grade in enumerate(learner.play(User(pk=1)), len(earlier)):
            attempt = grade.attempt
            attempt.pk, visit = pk, (attempt.snippet_id, attempt.round)
            version = versions[attempt.exercise.version_id]
            window.append(reading_of(grade, version, {}, revision=visit in visits))
            visits.add(visit)
        seen = observe_facts(earlier[-EARLIER_ATTEMPTS:], window, ledger)
        ledger = advance(ledger, seen, number, attempts_by_area(window))
        earlier += window
    return {
        entry.id: {tally.window: State(tally.status, tally.archived) for tally in entry.history}
        for entry in ledger
        if entry.is_error
    }


def _is_right(learner: Learner, history: History, occasions: int) -> bool:
    """Found by the time it had so many occasions to show, and in the right state ever after."""
    expected = dict(enumerate(learner.expected(), 1))
    in_time = bool(history) and min(history) <= learner.window_of(occasions)
    return in_time and all(expected[window] == state for window, state in history.items())


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.1%})"
