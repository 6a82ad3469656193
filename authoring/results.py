"""How learners fare on a snippet. Each figure rests on its latest attempts, to bound the cost."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from django.db.models import Max

from authoring.models import Tally
from grading.facts import AxesFacts
from grading.rounding import round_half_up
from trainer.models import Attempt, Grade, Snippet, SnippetVersion
from trainer.modes import Mode
from trainer.rubric import DepthItem, Item, Misconception, Rubric

LATEST_ATTEMPTS = 300
# A key point that nearly everyone misses is more likely unfair than hard.
SUSPECT_MISS_PERCENT = 85
SUSPECT_AFTER_ATTEMPTS = 10


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    @property
    def percent(self) -> int | None:
        return round_half_up(Fraction(100 * self.count, self.of)) if self.of else None


@dataclass(frozen=True)
class Line:
    kind: str
    text: str
    by_mode: tuple[Share, ...]

    @property
    def overall(self) -> Share:
        return Share(sum(s.count for s in self.by_mode), sum(s.of for s in self.by_mode))

    @property
    def suspect(self) -> bool:
        share = self.overall
        often = (share.percent or 0) >= SUSPECT_MISS_PERCENT
        return self.kind == "key point" and often and share.of >= SUSPECT_AFTER_ATTEMPTS


@dataclass(frozen=True)
class _Seen:
    mode: str
    total: int
    rubric: Rubric  # as that learner was shown it
    conveyed: frozenset[str]
    misconceptions: frozenset[str | None]
    spotted_bug: bool

    @classmethod
    def of(cls, mode: str, total: int, rubric: Rubric, axes: AxesFacts) -> Self:
        voiced = frozenset(error.misconception for error in axes.errors)
        return cls(mode, total, rubric, axes.conveyed, voiced, axes.bug_found)


class Results:
    """A statement is counted only over attempts whose version had it in today's words."""

    def __init__(self, snippet: Snippet) -> None:
        assert snippet.current
        self._rubric = snippet.current.spec
        self._seen = _latest(snippet)
        self.sample = len(self._seen)
        self.is_partial = self.sample == LATEST_ATTEMPTS
        self.mean = _mean(seen.total for seen in self._seen)
        self.means = {mode: _mean(s.total for s in self._seen if s.mode == mode) for mode in Mode}

    def missed(self) -> list[Line]:
        return [self._missed(item) for item in self._rubric.items]

    def voiced(self) -> list[Line]:
        """Misconceptions that learners voiced, and the planted bug if they spotted it."""
        lines = [self._voiced(wrong) for wrong in self._rubric.misconceptions]
        if bug := self._rubric.bug:
            spotted = self._shares(
                lambda shown: bool(shown.bug and shown.bug.text == bug.text),
                lambda seen: seen.spotted_bug,
            )
            lines.append(Line("planted bug", bug.text, spotted))
        return lines

    def _missed(self, item: Item) -> Line:
        shares = self._shares(
            lambda shown: _has(shown.items, item), lambda seen: item.id not in seen.conveyed
        )
        kind = item.kind.label if isinstance(item, DepthItem) else "key point"
        return Line(kind, item.text, shares)

    def _voiced(self, wrong: Misconception) -> Line:
        shares = self._shares(
            lambda shown: _has(shown.misconceptions, wrong),
            lambda seen: wrong.id in seen.misconceptions,
        )
        return Line("misconception", wrong.text, shares)

    def _shares(
        self, applies: Callable[[Rubric], bool], happened: Callable[[_Seen], bool]
    ) -> tuple[Share, ...]:
        found = [(seen.mode, happened(seen)) for seen in self._seen if applies(seen.rubric)]
        by_mode = ([did for own, did in found if own == mode] for mode in Mode)
        return tuple(Share(sum(cases), len(cases)) for cases in by_mode)


def refresh_tallies() -> None:
    """Count again for each snippet that has been graded since the last time."""
    newest = Grade.objects.aggregate(last=Max("pk"))["last"] or 0
    counted = Tally.objects.aggregate(last=Max("last_grade"))["last"] or 0
    graded = Grade.objects.filter(pk__gt=counted, pk__lte=newest).values("attempt__snippet")
    tallies = [
        _tally(snippet, newest)
        for snippet in Snippet.objects.filter(pk__in=graded).select_related("current")
    ]
    Tally.objects.bulk_create(
        tallies,
        update_conflicts=True,
        unique_fields=["snippet"],
        update_fields=["attempts", "mean", "worst_miss", "last_grade"],
    )


def _tally(snippet: Snippet, last_grade: int) -> Tally:
    results = Results(snippet)
    misses = [line.overall.percent for line in results.missed() if line.kind == "key point"]
    return Tally(
        snippet=snippet,
        attempts=Attempt.objects.filter(snippet=snippet).counted().count(),
        mean=results.mean,
        worst_miss=max((miss for miss in misses if miss is not None), default=None),
        last_grade=last_grade,
    )


def _latest(snippet: Snippet) -> list[_Seen]:
    attempts = Attempt.objects.filter(snippet=snippet).counted().order_by("-pk")
    latest = list(attempts.values_list("pk", flat=True)[:LATEST_ATTEMPTS])
    rows = Grade.objects.filter(attempt__in=latest, is_current=True).values_list(
        "attempt__mode", "total", "attempt__exercise__version", "facts__axes"
    )
    versions = SnippetVersion.objects.in_bulk({row[2] for row in rows})
    return [
        _Seen.of(mode, total, versions[version].spec, AxesFacts.model_validate(axes))
        for mode, total, version, axes in rows
    ]


def _has(entries: Iterable[Item | Misconception], wanted: Item | Misconception) -> bool:
    return any(entry.id == wanted.id and entry.text == wanted.text for entry in entries)


def _mean(totals: Iterable[int]) -> int | None:
    values = list(totals)
    return round_half_up(Fraction(sum(values), len(values))) if values else None
