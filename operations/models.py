"""What the operators' page needs that no other table keeps."""

from django.db import models


class Heartbeat(models.Model):
    """A worker's or the scheduler's sign of life. It is in the database, so any broker will do."""

    name = models.CharField(max_length=300, primary_key=True)
    role = models.CharField(max_length=200, help_text="The queues that it serves, or beat.")
    seen_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        verbose_name_plural = "queues, failures and spend"  # its line on the admin's index


class Spend(models.Model):
    """The model calls of one stretch of a UTC day. It names nobody, and outlives their records."""

    day = models.DateField()
    since = models.DateTimeField()
    until = models.DateTimeField(db_index=True)
    calls = models.PositiveBigIntegerField()
    failures = models.PositiveBigIntegerField()
    input_tokens = models.PositiveBigIntegerField()
    cached_tokens = models.PositiveBigIntegerField()
    output_tokens = models.PositiveBigIntegerField()
    seconds = models.FloatField()
    cost = models.DecimalField(max_digits=18, decimal_places=8)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["day", "since"], name="one_spend")]
