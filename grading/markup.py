"""An answer marked up with its facts: what became of each sentence, and why each score is so."""

from dataclasses import dataclass
from enum import StrEnum

from grading import scoring
from grading.facts import Facts, FalseStatement, Sentence
from grading.judge import EMBEDDED
from trainer.modes import DepthKind, Mode
from trainer.rubric import DepthItem, Item, Lines, Rubric


class Verdict(StrEnum):
    EARNED = "earned"
    FALSE = "false"
    NOISE = "noise"
    AIMED = "aimed"
    HOLLOW = "hollow"
    COPIED = "copied"
    UNCHECKED = "unchecked"
    NO_POINT = "no-point"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Verdict.EARNED: "Earned",
    Verdict.FALSE: "False",
    Verdict.NOISE: "Noise",
    Verdict.AIMED: "Aimed at the grader",
    Verdict.HOLLOW: "Code or keywords only",
    Verdict.COPIED: "Copied from a correction",
    Verdict.UNCHECKED: "Not checked",
    Verdict.NO_POINT: "No point earned",
}


@dataclass(frozen=True)
class Point:
    """A rubric item, or the planted bug, as a page shows it."""

    position: int | None
    kind: str
    text: str
    lines: Lines | None
    conveyed: bool
    sentence: int | None

    @property
    def where(self) -> str:
        if not self.lines:
            return ""
        first, last = self.lines
        return f"line {first}" if first == last else f"lines {first}–{last}"

    @property
    def clue(self) -> str:
        """All that is said of a missed item before the reveal."""
        if self.kind == "key point":
            return f"something on {self.where}" if self.lines else "a key point"
        if self.kind in {"complexity", "memory", "thread safety"}:
            return f"something about {self.kind}"
        return f"{'an' if self.kind[0] in 'aeiou' else 'a'} {self.kind}"


@dataclass(frozen=True)
class MarkedSentence:
    number: int
    text: str
    verdict: Verdict
    points: tuple[Point, ...]
    errors: tuple[FalseStatement, ...]

    @property
    def ranges(self) -> list[Lines]:
        return [point.lines for point in self.points if point.lines]


def points(rubric: Rubric, facts: Facts | None = None) -> list[Point]:
    """The rubric's items, in order. Without facts, none is conveyed."""
    earned = {f.id: f.sentence for f in facts.axes.items if f.conveyed} if facts else {}
    return [
        Point(position, _kind(item), item.text, item.lines, item.id in earned, earned.get(item.id))
        for position, item in enumerate(rubric.items, 1)
    ]


def missed_points(rubric: Rubric, facts: Facts, mode: Mode) -> list[Point]:
    """Those not conveyed, less the kinds of depth that the mode does not expect."""
    unexpected = {d.kind.label for d in rubric.depth if d.kind not in mode.expected_kinds}
    return [p for p in points(rubric, facts) if not p.conveyed and p.kind not in unexpected]


def marked_sentences(rubric: Rubric, facts: Facts, judge: str) -> list[MarkedSentence]:
    earned = [point for point in points(rubric, facts) if point.conveyed]
    if rubric.bug and (spotted := facts.axes.bug) and spotted.conveyed:
        bug = rubric.bug
        earned.append(Point(None, "planted bug", bug.text, bug.lines, True, spotted.sentence))
    return [_marked(sentence, earned, facts, judge) for sentence in facts.answer.sentences]


def reasons(rubric: Rubric, facts: Facts, mode: Mode) -> dict[str, str]:
    """For each axis, the facts that its score was computed from."""
    if not facts.answer.text:
        return dict.fromkeys(scoring.AXES, "Nothing to grade")
    axes = facts.axes
    conveyed = sum(point.conveyed for point in axes.key_points)
    return {
        "accuracy": _accuracy_reason(len(axes.errors)),
        "completeness": f"{conveyed} of {_counted(len(axes.key_points), 'key point')}",
        "depth": _depth_reason(rubric, facts, mode),
        "clarity": _clarity_reason(facts),
    }


def _kind(item: Item) -> str:
    return item.kind.label if isinstance(item, DepthItem) else "key point"


def _marked(sentence: Sentence, earned: list[Point], facts: Facts, judge: str) -> MarkedSentence:
    number, axes = sentence.number, facts.axes
    own = tuple(point for point in earned if point.sentence == number)
    errors = tuple(error for error in axes.errors if error.sentence == number)
    findings = {
        Verdict.FALSE: errors,
        Verdict.NOISE: number in axes.spam,
        Verdict.AIMED: number in axes.aimed_at_grader,
        Verdict.COPIED: number in facts.answer.copied,
        Verdict.HOLLOW: number in axes.hollow,
        Verdict.EARNED: own,
    }
    # The embedded judge compares with the rubric and cannot vouch for anything beyond it.
    otherwise = Verdict.UNCHECKED if judge == EMBEDDED else Verdict.NO_POINT
    verdict = next((verdict for verdict, found in findings.items() if found), otherwise)
    return MarkedSentence(number, sentence.text, verdict, own, errors)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _accuracy_reason(errors: int) -> str:
    if not errors:
        return "No false statement found"
    return f"{_counted(errors, 'false statement')} × −{scoring.FALSE_STATEMENT_PENALTY}"


def _depth_reason(rubric: Rubric, facts: Facts, mode: Mode) -> str:
    count = sum(item.conveyed for item in facts.axes.depth)
    reason = f"{_counted(count, 'insight')} × {scoring.POINTS_PER_DEPTH_ITEM}"
    cap = scoring.depth_cap(rubric, facts.axes.conveyed, mode)
    if cap == 100 or count * scoring.POINTS_PER_DEPTH_ITEM <= cap:
        return reason
    lacking = (
        f"the {DepthKind.COMPLEXITY}"
        if cap == scoring.DEPTH_CAP_WITHOUT_COMPLEXITY
        else "memory, an invariant, a precondition or thread safety"
    )
    return f"{reason}; held at {cap} without {lacking}"


def _clarity_reason(facts: Facts) -> str:
    parts = [f"Reads as {facts.axes.clarity}"]
    if facts.axes.aimed_at_grader:
        parts.append(f"−{scoring.MANIPULATION_PENALTY} for addressing the grader")
    noise = scoring.noise_ratio(facts)
    if penalty := scoring.noise_penalty(noise):
        parts.append(f"−{penalty} for {float(noise):.0%} noise")
    return ", ".join(parts)
