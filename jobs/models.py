"""The database row is the job; the broker is only a nudge."""

from django.db import models


class Job(models.Model):
    """A row that one process at a time may work on. See `jobs.leases`.

    A job that can fail has an `error` field and a `status` that can be "failed".
    """

    lease = models.UUIDField(null=True, editable=False)
    leased_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        abstract = True


class Interruption(models.Model):
    """A run that ended with no outcome: its process died, or its code raised."""

    job = models.CharField(max_length=100, db_index=True, help_text="Its model and id.")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
