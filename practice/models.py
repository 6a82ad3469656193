"""What a learner knows of each snippet, and when they should meet it again."""

from django.conf import settings
from django.db import models

from trainer.models import Snippet
from trainer.models.attempts import MODE_CHOICES


class Card(models.Model):
    """A snippet's review schedule in one mode. A round lasts from one review to the next."""

    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    snippet = models.ForeignKey(Snippet, models.CASCADE, related_name="+")
    mode = models.CharField(max_length=8, choices=MODE_CHOICES)
    memory = models.JSONField(help_text="The FSRS card.")
    round = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "mode", "snippet"], name="one_card")
        ]


class Exposure(models.Model):
    """A hint or a reveal. It holds in both modes, until the snippet's next review is due."""

    class Kind(models.TextChoices):
        HINT = "hint"
        REVEAL = "reveal"

    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    snippet = models.ForeignKey(Snippet, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=6, choices=Kind)
    until = models.DateTimeField(null=True, help_text="Null while no review is scheduled.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "snippet", "kind"], name="one_exposure")
        ]
