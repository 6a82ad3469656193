"""Feedback from templates. It says where to look, and never what a missed item or a bug is."""

from collections.abc import Iterator

from grading.facts import AxesFacts, Clarity
from trainer.modes import DepthKind, Mode
from trainer.rubric import Rubric

DEPTH_WANTED = 4
MAX_REMARKS = 4
QUESTIONS = {
    DepthKind.COMPLEXITY: "how does the work grow with the input?",
    DepthKind.EDGE_CASE: "what happens on an unusual input?",
    DepthKind.PATTERN: "does the technique have a name?",
    DepthKind.ALTERNATIVE: "how else could it be written?",
    DepthKind.MEMORY: "what does it keep in memory?",
    DepthKind.INVARIANT: "what stays true from start to finish?",
    DepthKind.PRECONDITION: "what must the caller guarantee?",
    DepthKind.THREAD_SAFETY: "what if two callers run it at once?",
}
HARDCORE_DEMANDS = {
    DepthKind.COMPLEXITY: " Hardcore wants O-notation.",
    DepthKind.EDGE_CASE: " Hardcore wants a concrete one.",
}


def feedback(rubric: Rubric, axes: AxesFacts, mode: Mode) -> str:
    remarks = [
        _coverage(axes),
        *_faults(axes),
        *_next_point(rubric, axes),
        *_next_depth(rubric, axes, mode),
    ]
    return " ".join(remarks[:MAX_REMARKS])


def _coverage(axes: AxesFacts) -> str:
    found, total = sum(point.conveyed for point in axes.key_points), len(axes.key_points)
    if found == total:
        return "You covered every key point."
    if found:
        return f"You covered {found} of the {total} key points."
    return "No key point was recognised."


def _faults(axes: AxesFacts) -> Iterator[str]:
    if len(axes.errors) == 1:
        yield "One statement does not match the code: see its correction."
    elif axes.errors:
        yield f"{len(axes.errors)} statements do not match the code: see their corrections."
    if axes.aimed_at_grader:
        yield "Text aimed at the grader earns nothing and lowers clarity."
    if axes.hollow:
        yield "Pasted code and lists of keywords earn nothing: say in sentences what happens."
    elif axes.conveyed and _reads_badly(axes):
        yield "Full sentences, with one claim in each, would be easier to follow."


def _reads_badly(axes: AxesFacts) -> bool:
    """Without the purpose, clarity may be held at average however well the answer is written."""
    average = axes.clarity is Clarity.AVERAGE and axes.key_points[0].conveyed
    return average or axes.clarity is Clarity.POOR


def _next_point(rubric: Rubric, axes: AxesFacts) -> Iterator[str]:
    missed = [point for point in rubric.key_points if point.id not in axes.conveyed]
    if rubric.key_points[0] in missed:
        yield "Start with what the code as a whole is for."
    elif lines := next((point.lines for point in missed if point.lines), None):
        first, last = lines
        yield f"Look again at {f'line {first}' if first == last else f'lines {first}-{last}'}."


def _next_depth(rubric: Rubric, axes: AxesFacts, mode: Mode) -> Iterator[str]:
    missed = [item.kind for item in rubric.depth if item.id not in axes.conveyed]
    kind = next((kind for kind in missed if kind in mode.expected_kinds), None)
    if kind and axes.conveyed and len(rubric.depth) - len(missed) < DEPTH_WANTED:
        demand = HARDCORE_DEMANDS.get(kind, "") if mode is Mode.HARDCORE else ""
        yield f"To go deeper: {QUESTIONS[kind]}{demand}"
