"""People, and the tokens that their programs use."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser
from django.db import connection, models

from accounts.zones import validate_time_zone


class User(AbstractUser):
    time_zone = models.CharField(max_length=64, default="UTC", validators=[validate_time_zone])
    on_leaderboard = models.BooleanField("show me on the leaderboard", default=False)
    simulated = models.BooleanField(default=False, help_text="Made by the demo command.")

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def day_of(self, moment: datetime) -> date:
        """The calendar day on which a moment falls for this person."""
        return moment.astimezone(self.zone).date()

    def lock(self) -> None:
        """Make this transaction the only one that changes this person's progress."""
        if connection.vendor != "sqlite":  # where every transaction is the only one
            User.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)


class ApiToken(models.Model):
    """Only the hash is kept, so a token is seen once, when it is made."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, editable=False)
