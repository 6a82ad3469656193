"""Yes-or-no questions to put to every answer, with the words for each habit they can show."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from grading.facts import Clarity
from ledger.areas import Area, axis_area, depth_area
from ledger.readings import Point, Reading
from trainer.modes import DepthKind


class Finding(NamedTuple):
    slipped: bool
    quote: str
    note: str = ""


@dataclass(frozen=True)
class Probe:
    ask: Callable[[Reading], Finding | None]  # None where the snippet gave no occasion
    area: Area
    usual: float  # a share of slips that is no habit
    habit: float  # the share of slips above which it is one
    error: str
    advice: str
    positive: str = ""


def _quote(points: list[Point]) -> str:
    return next((point.quote for point in points if point.conveyed), "")


def _kind(kind: DepthKind, noun: str, reading: Reading) -> Finding | None:
    offered = [point for point in reading.depth if point.kind is kind]
    if not offered:
        return None
    if any(point.conveyed for point in offered):
        return Finding(False, _quote(offered))
    return Finding(True, reading.ending, f"You ended here, and missed {noun}{offered[0].place}.")


def _purpose(reading: Reading) -> Finding:
    purpose = reading.key_points[0]
    if purpose.conveyed:
        return Finding(False, purpose.quote)
    return Finding(True, reading.opening, "You began here, and never said what it is all for.")


def _steps(reading: Reading) -> Finding | None:
    steps = list(reading.key_points[1:])
    missed = [point for point in steps if not point.conveyed]
    if not steps:
        return None
    if 2 * len(missed) <= len(steps):
        return Finding(False, _quote(steps[::-1]))
    note = f"You left out {len(missed)} of {len(steps)} steps, such as one{missed[0].place}."
    return Finding(True, reading.ending, note)


def _truth(reading: Reading) -> Finding | None:
    if reading.errors:
        return Finding(True, reading.errors[0].quote, reading.errors[0].correction)
    # An answer that says nothing says nothing false, which is no virtue.
    said = _quote(list(reading.key_points))
    return Finding(False, said) if said else None


def _clarity(reading: Reading) -> Finding | None:
    if reading.clarity is Clarity.AVERAGE:
        return None
    unclear = reading.clarity in (Clarity.POOR, Clarity.UNREADABLE)
    longest = max(reading.sentences, key=len, default="")
    return Finding(unclear, longest, f"Its clarity was judged {reading.clarity}.")


def _own_words(reading: Reading) -> Finding:
    if reading.not_explaining:
        return Finding(
            True, reading.not_explaining[0], "This explains nothing, so it earns nothing."
        )
    return Finding(False, reading.opening)


def _depth_probe(kind: DepthKind, noun: str, error: str, positive: str, advice: str) -> Probe:
    # Most snippets have several edge cases, and any one of them will do.
    usual = 0.4 if kind is DepthKind.EDGE_CASE else 0.5
    return Probe(partial(_kind, kind, noun), depth_area(kind), usual, 0.7, error, advice, positive)


PROBES = (
    _depth_probe(
        DepthKind.EDGE_CASE,
        "an edge case",
        "Leaves out edge cases",
        "Looks for edge cases",
        "Before you submit, run the code in your head on an empty input, a single item and an "
        "extreme value. Write down the one that surprises you.",
    ),
    _depth_probe(
        DepthKind.COMPLEXITY,
        "a point about its cost",
        "Leaves out the complexity",
        "Works out the complexity",
        "Find the line that runs most often and ask how often that is. End with a sentence that "
        "gives the cost in O-notation.",
    ),
    _depth_probe(
        DepthKind.PATTERN,
        "the name of the technique",
        "Leaves the technique unnamed",
        "Names the technique",
        "Ask where you have seen this shape before, and say what a colleague would call it.",
    ),
    _depth_probe(
        DepthKind.ALTERNATIVE,
        "another way to write it",
        "Offers no alternative",
        "Suggests alternatives",
        "Picture yourself reviewing it. Which library call or other structure would do the job?",
    ),
    _depth_probe(
        DepthKind.MEMORY,
        "a point about memory",
        "Overlooks memory use",
        "Follows the memory",
        "Look for each copy and allocation, and say what grows with the input and who owns it.",
    ),
    _depth_probe(
        DepthKind.INVARIANT,
        "an invariant",
        "Leaves invariants unstated",
        "States the invariant",
        "Freeze the code between two steps and say what is certain to be true at that moment.",
    ),
    _depth_probe(
        DepthKind.PRECONDITION,
        "a precondition",
        "Takes preconditions for granted",
        "Spells out preconditions",
        "Ask what the code trusts its caller to have done, and what breaks if they have not.",
    ),
    _depth_probe(
        DepthKind.THREAD_SAFETY,
        "a point about thread safety",
        "Overlooks thread safety",
        "Checks thread safety",
        "Imagine a second caller at the worst moment. Name the shared state and what guards it.",
    ),
    Probe(
        _purpose,
        axis_area("completeness"),
        usual=0.35,
        habit=0.6,
        error="Seldom gets to the purpose",
        advice="Open with the sentence that you would put in the docstring: what goes in, and "
        "what comes out. Only then walk through the lines.",
        positive="Says what the code is for",
    ),
    Probe(
        _steps,
        axis_area("completeness"),
        usual=0.35,
        habit=0.6,
        error="Skips most of the steps",
        advice="Go down the code block by block and give each a sentence. A branch or a guard "
        "that you have not mentioned is usually a point.",
        positive="Walks through the steps",
    ),
    Probe(
        _truth,
        axis_area("accuracy"),
        usual=0.3,
        habit=0.5,
        error="States guesses as facts",
        advice="For each claim, put your finger on the line that makes it true. If there is "
        "none, trace a small input or leave the claim out.",
        positive="Seldom says anything false",
    ),
    Probe(
        _clarity,
        axis_area("clarity"),
        usual=0.25,
        habit=0.45,
        error="Writes answers that are hard to follow",
        advice="Give each idea its own full sentence, in the order in which the code runs.",
        positive="Writes clearly",
    ),
    Probe(
        _own_words,
        axis_area("clarity"),
        usual=0.1,
        habit=0.25,
        error="Pads answers with text that explains nothing",
        advice="Pasted code, bare keywords and notes to the grader earn nothing. Say in your "
        "own words what the line does.",
    ),
)
