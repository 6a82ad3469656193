"""Analyses with their windows, and the ledger's entries with their sightings."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from jobs.models import Job
from ledger.areas import Area, AreaType
from trainer.models import Attempt
from trainer.models.attempts import MODE_CHOICES


class Analysis(Job):
    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    class Stage(models.TextChoices):
        OBSERVE = "observe", "Reading your answers"
        RECONCILE = "reconcile", "Comparing with your ledger"
        REPORT = "report", "Writing the report"

    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    number = models.PositiveIntegerField(help_text="From 1, per learner and mode.")
    status = models.CharField(max_length=7, choices=Status, default=Status.QUEUED)
    stage = models.CharField(max_length=9, choices=Stage, blank=True)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    size = models.PositiveIntegerField(default=0, help_text="The attempts in its window.")
    observed = models.PositiveIntegerField(default=0, help_text="How many have been read so far.")
    model = models.CharField(max_length=200, blank=True, help_text="Blank without an LLM.")
    blocks = models.JSONField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "analyses"
        constraints = [
            models.UniqueConstraint(fields=["learner", "mode", "number"], name="one_analysis"),
            # A failed one is unfinished too: it keeps its window, and the calls already paid for.
            models.UniqueConstraint(
                fields=["learner", "mode"],
                condition=~models.Q(status="done"),
                name="one_unfinished_analysis",
            ),
        ]

    def __str__(self) -> str:
        return f"Analysis {self.pk}"


class WindowAttempt(models.Model):
    """A window lists its attempts, because a watermark would skip one that is graded late."""

    attempt = models.OneToOneField(Attempt, models.CASCADE, primary_key=True, related_name="+")
    analysis = models.ForeignKey(Analysis, models.CASCADE, related_name="window")


class Entry(models.Model):
    """A stored `ledger.patterns.Pattern`. It goes only when its learner's account does."""

    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    slug = models.CharField(max_length=200, help_text="The canonical id.")
    keywords = models.JSONField()
    type = models.CharField(max_length=8)
    area_type = models.CharField(max_length=5)
    area_name = models.CharField(max_length=200)
    area_label = models.CharField(max_length=200)
    title = models.TextField()
    advice = models.TextField(blank=True)

    status = models.CharField(max_length=9)
    archived = models.BooleanField(default=False)
    resolved_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="resolves")
    history = models.JSONField(help_text="Its count and status after each window.")
    snippets = models.JSONField(help_text="The ids of the snippets where it was seen.")
    first_seen = models.ForeignKey(Analysis, models.CASCADE, related_name="+")
    last_seen = models.ForeignKey(Analysis, models.CASCADE, related_name="+")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["learner", "mode", "slug"], name="one_ledger_entry")
        ]

    def __str__(self) -> str:
        return self.slug

    @property
    def area(self) -> Area:
        return Area(AreaType(self.area_type), self.area_name, self.area_label)

    @property
    def times_seen(self) -> int:
        return sum(tally["count"] for tally in self.history)


class Sighting(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="sightings", db_index=False)
    analysis = models.ForeignKey(Analysis, models.CASCADE, related_name="+")
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    quote = models.TextField(blank=True, help_text="The learner's own words.")
    note = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "analysis", "attempt"], name="one_sighting")
        ]
