"""The database row is the job; the broker is only a nudge."""

from django.db import models


class Job(models.Model):
    """A row that one process at a time may work on. See `jobs.leases`."""

    lease = models.UUIDField(null=True, editable=False)
    leased_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        abstract = True
