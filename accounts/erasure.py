"""Deleting an account and all that names it."""

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from accounts.models import User


@transaction.atomic
def delete_account(user: User) -> None:
    """Whatever points at the user goes by cascade. These tables only hold the name."""
    user.lock()
    for logins in (AccessAttempt, AccessFailureLog, AccessLog):
        logins.objects.filter(username=user.username).delete()
    about_users = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
    about_users.filter(object_id=str(user.pk)).delete()
    user.delete()
