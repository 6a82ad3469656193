"""What a learner was shown, what they answered, and how it was graded."""

from functools import cached_property
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import User
from jobs.models import Job
from trainer.ladders import TagSpec
from trainer.models.library import Snippet, SnippetVersion, TagVersion
from trainer.modes import Mode

MODE_CHOICES = [(mode.value, mode.label) for mode in Mode]


class Exercise(models.Model):
    """One snippet put before one learner, pinned to the versions that were current."""

    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    version = models.ForeignKey(SnippetVersion, models.PROTECT, related_name="exercises")
    tag_versions = models.ManyToManyField(TagVersion, related_name="+")
    reason = models.CharField(max_length=300, blank=True, help_text="Why it was chosen.")
    opened_at = models.DateTimeField(default=timezone.now)
    hinted_at = models.DateTimeField(null=True, blank=True)
    revealed_at = models.DateTimeField(null=True, blank=True)

    @cached_property
    def tags(self) -> list[TagSpec]:
        return sorted((version.spec for version in self.tag_versions.all()), key=lambda t: t.slug)


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def of(self, learner: User, mode: Mode) -> Self:
        return self.filter(learner=learner, mode=mode)

    def counted(self) -> Self:
        """Those that statistics, streaks, achievements and analyses take in."""
        return self.filter(status=Attempt.Status.GRADED, practice="")

    def ungraded(self, status: str) -> Self:
        """The pending or the failed. The first condition lets SQLite use the partial index."""
        return self.exclude(status=Attempt.Status.GRADED).filter(status=status)

    def with_grades(self) -> Self:
        """Make `attempt.grade` and `attempt.exercise.version` cost no further query."""
        current = Grade.objects.filter(is_current=True)
        return self.select_related("exercise__version").prefetch_related(
            models.Prefetch("grades", current, to_attr="_current_grades")
        )


class Attempt(Job):
    class Status(models.TextChoices):
        PENDING = "pending"
        GRADED = "graded"
        FAILED = "failed", "Not graded"

    class Practice(models.TextChoices):
        """Why an attempt is graded and shown, but pays nothing and counts nowhere."""

        REVEALED = "revealed", "The answer had been revealed"
        REPEAT = "repeat", "It repeats an earlier answer"
        REFERENCE = "reference", "It is a near copy of the reference"

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="attempts")
    # The exercise's own, repeated so that a learner's history is read from one index.
    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    snippet = models.ForeignKey(Snippet, models.PROTECT, related_name="attempts")

    submission_key = models.CharField(max_length=200)
    answer = models.TextField()
    submitted_at = models.DateTimeField(default=timezone.now)
    reading_seconds = models.PositiveIntegerField(
        null=True, help_text="From opening the exercise; only on its first attempt."
    )
    hinted = models.BooleanField(default=False)

    status = models.CharField(max_length=7, choices=Status, default=Status.PENDING)
    error = models.TextField(blank=True)
    practice = models.CharField(max_length=9, choices=Practice, blank=True)
    round = models.PositiveIntegerField(
        default=0, help_text="Which review of this snippet, in this mode, it belongs to."
    )

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["exercise", "submission_key"], name="one_submission")
        ]
        indexes = [
            models.Index(fields=["learner", "mode", "submitted_at"], name="attempt_history"),
            models.Index(fields=["learner", "snippet", "mode", "round"], name="attempt_rounds"),
            models.Index(
                fields=["status", "submitted_at"],
                condition=~models.Q(status="graded"),
                name="attempt_ungraded",
            ),
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @cached_property
    def grade(self) -> "Grade | None":
        """The current grade."""
        fetched = getattr(self, "_current_grades", None)
        return next(iter(self.grades.filter(is_current=True) if fetched is None else fetched), None)


class Grade(Job):
    """Grades are appended, and one is current. Its tags are a job until they are filled in."""

    class Source(models.TextChoices):
        JUDGED = "judged"
        REGRADED = "regraded"
        OVERRIDDEN = "overridden"

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="grades")
    is_current = models.BooleanField(default=True)
    source = models.CharField(max_length=10, choices=Source, default=Source.JUDGED)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    accuracy = models.PositiveSmallIntegerField()
    completeness = models.PositiveSmallIntegerField()
    depth = models.PositiveSmallIntegerField()
    clarity = models.PositiveSmallIntegerField()
    total = models.PositiveSmallIntegerField()
    tags = models.JSONField(null=True, help_text="Score by tag; null until the second call.")

    judge = models.CharField(max_length=10)
    model = models.CharField(max_length=200)
    prompt_hash = models.CharField(max_length=64)
    formula_version = models.PositiveSmallIntegerField()
    seconds = models.FloatField()
    facts_key = models.CharField(max_length=64, blank=True, db_index=True)
    facts = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["attempt"], condition=models.Q(is_current=True), name="one_current_grade"
            )
        ]
        indexes = [
            models.Index(
                fields=["created_at"], condition=models.Q(tags__isnull=True), name="grade_untagged"
            )
        ]
