"""What to work on, and exercises to do it with."""

from collections.abc import Iterator
from itertools import islice

from analytics.report.blocks import (
    Breakdown,
    Recommendation,
    Recommendations,
    RecommendedTasks,
    Task,
)
from analytics.report.breakdown import well_tried
from analytics.report.material import WEAK_AXIS, Material, Offer
from analytics.report.phrases import counted, points
from grading.scoring import AXES
from ledger.areas import Area, AreaType
from ledger.patterns import Pattern, Tally
from trainer.difficulty import Difficulty
from trainer.languages import language_label
from trainer.modes import DepthKind

MOST_RECOMMENDATIONS = 3
MOST_TASKS = 4
DRILLS_BEFORE_A_TOPIC = 2
COPING = 60  # the mean at which a difficulty is within reach
MASTERED = 75  # the mean at which a difficulty has little left to teach

_AXIS_ACTIONS = {
    "accuracy": "Check each claim against a line of the code",
    "completeness": "Give the purpose first, then every step",
    "depth": "Go past what it does: cost, edge cases, alternatives",
    "clarity": "Write one full sentence for each idea",
}
_DEPTH_ACTIONS = {
    DepthKind.COMPLEXITY: "End every answer with what the code costs",
    DepthKind.EDGE_CASE: "Try an awkward input, and say what happens",
    DepthKind.PATTERN: "Call the technique by its name",
    DepthKind.ALTERNATIVE: "Say how else it could be written",
    DepthKind.MEMORY: "Say what is copied and what grows",
    DepthKind.INVARIANT: "Say what stays true from step to step",
    DepthKind.PRECONDITION: "Say what the caller must get right",
    DepthKind.THREAD_SAFETY: "Say what a second caller would do to it",
}


def comfortable_difficulty(difficulties: Breakdown) -> Difficulty:
    """The hardest that is within reach, or the one above it if that is mastered."""
    ladder, reached = list(Difficulty), 0
    for item in well_tried(difficulties.items):
        if item.mean >= COPING:
            reached = max(reached, ladder.index(Difficulty(item.id)) + (item.mean >= MASTERED))
    return ladder[min(reached, len(ladder) - 1)]


def recommendations(material: Material, difficulty: Difficulty) -> Recommendations:
    advice = islice(_advice(material, difficulty), MOST_RECOMMENDATIONS)
    items = [
        Recommendation(id=name, priority=priority, title=title, text=text, impact=impact)
        for priority, (name, title, text, impact) in enumerate(advice, 1)
    ]
    return Recommendations(summary="Take them one at a time, from the top.", items=items)


def _advice(material: Material, difficulty: Difficulty) -> Iterator[tuple[str, str, str, str]]:
    errors = _to_work_on(material)
    for error in errors:
        tally = error.history[-1]
        goal = (
            f"You slipped on this in {tally.count:,} of {counted(tally.of, 'attempt')}. "
            f"Aim for {_half_as_often(tally)} next time."
        )
        # A sure habit's advice stands with its evidence, under the diagnostics.
        text = goal if error in material.errors else f"{error.advice} {goal}"
        yield error.id, _action(error.area), text, points(material.cost(error))
    covered = {"depth" if e.area.type is AreaType.DEPTH else e.area.name for e in errors}
    for axis, score in sorted(material.axes.items(), key=lambda pair: pair[1]):
        if score < WEAK_AXIS and axis not in covered:
            goal = f"Your {axis} averages {score}. Aim for {WEAK_AXIS}."
            yield axis, _AXIS_ACTIONS[axis], goal, points((WEAK_AXIS - score) / len(AXES))
    why = "Going by your scores, they will stretch you without losing you."
    yield "difficulty", f"Spend your time on {difficulty} snippets", why, "steadier scores"


def _half_as_often(tally: Tally) -> str:
    in_ten = 10 * tally.count // (2 * tally.of)
    return f"{in_ten} in 10 or fewer" if in_ten else "none"


def _action(area: Area) -> str:
    if area.type is AreaType.AXIS:
        return _AXIS_ACTIONS[area.name]
    if area.type is AreaType.DEPTH:
        return _DEPTH_ACTIONS[DepthKind(area.name)]
    return f"Trace the code by hand wherever “{area.label}” comes in"


def _to_work_on(material: Material) -> list[Pattern]:
    """The costliest in each area, with sure habits before suspected ones."""
    first: dict[Area, Pattern] = {}
    for error in material.errors + material.suspects:
        first.setdefault(error.area, error)
    return list(first.values())


def recommended_tasks(
    material: Material, difficulty: Difficulty, languages: Breakdown, tags: Breakdown
) -> RecommendedTasks:
    """Each task matches a published snippet: at the learner's difficulty if one does."""
    tasks: dict[tuple[str, ...], Task] = {}
    for idea in _ideas(material, languages, tags):
        options = (idea.model_copy(update={"difficulty": difficulty.value}), idea)
        if task := next((t for t in options if any(matches(t, o) for o in material.offers)), None):
            tasks.setdefault((task.tag, task.kind, task.language), task)
    if not tasks:
        return RecommendedTasks(summary="No snippet is published.", too_little_data=True)
    summary = "Each button opens an exercise of that kind."
    return RecommendedTasks(summary=summary, items=list(tasks.values())[:MOST_TASKS])


def matches(task: Task, offer: Offer) -> bool:
    return (
        task.tag in {"", *offer.tags}
        and task.kind in {"", *offer.kinds}
        and task.language in {"", offer.language}
        and task.difficulty in {"", offer.difficulty}
    )


def _ideas(material: Material, languages: Breakdown, tags: Breakdown) -> Iterator[Task]:
    drills = [_drill(error) for error in _to_work_on(material)]
    yield from drills[:DRILLS_BEFORE_A_TOPIC]
    yield from _lowest(tags, "tag", "topic")
    yield from drills[DRILLS_BEFORE_A_TOPIC:]
    yield from _lowest(languages, "language", "language")
    unmet = {offer.language for offer in material.offers} - {r.language for r in material.history}
    for name in sorted(unmet)[:1]:
        text = "A language that you have not read lately."
        yield Task(id=f"language:{name}", title=language_label(name), text=text, language=name)
    yield Task(id="any", title="Open practice", text="Any topic, in any language.")


def _drill(error: Pattern) -> Task:
    area = error.area
    return Task(
        id=error.id,
        title=f"{area.label} drill",
        text=f"To work on: {error.title}.",
        tag=area.name if area.type is AreaType.TAG else "",
        kind=area.name if area.type is AreaType.DEPTH else "",
    )


def _lowest(block: Breakdown, field: str, noun: str) -> Iterator[Task]:
    tried = well_tried(block.items)
    if tried and (lowest := tried[-1]).mean < tried[0].mean:
        text = f"Your lowest {noun}, at {lowest.mean}."
        yield Task(id=f"{field}:{lowest.id}", title=lowest.title, text=text, **{field: lowest.id})
