"""Scores by language, by difficulty and by tag."""

from collections import defaultdict
from collections.abc import Iterable

from analytics.report.blocks import Breakdown, Slice
from analytics.report.material import Material, counted, mean
from analytics.trends import Trend, trend, trend_between
from trainer.difficulty import Difficulty
from trainer.languages import language_label

FEWEST_ATTEMPTS = 3
MOST_SLICES = 20

Scores = dict[tuple[str, str], list[int]]  # by id and title, oldest first


def by_language(material: Material) -> Breakdown:
    rows = ((r.language, language_label(r.language), r.total) for r in material.history)
    return _breakdown(_grouped(rows), "languages")


def by_difficulty(material: Material) -> Breakdown:
    rows = ((r.difficulty, r.difficulty.capitalize(), r.total) for r in material.history)
    block = _breakdown(_grouped(rows), "difficulties")
    block.items.sort(key=lambda item: list(Difficulty).index(Difficulty(item.id)))
    return block


def by_tag(material: Material) -> Breakdown:
    rows = (
        (tag.name, tag.label, reading.tag_scores[tag.name])
        for reading in material.history
        for tag in reading.tags
        if tag.name in reading.tag_scores
    )
    return _breakdown(_grouped(rows), "topics")


def _grouped(rows: Iterable[tuple[str, str, int]]) -> Scores:
    scores = defaultdict(list)
    for name, title, score in rows:
        scores[name, title].append(score)
    return scores


def _breakdown(scores: Scores, plural: str) -> Breakdown:
    commonest = sorted(scores.items(), key=lambda group: -len(group[1]))[:MOST_SLICES]
    items = [
        Slice(id=name, title=title, attempts=len(values), mean=mean(values), trend=trend(values))
        for (name, title), values in commonest
    ]
    items.sort(key=lambda item: -item.mean)
    solid = [item for item in items if item.attempts >= FEWEST_ATTEMPTS]
    if len(solid) < 2:
        need = f"two {plural} with {counted(FEWEST_ATTEMPTS, 'attempt')} each"
        summary = f"Too little to compare: that takes {need}."
        return Breakdown(summary=summary, items=items, too_little_data=True)
    best, worst = solid[0], solid[-1]
    gap = trend_between(scores[worst.id, worst.title], scores[best.id, best.title])
    if best.mean == worst.mean:
        return Breakdown(
            summary=f"You score {best.mean} in each of your main {plural}.", items=items
        )
    caveat = "" if gap is Trend.RISING else " So far, that gap could be chance."
    summary = f"Best: {best.title} ({best.mean}). Lowest: {worst.title} ({worst.mean}).{caveat}"
    return Breakdown(summary=summary, items=items)
