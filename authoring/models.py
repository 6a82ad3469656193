"""Staff's unfinished work. Nothing here is ever shown to a learner."""

from django.conf import settings
from django.db import models

from trainer.fields import MAX_NAME


class WorkingCopy(models.Model):
    """Saved edits to a snippet or tag that have not been published."""

    class Kind(models.TextChoices):
        SNIPPET = "snippet"
        TAG = "tag"

    kind = models.CharField(max_length=7, choices=Kind)
    slug = models.CharField(max_length=MAX_NAME)
    content = models.JSONField()
    based_on = models.PositiveIntegerField(help_text="The number of the version it started from.")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["kind", "slug"], name="one_working_copy")]
