"""XP entries and unlocks are the record. The other tables are sums that a replay can rebuild."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from trainer.models import Attempt, Snippet
from trainer.models.attempts import MODE_CHOICES


class XpEntry(models.Model):
    """Entries are only added. A correction is another entry, and may be negative."""

    class Kind(models.TextChoices):
        ATTEMPT = "attempt"
        CORRECTION = "correction"
        ACHIEVEMENT = "achievement"

    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=11, choices=Kind)
    source = models.CharField(max_length=60, help_text="What it pays for; nothing is paid twice.")
    amount = models.IntegerField()
    balance = models.PositiveIntegerField(help_text="The mode's XP after this entry.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "source"], name="one_payment")]


class Unlock(models.Model):
    """An achievement, with the attempt that earned it. It is never taken back."""

    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    achievement = models.CharField(max_length=40)
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    unlocked_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "achievement"], name="one_unlock")
        ]


class Balance(models.Model):
    """The sum of a learner's entries in one mode."""

    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    xp = models.PositiveIntegerField()
    simulated = models.BooleanField(help_text="The learner's own, so that ranks read one index.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "mode"], name="one_balance")]
        indexes = [
            models.Index(fields=["mode", "xp", "simulated", "learner"], name="balance_ranking")
        ]


class Progress(models.Model):
    """A learner's tally and streak days, over both modes."""

    learner = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    tally = models.JSONField(default=dict)
    days = models.JSONField(default=list)
    time_zone = models.CharField(max_length=64, help_text="The zone that the days were counted in.")


class RoundMarks(models.Model):
    """What one round has added to the tally."""

    learner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    snippet = models.ForeignKey(Snippet, models.CASCADE, related_name="+", db_index=False)
    round = models.PositiveIntegerField()
    marks = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["learner", "mode", "snippet", "round"], name="one_round_marks"
            )
        ]
