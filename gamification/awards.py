"""Paying XP and unlocking achievements: for one attempt, or for a whole stored history."""

from collections import defaultdict

from django.db import transaction

from accounts.models import User
from gamification.books import Books
from gamification.catalogue import TOP_ONE_PERCENT
from gamification.deeds import counted, days_of, deeds_of, practised_on
from gamification.models import Progress, RoundMarks, XpEntry
from gamification.ranking import percentile_of
from gamification.tally import Deed, Marks, marks_of
from trainer.bulk import insert
from trainer.models import Attempt
from trainer.modes import Mode


def award(attempt: Attempt) -> None:
    """Bring rewards into line with the current grade, with the learner locked. Safe to repeat."""
    if attempt.status != Attempt.Status.GRADED or attempt.practice:
        return
    learner = attempt.learner
    progress = progress_of(learner)
    this_round = {"mode": attempt.mode, "snippet_id": attempt.snippet_id, "round": attempt.round}
    deeds = deeds_of(counted(learner).filter(**this_round), [attempt.exercise.version])
    deed = next(deed for deed in deeds if deed.attempt_id == attempt.pk)
    entries = XpEntry.objects.filter(attempt__in=[deed.attempt_id for deed in deeds])
    books = Books(learner, progress, entries)

    books.settle(deeds)
    stored = RoundMarks.objects.filter(learner=learner, **this_round).first()
    stored = stored or RoundMarks(learner=learner, marks={}, **this_round)
    if (marks := marks_of(deeds)) != stored.marks:
        books.record.tally.replace(stored.marks, marks)
        stored.marks = marks
        stored.save()
    day = learner.day_of(deed.submitted_at)
    if deed.total > 0:
        books.record.days = books.record.days.plus(day)
        books.unlock(deed, books.locked.values())
        if books.has_paid:
            _check_rank(books, deed)
    elif day in books.record.days and not practised_on(learner, day):
        books.record.days = books.record.days.minus(day)
    books.save()


@transaction.atomic(savepoint=False)
def replay(learner: User) -> Progress:
    """Count the learner's stored attempts from the first, paying whatever is still unpaid."""
    learner.lock()
    progress = Progress(learner=learner, time_zone=learner.time_zone)
    books = Books(learner, progress, XpEntry.objects.filter(learner=learner))
    record = books.record
    rounds: dict[tuple[Mode, int, int], list[Deed]] = defaultdict(list)
    marks: dict[tuple[Mode, int, int], Marks] = {}
    latest: dict[Mode, Deed] = {}
    for deed in deeds_of(counted(learner)):
        key = (deed.mode, deed.snippet_id, deed.round)
        deeds = rounds[key]
        is_best = all(deed.total > earlier.total for earlier in deeds)
        deeds.append(deed)
        books.settle(deeds, start=len(deeds) - 1)
        if deed.total == 0:
            continue
        latest[deed.mode], day = deed, learner.day_of(deed.submitted_at)
        if is_best:
            old, marks[key] = marks.get(key, {}), marks_of(deeds)
            record.tally.replace(old, marks[key])
        if is_best or day not in record.days:
            record.days = record.days.plus(day)
            books.unlock(deed, books.locked.values())
    for deed in latest.values():  # past ranks are not known
        _check_rank(books, deed)
    books.save()
    RoundMarks.objects.filter(learner=learner).delete()
    insert(
        [
            RoundMarks(learner_id=learner.pk, mode=mode, snippet_id=snippet, round=n, marks=left)
            for (mode, snippet, n), left in marks.items()
        ]
    )
    return progress


def progress_of(learner: User) -> Progress:
    """Stored progress, first caught up with unrewarded attempts or a change of time zone."""
    progress = Progress.objects.filter(learner=learner).first()
    if progress is None:
        blank = Progress(learner=learner, time_zone=learner.time_zone)
        return replay(learner) if counted(learner).exists() else blank
    if progress.time_zone != learner.time_zone:
        with transaction.atomic():
            learner.lock()
            progress.days, progress.time_zone = sorted(days_of(learner).ordinals), learner.time_zone
            progress.save(update_fields=["days", "time_zone"])
    return progress


def _check_rank(books: Books, deed: Deed) -> None:
    if TOP_ONE_PERCENT.key in books.locked:
        books.record.percentile = percentile_of(books.learner, deed.mode, books.xp[deed.mode])
        books.unlock(deed, [TOP_ONE_PERCENT])
        books.record.percentile = 0
