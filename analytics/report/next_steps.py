"""What to work on, and exercises to do it with."""

from collections.abc import Iterator, Sequence
from itertools import islice

from analytics.report.blocks import (
    Breakdown,
    Recommendation,
    Recommendations,
    RecommendedTasks,
    Task,
)
from analytics.report.breakdown import FEWEST_ATTEMPTS
from analytics.report.material import Material, Offer, counted
from analytics.report.verdict import WEAK_AXIS, points
from grading.scoring import AXES
from ledger.areas import Area, AreaType
from ledger.patterns import Pattern
from trainer.difficulty import Difficulty
from trainer.languages import language_label

MOST_RECOMMENDATIONS = 3
MOST_TASKS = 4
MASTERED = 75  # the mean at which a difficulty has little left to teach

_AXIS_ACTIONS = {
    "accuracy": "Check each claim against a line of the code",
    "completeness": "Give the purpose first, then every step",
    "depth": "Go past what it does: cost, edge cases, alternatives",
    "clarity": "Write one full sentence for each idea",
}


def comfortable_difficulty(difficulties: Breakdown) -> Difficulty:
    """One above the hardest that is mastered."""
    mastered = {
        d.id for d in difficulties.items if d.attempts >= FEWEST_ATTEMPTS and d.mean >= MASTERED
    }
    if mastered & {Difficulty.MEDIUM, Difficulty.HARD}:
        return Difficulty.HARD
    return Difficulty.MEDIUM if mastered else Difficulty.EASY


def recommendations(material: Material, difficulty: Difficulty) -> Recommendations:
    advice = islice(_advice(material, difficulty), MOST_RECOMMENDATIONS)
    items = [
        Recommendation(id=name, priority=priority, title=title, text=text, impact=impact)
        for priority, (name, title, text, impact) in enumerate(advice, 1)
    ]
    return Recommendations(summary="Take them one at a time, from the top.", items=items)


def _advice(material: Material, difficulty: Difficulty) -> Iterator[tuple[str, str, str, str]]:
    errors = _one_per_area(material.errors)
    for error in errors:
        tally = error.history[-1]
        goal = (
            f"{error.title}: {tally.count:,} of {counted(tally.of, 'attempt')}. "
            "Aim to halve that by your next report."
        )
        yield error.id, _action(error.area), goal, points(material.cost(error))
    covered = {"depth" if e.area.type is AreaType.DEPTH else e.area.name for e in errors}
    for axis, score in sorted(material.axes.items(), key=lambda pair: pair[1]):
        if score < WEAK_AXIS and axis not in covered:
            goal = f"Your {axis} averages {score}. Aim for {WEAK_AXIS}."
            yield axis, _AXIS_ACTIONS[axis], goal, points((WEAK_AXIS - score) / len(AXES))
    why = "Going by your scores, they will stretch you without losing you."
    yield "difficulty", f"Spend your time on {difficulty} snippets", why, "steadier scores"


def _action(area: Area) -> str:
    if area.type is AreaType.AXIS:
        return _AXIS_ACTIONS[area.name]
    if area.type is AreaType.DEPTH:
        return f"Give every answer one sentence on {area.label.lower()}"
    return f"Practise “{area.label}” on purpose"


def _one_per_area(errors: Sequence[Pattern]) -> list[Pattern]:
    first: dict[Area, Pattern] = {}
    for error in errors:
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
    for error in _one_per_area(material.errors):
        area, text = error.area, f"To work on: {error.title}."
        if area.type is AreaType.TAG:
            yield Task(id=error.id, title=area.label, text=text, tag=area.name)
        elif area.type is AreaType.DEPTH:
            yield Task(id=error.id, title=f"{area.label} drill", text=text, kind=area.name)
        else:
            yield Task(id=error.id, title=f"{area.label} drill", text=text)
    for field, block, noun in (("tag", tags, "topic"), ("language", languages, "language")):
        solid = [item for item in block.items if item.attempts >= FEWEST_ATTEMPTS]
        if len(solid) > 1 and (lowest := solid[-1]).mean < solid[0].mean:
            text = f"Your lowest {noun}, at {lowest.mean}."
            yield Task(
                id=f"{field}:{lowest.id}", title=lowest.title, text=text, **{field: lowest.id}
            )
    unmet = {offer.language for offer in material.offers} - {r.language for r in material.history}
    for name in sorted(unmet)[:1]:
        text = "You have not read any lately."
        yield Task(id=f"language:{name}", title=language_label(name), text=text, language=name)
    yield Task(id="any", title="Open practice", text="Any topic, in any language.")
