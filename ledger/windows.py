"""Fixing an analysis's window, and loading its attempts as readings."""

from collections.abc import Mapping
from functools import partial

from django.db.models import QuerySet

from grading.facts import FalseStatement, ItemFact
from grading.scoring import AXES
from grading.stored import facts_of
from ledger.areas import Area, AreaType
from ledger.identity import belief_id
from ledger.models import Analysis, WindowAttempt
from ledger.readings import Mistake, Point, Reading
from ledger.selectors import unanalysed
from trainer.models import Attempt, Grade, SnippetVersion, Tag
from trainer.modes import Mode
from trainer.rubric import DepthItem, Item, SnippetSpec

# A topic comes up only a few times in a window, so what came just before is evidence too.
EARLIER_ATTEMPTS = 100


def fix_window(analysis: Analysis, most: int | None = None) -> int:
    """Take in the attempts that are not yet analysed, oldest first, and say how many that was."""
    waiting = unanalysed(analysis.learner, Mode(analysis.mode)).order_by("submitted_at", "pk")
    ids = waiting.values_list("pk", flat=True)[:most]
    rows = [WindowAttempt(analysis=analysis, attempt_id=pk) for pk in ids]
    return len(WindowAttempt.objects.bulk_create(rows))


def load_readings(analysis: Analysis) -> tuple[list[Reading], list[Reading]]:
    """The latest attempts of earlier windows, and this window's. Both are oldest first."""
    before = WindowAttempt.objects.filter(
        analysis__learner=analysis.learner_id,
        analysis__mode=analysis.mode,
        analysis__number__lt=analysis.number,
    ).order_by("-attempt")
    met: set[tuple[int, int]] = set()
    earlier = _readings(before[:EARLIER_ATTEMPTS], met)
    return earlier, _readings(analysis.window.all(), met)


def _readings(rows: QuerySet[WindowAttempt], met: set[tuple[int, int]]) -> list[Reading]:
    """`met` gathers each snippet and review round, so that a revision is known as one."""
    attempts = Attempt.objects.filter(pk__in=rows.values("attempt"))
    versions = SnippetVersion.objects.filter(pk__in=attempts.values("exercise__version")).in_bulk()
    tag_names = dict(Tag.objects.values_list("slug", "name"))
    grades = (
        Grade.objects.filter(attempt__in=rows.values("attempt"), is_current=True)
        .select_related("attempt__exercise")
        .order_by("attempt__submitted_at", "attempt_id")
    )
    readings = []
    for grade in grades.iterator():
        attempt = grade.attempt
        visit = (attempt.snippet_id, attempt.round)
        version = versions[attempt.exercise.version_id]
        readings.append(reading_of(grade, version, tag_names, revision=visit in met))
        met.add(visit)
    return readings


def reading_of(
    grade: Grade, version: SnippetVersion, tag_names: Mapping[str, str], revision: bool
) -> Reading:
    attempt, spec, facts = grade.attempt, version.spec, facts_of(grade)
    axes, sentences = facts.axes, facts.answer.sentences
    expected = Mode(attempt.mode).expected_kinds
    point = partial(_point, spec.tags)
    depth = map(point, spec.depth, axes.depth)
    traps = [claim.text for claim in spec.misconceptions] + [item.text for item in spec.items]
    return Reading(
        id=attempt.pk,
        snippet=attempt.snippet_id,
        submitted_at=attempt.submitted_at,
        revision=revision,
        language=version.language,
        difficulty=version.difficulty,
        tags=tuple(Area(AreaType.TAG, tag, tag_names.get(tag, tag)) for tag in spec.tags),
        judge=grade.model,
        total=grade.total,
        axes={axis: getattr(grade, axis) for axis in AXES},
        tag_scores=grade.tags or {},
        sentences=tuple(sentence.text for sentence in sentences),
        key_points=tuple(map(point, spec.key_points, axes.key_points)),
        depth=tuple(p for p in depth if p.conveyed or p.kind in expected),
        errors=tuple(_mistake(spec, error) for error in axes.errors),
        traps=frozenset(map(belief_id, traps)),
        clarity=axes.clarity,
        not_explaining=tuple(s.text for s in sentences if s.number in axes.not_genuine),
    )


def _mistake(spec: SnippetSpec, error: FalseStatement) -> Mistake:
    about = [m.text for m in spec.misconceptions if m.id == error.misconception]
    about += [item.text for item in spec.items if item.id == error.denies]
    return Mistake(error.quote, error.correction, belief_id(about[0]) if about else None)


def _point(snippet_tags: tuple[str, ...], item: Item, fact: ItemFact) -> Point:
    kind = item.kind if isinstance(item, DepthItem) else None
    return Point(kind, item.lines, item.tags or snippet_tags, fact.conveyed, fact.quote or "")
