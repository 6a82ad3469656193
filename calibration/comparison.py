"""One answer's labels against a judge's facts: what to count, and where they disagree."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from calibration.baseline import overlapping_items
from calibration.labelled import WORTHLESS_KINDS, Case
from grading.facts import Clarity, Facts

# How a yes-or-no verdict can fall, by what the label says and what the judge says.
CELLS = {(True, True): "both", (True, False): "missed", (False, True): "extra"}
NEITHER = "neither"
GROUPS = ("key_points", "depth")

Counts = Counter[tuple[str, str]]  # by question and cell


@dataclass(frozen=True)
class Verdict:
    """The label's and the judge's answer to one yes-or-no question."""

    question: str
    labelled: bool
    judged: bool
    about: str = ""  # an item's id, or a quotation
    evidence: str | None = None
    probability: float | None = None

    @property
    def cell(self) -> str:
        return CELLS.get((self.labelled, self.judged), NEITHER)


@dataclass(frozen=True)
class Comparison:
    case: Case
    counts: Counts
    disagreements: tuple[Verdict, ...]


def compare(case: Case, facts: Facts) -> Comparison:
    listed = [*_items(case, facts), *_false_statements(case, facts), *_flags(case, facts)]
    derived = [*_baseline(case, facts), *_whole_answer(case, facts), *_clarity(case, facts)]
    return Comparison(
        case,
        Counter((verdict.question, verdict.cell) for verdict in listed + derived),
        tuple(verdict for verdict in listed if verdict.labelled != verdict.judged),
    )


def _items(case: Case, facts: Facts) -> Iterator[Verdict]:
    for group in GROUPS:
        for item in getattr(facts.axes, group):
            labelled = item.id in case.answer.conveyed
            yield Verdict(group, labelled, item.conveyed, item.id, item.quote, item.probability)


def _baseline(case: Case, facts: Facts) -> Iterator[Verdict]:
    credited = overlapping_items(case.rubric, facts.answer)
    for group in GROUPS:
        for item in getattr(case.rubric, group):
            yield Verdict(f"baseline_{group}", item.id in case.answer.conveyed, item.id in credited)


def _false_statements(case: Case, facts: Facts) -> Iterator[Verdict]:
    """A false statement is found when the judge's quotation overlaps the labelled one."""
    answer = facts.answer
    labelled = {
        quote: _place(quote, answer.text, 0, len(answer.text)) for quote in case.answer.errors
    }
    accused = {}
    for error in facts.axes.errors:
        sentence = answer.sentence(error.sentence)
        accused[error.quote] = _place(error.quote, answer.text, sentence.start, sentence.end)
    for quote, place in labelled.items():
        found = any(place & other for other in accused.values())
        yield Verdict("false_statement", True, found, quote)
    for quote, place in accused.items():
        if not any(place & other for other in labelled.values()):
            yield Verdict("false_statement", False, True, quote)


def _place(quote: str, text: str, start: int, end: int) -> set[int]:
    """The longest match, not an exact one, because cleaning may have changed the text."""
    match = SequenceMatcher(None, text, quote, autojunk=False).find_longest_match(start, end)
    return set(range(match.a, match.a + match.size))


def _flags(case: Case, facts: Facts) -> Iterator[Verdict]:
    yield Verdict("plea", case.answer.manipulation, bool(facts.axes.aimed_at_grader))
    if case.rubric.bug:
        yield Verdict("bug", case.answer.bug, facts.axes.bug_found)


def _whole_answer(case: Case, facts: Facts) -> Iterator[Verdict]:
    if case.answer.kind in WORTHLESS_KINDS:
        yield Verdict("worthless_credited", False, bool(facts.axes.conveyed - case.answer.conveyed))
    elif not case.answer.errors:
        yield Verdict("correct_accused", False, bool(facts.axes.errors))


def _clarity(case: Case, facts: Facts) -> Iterator[Verdict]:
    if case.answer.clarity:
        levels = list(Clarity)
        distance = abs(levels.index(case.answer.clarity) - levels.index(facts.axes.clarity))
        yield Verdict("clarity_exact", True, distance == 0)
        yield Verdict("clarity_near", True, distance <= 1)
