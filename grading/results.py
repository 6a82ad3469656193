"""The result that the command line and the API give."""

from typing import Any

from grading.facts import Facts, ItemFact
from grading.scoring import Scores, noise_ratio
from trainer.rubric import DepthItem, Item, Rubric


def result(
    rubric: Rubric,
    facts: Facts,
    scores: Scores,
    *,
    judge: str,
    model: str,
    seconds: float,
    revealed: bool = True,
) -> dict[str, Any]:
    """Until it is `revealed`, nothing in the result names an item that was not conveyed."""
    axes = facts.axes
    items = [
        _item(position, item, fact, revealed)
        for position, (item, fact) in enumerate(zip(rubric.items, axes.items, strict=True), 1)
    ]
    return {
        "status": "graded",
        "judge": judge,
        "model": model,
        "total": scores.total,
        "axes": scores.axes,
        "tags": scores.tags,
        "key_points": items[: len(rubric.key_points)],
        "depth": items[len(rubric.key_points) :],
        "errors": [{"quote": e.quote, "correction": e.correction} for e in axes.errors],
        "bug_found": axes.bug_found,
        "manipulation": bool(axes.aimed_at_grader),
        "noise_ratio": float(noise_ratio(facts)),
        "feedback": axes.feedback,
        "seconds": round(seconds, 3),
    }


def _item(position: int, item: Item, fact: ItemFact, revealed: bool) -> dict[str, Any]:
    outline = {
        "position": position,
        "covered": fact.conveyed,
        "lines": item.lines and list(item.lines),
        "kind": item.kind.value if isinstance(item, DepthItem) else "key_point",
    }
    if not (revealed or fact.conveyed):
        return outline
    details = {"text": item.text, "evidence": fact.quote, "probability": fact.probability}
    return {"id": item.id, **outline, **details}
