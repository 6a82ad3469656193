"""Staff's unfinished work, and what they know about it. Nothing here is shown to a learner."""

from typing import Any

from django.conf import settings
from django.db import models

from jobs.models import Job
from trainer.fields import MAX_NAME
from trainer.models import Snippet


def _staff_member() -> Any:
    return models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )


class WorkingCopy(models.Model):
    """Saved edits to a snippet or tag that have not been published."""

    class Kind(models.TextChoices):
        SNIPPET = "snippet"
        TAG = "tag"

    kind = models.CharField(max_length=7, choices=Kind)
    slug = models.CharField(max_length=MAX_NAME)
    content = models.JSONField()
    based_on = models.PositiveIntegerField(help_text="The number of the version it started from.")
    author = _staff_member()
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["kind", "slug"], name="one_working_copy")]


class Tally(models.Model):
    """A snippet's results as of the last sweep, so that the list need not read attempts."""

    snippet = models.OneToOneField(Snippet, models.CASCADE, primary_key=True, related_name="+")
    attempts = models.PositiveIntegerField()
    mean = models.PositiveSmallIntegerField(null=True)
    worst_miss = models.PositiveSmallIntegerField(
        null=True, help_text="How often the most missed key point is missed, in percent."
    )
    last_grade = models.BigIntegerField(help_text="The newest grade on the site at the time.")

    class Meta:
        default_permissions = ()


class Review(Job):
    """One run of the checks: on a rubric that a model drafts first, or on one that exists."""

    class Kind(models.TextChoices):
        DRAFT = "draft", "Draft"
        CHECK = "check", "Check"

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    class Step(models.TextChoices):
        DRAFT = "draft", "Draft and validate the rubric"
        CHECK = "check", "Two blind checks"
        ARBITRATE = "arbitrate", "Arbiter"
        REPAIR = "repair", "Draft disputed statements anew"
        WRITE = "write", "Write the answers"
        CLIMB = "climb", "Grade the ladders"

    kind = models.CharField(max_length=5, choices=Kind)
    snippet = models.ForeignKey(
        Snippet, models.CASCADE, null=True, related_name="+", help_text="A draft's, once done."
    )
    author = _staff_member()
    created_at = models.DateTimeField(auto_now_add=True)

    code = models.TextField()
    language = models.CharField(max_length=40)
    content = models.JSONField(null=True, help_text="The rubric as it went into the checks.")

    status = models.CharField(max_length=7, choices=Status, default=Status.QUEUED, db_index=True)
    step = models.CharField(max_length=9, choices=Step, blank=True)
    round = models.PositiveSmallIntegerField(default=0, help_text="Repair rounds begun.")
    error = models.TextField(blank=True)
    outcome = models.JSONField(null=True, help_text="See `authoring.drafting.outcome`.")

    class Meta:
        verbose_name = "draft or check"
        verbose_name_plural = "drafts and checks"
        default_permissions = ()  # those of snippets apply

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.pk}"

    @property
    def unfinished(self) -> bool:
        return self.status in (self.Status.QUEUED, self.Status.RUNNING)


class Dispute(models.Model):
    """A statement on which a blind check disagreed with the key."""

    class Ending(models.TextChoices):
        UPHELD = "upheld", "The arbiter agreed with the key"
        REDRAFTED = "redrafted", "Drafted anew"
        STANDING = "standing", "Still disputed"

    review = models.ForeignKey(Review, models.CASCADE, related_name="disputes")
    round = models.PositiveSmallIntegerField()
    field = models.TextField()
    text = models.TextField()
    key = models.BooleanField(help_text="Whether its author holds it to be true.")
    votes = models.JSONField()
    ending = models.CharField(max_length=9, choices=Ending)
    replacement = models.TextField(blank=True)
    kept_by = _staff_member()
    kept_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        ordering = ["pk"]

    @property
    def claim(self) -> tuple[str, bool]:
        """What is disputed, wherever in the rubric it has been moved since."""
        return self.text, self.key
