"""Scores by language, by difficulty and by tag."""

from collections import defaultdict
from collections.abc import Iterable

from analytics.report.blocks import Breakdown, Slice
from analytics.report.material import Material
from analytics.report.phrases import counted
from analytics.trends import Trend, mean, trend, trend_between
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


def well_tried(items: Iterable[Slice]) -> list[Slice]:
    return [item for item in items if item.attempts >= FEWEST_ATTEMPTS]


def _grouped(rows: Iterable[tuple[str, str, int]]) -> Scores:
    scores = defaultdict(list)
    for name, title, score in rows:
        scores[name, title].append(score)
    return scores


def _most_read(items: list[Slice]) -> str:
    if not items:
        return ""
    most = max(items, key=lambda item: item.attempts)
    return f"{most.title}: a mean of {most.mean} over {counted(most.attempts, 'attempt')}. "


def _breakdown(scores: Scores, plural: str) -> Breakdown:
    commonest = sorted(scores.items(), key=lambda group: -len(group[1]))[:MOST_SLICES]
    items = [
        Slice(id=name, title=title, attempts=len(values), mean=mean(values), trend=trend(values))
        for (name, title), values in commonest
    ]
    items.sort(key=lambda item: -item.mean)
    solid = well_tried(items)
    if len(solid) < 2:
        need = f"two {plural} with {counted(FEWEST_ATTEMPTS, 'attempt')} each"
        summary = f"{_most_read(items)}Too little to compare: that takes {need}."
        return Breakdown(summary=summary, items=items, too_little_data=True)
    best, worst = solid[0], solid[-1]
    gap = trend_between(scores[worst.id, worst.title], scores[best.id, best.title])
    if best.mean == worst.mean:
        return Breakdown(
            summary=f"You score {best.mean} in each of your main {plural}.", items=items
        )
    caveat = "" if gap is Trend.RISING else " So far, that gap could be chance."
    extremes = (items[0], items[-1]) == (best, worst)
    among = "" if extremes else f" with {FEWEST_ATTEMPTS} or more attempts"
    summary = (
        f"Best{among}: {best.title} ({best.mean}). Lowest: {worst.title} ({worst.mean}).{caveat}"
    )
    return Breakdown(summary=summary, items=items)
