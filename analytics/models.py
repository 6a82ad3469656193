"""Rollups: copies of the grades, shaped so that a page costs the same for any size of history."""

from django.conf import settings
from django.db import models

from trainer.models import Attempt
from trainer.models.attempts import MODE_CHOICES


class Rollup(models.Model):
    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)

    class Meta:
        abstract = True


class Measure(Rollup):
    """What one counted attempt put into the totals, so that a regrade can take it out."""

    attempt = models.OneToOneField(Attempt, models.CASCADE, primary_key=True, related_name="+")
    submitted_at = models.DateTimeField()
    values = models.JSONField(help_text="By series.")
    bug_kind = models.CharField(max_length=7, blank=True)
    bug_found = models.BooleanField()
    meeting = models.CharField(max_length=40, help_text="Shared by a round's revisions.")

    class Meta:
        indexes = [
            models.Index(fields=["learner", "mode", "submitted_at"], name="measure_history"),
            models.Index(
                fields=["learner", "mode", "bug_kind", "meeting", "bug_found"],
                condition=models.Q(bug_kind__gt=""),
                name="measure_bugs",
            ),
        ]


class Summary(Rollup):
    """A whole history. A learner without one has not been rolled up yet."""

    time_zone = models.CharField(max_length=64, help_text="In which the months were divided.")
    spreads = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "mode"], name="one_summary")]


class Month(Rollup):
    start = models.DateField()
    days = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "mode", "start"], name="one_month")
        ]
