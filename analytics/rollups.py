"""Keeping the rollups equal to the grades."""

from collections.abc import Iterable
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db import transaction

from accounts.models import User
from analytics import series
from analytics.measuring import measures
from analytics.models import Measure, Month, Summary
from analytics.tallies import ADD, REMOVE, change_days, change_spreads, tally
from trainer.models import Attempt
from trainer.modes import Mode


def refresh(attempt: Attempt) -> None:
    """Take in an attempt's current grade, in a transaction that has locked its learner.

    It reads the grade from the database, so repeating it changes nothing.
    """
    summary = Summary.objects.filter(learner=attempt.learner_id, mode=attempt.mode).first()
    if summary is None:
        rebuild(attempt.learner)
        return
    stored = Measure.objects.filter(pk=attempt.pk)
    old = list(stored.values_list("values", flat=True))
    new = list(measures(Attempt.objects.filter(pk=attempt.pk), [attempt.exercise.version]))
    if old:
        stored.delete()
    Measure.objects.bulk_create(new)
    changes = [(values, REMOVE) for values in old] + [(measure.values, ADD) for measure in new]
    if changes:
        _apply(summary, attempt.submitted_at, changes)


@transaction.atomic
def rebuild(learner: User) -> None:
    """Roll up a learner's whole history afresh, in both modes."""
    learner.lock()
    for model in (Measure, Summary):
        model.objects.filter(learner=learner).delete()
    for mode in Mode:
        measured = Measure.objects.bulk_create(measures(Attempt.objects.of(learner, mode)), 2000)
        summary = Summary(learner=learner, mode=mode)
        for measure in measured:
            change_spreads(summary.spreads, measure.values, ADD)
        _divide_into_days(learner, summary, measured)


def summary_of(learner: User, mode: Mode) -> Summary:
    """A history's totals. Once this returns, its measures and months are up to date too."""
    stored = Summary.objects.filter(learner=learner, mode=mode)
    summary = stored.first()
    if summary is None:
        rebuild(learner)
    elif summary.time_zone == learner.time_zone:
        return summary
    else:
        with transaction.atomic():
            learner.lock()
            _divide_into_days(
                learner, stored.get(), Measure.objects.filter(learner=learner, mode=mode)
            )
    return stored.get()


def tag_means(learner: User, mode: Mode) -> dict[str, tuple[float, int]]:
    """By tag: the exact mean score, and the number of attempts behind it."""
    spreads = summary_of(learner, mode).spreads
    tallies = {tag: tally(spreads[series.TAG + tag]) for tag in series.named(series.TAG, spreads)}
    return {tag: (found.sum / found.count, found.count) for tag, found in tallies.items()}


def _apply(summary: Summary, moment: datetime, changes: list[tuple[series.Values, int]]) -> None:
    # A new time zone is applied by the next reader, so that no submit waits for it.
    day = moment.astimezone(ZoneInfo(summary.time_zone)).date()
    key = {"learner_id": summary.learner_id, "mode": summary.mode, "start": day.replace(day=1)}
    month = Month.objects.filter(**key).first() or Month(**key)
    for values, sign in changes:
        change_spreads(summary.spreads, values, sign)
        change_days(month.days, day.day, values, sign)
    summary.save(update_fields=["spreads"])
    month.save()


def _divide_into_days(learner: User, summary: Summary, measured: Iterable[Measure]) -> None:
    months: dict[date, Month] = {}
    for measure in measured:
        day = learner.day_of(measure.submitted_at)
        start = day.replace(day=1)
        if start not in months:
            months[start] = Month(learner=learner, mode=summary.mode, start=start)
        change_days(months[start].days, day.day, measure.values, ADD)
    Month.objects.filter(learner=learner, mode=summary.mode).delete()
    Month.objects.bulk_create(months.values())
    summary.time_zone = learner.time_zone
    summary.save()
