"""API tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from accounts.models import ApiToken, User

LAST_USE_PRECISION = timedelta(hours=1)


def issue_token(user: User, name: str) -> str:
    token = f"rb_{secrets.token_urlsafe(32)}"
    user.tokens.create(name=name, digest=_digest(token))
    return token


def owner_of(token: str) -> User | None:
    tokens = ApiToken.objects.filter(digest=_digest(token), user__is_active=True)
    found = tokens.select_related("user").first()
    if found is None:
        return None
    now = timezone.now()
    if found.last_used_at is None or now - found.last_used_at > LAST_USE_PRECISION:
        ApiToken.objects.filter(pk=found.pk).update(last_used_at=now)
    return found.user


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
