"""The record of every model call, and the counts that the daily caps rest on."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class CallRecord(models.Model):
    """One try. It was accepted if `error` is blank."""

    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    subject = models.CharField(max_length=200, blank=True, db_index=True)
    purpose = models.CharField(max_length=80)
    model = models.TextField()
    request = models.JSONField()
    request_digest = models.CharField(
        max_length=64, blank=True, help_text="Of the first try's request, so all tries share it."
    )
    reply = models.TextField(
        blank=True, help_text="What the model wrote, or else the body of the provider's response."
    )
    input_tokens = models.PositiveIntegerField(default=0)
    cached_tokens = models.PositiveIntegerField(default=0, help_text="Part of the input tokens.")
    output_tokens = models.PositiveIntegerField(default=0)
    seconds = models.FloatField()
    cost = models.DecimalField(max_digits=18, decimal_places=8, null=True)
    error = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Call {self.pk}: {self.purpose}"


class DailyUsage(models.Model):
    """Calls made or reserved on one UTC day, by a learner or, with none, by the whole site."""

    day = models.DateField()
    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    calls = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("day", "learner"), name="one_usage_per_learner_day"),
            models.UniqueConstraint(
                fields=("day",), condition=models.Q(learner=None), name="one_site_usage_per_day"
            ),
        )


class Reservation(models.Model):
    """A call that has been counted against the caps of `day` and not made yet."""

    day = models.DateField()
    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    subject = models.CharField(max_length=200, blank=True, db_index=True)
    purpose = models.CharField(max_length=80)
