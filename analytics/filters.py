"""Narrowing a history. The page, the API and the exports take the same query."""

from datetime import date, datetime, time
from functools import reduce
from operator import or_
from typing import Any, cast

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from trainer.difficulty import Difficulty
from trainer.languages import language_label
from trainer.models import Attempt, Exercise, Grade, SnippetVersion, Tag
from trainer.models.attempts import AttemptQuerySet
from trainer.modes import Mode

LONGEST_SEARCH = 200
PRACTICE = "practice"
ANY = ("", "Any")
# Near year 1 or 9999, a day in one time zone has no date in another.
DAYS = (MinValueValidator(date(1970, 1, 1)), MaxValueValidator(date(9998, 12, 31)))


def _day(label: str, help_text: str) -> forms.DateField:
    return forms.DateField(
        label=label,
        help_text=help_text,
        required=False,
        input_formats=["%Y-%m-%d"],
        validators=DAYS,
        widget=forms.DateInput({"type": "date"}),
        error_messages={"invalid": "Enter a real date as year-month-day, such as 2026-10-25."},
    )


def _total(label: str, help_text: str) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, help_text=help_text, required=False, min_value=0, max_value=100
    )


class HistoryFilter(forms.Form):
    q = forms.CharField(
        label="Search",
        help_text="Text in the answer, the code or a revealed title.",
        required=False,
        max_length=LONGEST_SEARCH,
        widget=forms.SearchInput({"placeholder": "Answers and code"}),
    )
    status = forms.ChoiceField(
        help_text="graded, pending, failed or practice.",
        required=False,
        choices=[ANY, *Attempt.Status.choices, (PRACTICE, "Practice")],
    )
    language = forms.ChoiceField(help_text="Such as python.", required=False)
    difficulty = forms.ChoiceField(
        help_text="easy, medium or hard.",
        required=False,
        choices=[ANY, *((level.value, level.title()) for level in Difficulty)],
    )
    tag = forms.ChoiceField(label="Topic", help_text="Such as loops.", required=False)
    since = _day("From", "The first day, in the learner's time zone.")
    until = _day("To", "The last day, in the learner's time zone.")
    min_total = _total("Score from", "The lowest total.")
    max_total = _total("Score to", "The highest total.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        languages = SnippetVersion.objects.values_list("language", flat=True).distinct()
        self._offer("language", [(name, language_label(name)) for name in languages])
        self._offer("tag", list(Tag.objects.values_list("slug", "name")))

    def _offer(self, field: str, choices: list[tuple[str, str]]) -> None:
        by_label = sorted(choices, key=lambda choice: choice[1])
        cast(forms.ChoiceField, self.fields[field]).choices = [ANY, *by_label]

    def clean(self) -> None:
        for low, high, message in (
            ("since", "until", "The last day is before the first."),
            ("min_total", "max_total", "The highest score is below the lowest."),
        ):
            first, last = self.cleaned_data.get(low), self.cleaned_data.get(high)
            if first is not None and last is not None and last < first:
                self.add_error(high, message)

    def attempts(self, learner: User, mode: Mode) -> AttemptQuerySet:
        """Those that match. The form must be valid."""
        chosen = {name: self.cleaned_data[name] for name in HistoryFilter.base_fields}
        conditions = [_condition(n, v, learner) for n, v in chosen.items() if v not in ("", None)]
        return Attempt.objects.of(learner, mode).filter(*conditions)


def _condition(name: str, value: Any, learner: User) -> Q | Exists:
    """Other tables are only ever probed, so the history's index always gives the order."""
    match name:
        case "q":
            return _mentions(value)
        case "status":
            return ~Q(practice="") if value == PRACTICE else Q(status=value)
        case "language" | "difficulty":
            return _exercise(version__in=SnippetVersion.objects.filter(**{name: value}))
        case "tag":
            return _exercise(tag_versions__tag__slug=value)
        case "since":
            return Q(submitted_at__gte=datetime.combine(value, time.min, learner.zone))
        case "until":
            return Q(submitted_at__lte=datetime.combine(value, time.max, learner.zone))
        case _:
            limit = {"total__gte" if name == "min_total" else "total__lte": value}
            return Exists(Grade.objects.filter(attempt=OuterRef("pk"), is_current=True, **limit))


def _exercise(*conditions: Q, **equal: Any) -> Exists:
    return Exists(Exercise.objects.filter(*conditions, pk=OuterRef("exercise"), **equal))


def _mentions(text: str) -> Q:
    # SQLite ignores case in ASCII alone, so other scripts are sought in their usual spellings.
    spellings = {text} if text.isascii() else {text, text.lower(), text.capitalize(), text.upper()}

    def contains(field: str) -> Q:
        return reduce(or_, (Q(**{f"{field}__icontains": spelling}) for spelling in spellings))

    versions = SnippetVersion.objects.values_list("pk", flat=True)
    in_code, in_title = (list(versions.filter(contains(f))) for f in ("content__code", "title"))
    if not (in_code or in_title):  # which saves probing every attempt's exercise
        return contains("answer")
    revealed = Q(version__in=in_title, revealed_at__isnull=False)
    return contains("answer") | Q(_exercise(Q(version__in=in_code) | revealed))
