"""Grades that staff are asked to look at again."""

from django.conf import settings
from django.db import models

from jobs.models import Job
from trainer.models import Attempt, Grade

MAX_REASON = 2000


class Case(models.Model):
    """A learner's appeal, or a random audit."""

    class Kind(models.TextChoices):
        APPEAL = "appeal"
        AUDIT = "audit"

    class Status(models.TextChoices):
        OPEN = "open"
        STANDS = "stands", "The verdict stands"
        OVERRIDDEN = "overridden"

    kind = models.CharField(max_length=6, choices=Kind)
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    grade = models.ForeignKey(
        Grade, models.CASCADE, related_name="+", help_text="The grade that is looked at."
    )
    reason = models.TextField(blank=True)
    item = models.PositiveSmallIntegerField(null=True, help_text="The contested item's position.")
    opened_at = models.DateTimeField(auto_now_add=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    decided_at = models.DateTimeField(null=True)
    ruling = models.ForeignKey(
        Grade, models.CASCADE, null=True, related_name="+", help_text="The grade that staff left."
    )
    note = models.TextField(blank=True, help_text="Shown to a learner who appealed.")
    verdicts = models.PositiveSmallIntegerField(default=0)
    agreed = models.PositiveSmallIntegerField(default=0, help_text="Verdicts that staff kept.")
    unread = models.BooleanField(default=False, help_text="The learner has not seen the outcome.")

    class Meta:
        verbose_name = "appeal or audit"
        verbose_name_plural = "appeals and audits"
        constraints = [
            models.UniqueConstraint(
                fields=["attempt", "kind"], condition=models.Q(status="open"), name="one_open_case"
            )
        ]
        indexes = [
            models.Index(fields=["status"], name="case_status"),
            models.Index(fields=["attempt"], condition=models.Q(unread=True), name="case_unread"),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} on attempt {self.attempt_id}"


class Work(Job):
    class Status(models.TextChoices):
        QUEUED = "queued"
        DONE = "done"
        FAILED = "failed"

    status = models.CharField(max_length=6, choices=Status, default=Status.QUEUED, db_index=True)
    error = models.TextField(blank=True)
    requested_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class Opinion(Work):
    """A second opinion on a case. It is advice to staff, and nothing else reads it."""

    case = models.OneToOneField(Case, models.CASCADE, related_name="opinion")
    content = models.JSONField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Second opinion on case {self.case_id}"


class Regrade(Work):
    """Staff's request that the judge grade an attempt afresh."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    requested_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    outcome = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["attempt"], condition=models.Q(status="queued"), name="one_queued_regrade"
            )
        ]

    def __str__(self) -> str:
        return f"Regrade of attempt {self.attempt_id}"
