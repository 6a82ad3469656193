"""The errors seen in the window, and what has changed since the window before."""

from collections import defaultdict
from collections.abc import Sequence

from analytics.report.blocks import (
    Change,
    ErrorPattern,
    ErrorPatterns,
    LedgerChange,
    ProgressComparison,
)
from analytics.report.material import Material, examples, has_just
from analytics.report.phrases import counted
from analytics.trends import Trend, mean, trend_between
from ledger.patterns import Pattern
from ledger.readings import Reading
from ledger.transitions import LIVE, Status

MOST_PATTERNS = 8
EXAMPLES_PER_PATTERN = 2
LINKS_PER_PATTERN = 25
MOST_CHANGES = 10


def error_patterns(material: Material) -> ErrorPatterns:
    window = counted(len(material.window), "attempt")
    if not material.errors:
        return ErrorPatterns(summary=f"No mistake in these {window} is a sure habit.")
    items = [
        ErrorPattern(
            id=error.id,
            title=error.title,
            text=error.advice,
            area=error.area.label,
            status=error.state.status,
            count=error.history[-1].count,
            of=error.history[-1].of,
            examples=examples(error, EXAMPLES_PER_PATTERN),
            attempts=[citation.attempt for citation in error.citations[-LINKS_PER_PATTERN:]],
        )
        for error in material.errors[:MOST_PATTERNS]
    ]
    summary = (
        f"{counted(len(material.errors), 'habit')} showed in these {window}. "
        "Each count is out of the attempts in its area."
    )
    return ErrorPatterns(summary=summary, items=items)


def progress_comparison(material: Material) -> ProgressComparison:
    news = [change for pattern in material.ledger if (change := _news(pattern))]
    ledger = sorted(news, key=lambda item: item.change != "resolved")[:MOST_CHANGES]
    if not material.previous:
        now = mean(reading.total for reading in material.present)
        summary = f"This is your first report. The next will be compared with its mean of {now}."
        return ProgressComparison(summary=summary, ledger=ledger, too_little_data=True)
    before, after = _measures(material.previous), _measures(material.present)

    def moved(direction: Trend) -> list[Change]:
        titles = [
            title for title in after if trend_between(before[title], after[title]) is direction
        ]
        return [Change(title=t, before=mean(before[t]), after=mean(after[t])) for t in titles]

    better, worse = moved(Trend.RISING)[:MOST_CHANGES], moved(Trend.FALLING)[:MOST_CHANGES]
    summary = f"Your mean was {mean(before['Total'])} and is now {mean(after['Total'])}."
    if not better + worse:
        summary += " No score moved by more than chance would move it."
    if material.previous[0].judge != material.window[-1].judge:
        summary += " The judge has changed, so compare with care."
    return ProgressComparison(summary=summary, better=better, worse=worse, ledger=ledger)


def _measures(readings: Sequence[Reading]) -> dict[str, list[int]]:
    scores = defaultdict(list)
    for reading in readings:
        scores["Total"].append(reading.total)
        for axis, score in reading.axes.items():
            scores[axis.capitalize()].append(score)
        for tag in reading.tags:
            if tag.name in reading.tag_scores:
                scores[tag.label].append(reading.tag_scores[tag.name])
    return scores


def _news(pattern: Pattern) -> LedgerChange | None:
    """What this window did to an error, if anything."""
    if not pattern.is_error:
        return None
    before = pattern.history[-2] if len(pattern.history) > 1 else None
    changes = {
        "new": before is None,
        "back": before and pattern.is_live and before.status not in LIVE,
        "resolved": has_just(pattern, Status.RESOLVED),
        "decaying": has_just(pattern, Status.DECAYING),
        "archived": before and pattern.state.archived and not before.archived,
    }
    change = next((name for name, happened in changes.items() if happened), None)
    return LedgerChange(id=pattern.id, title=pattern.title, change=change) if change else None
