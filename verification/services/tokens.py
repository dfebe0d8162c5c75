"""Personal tokens for the REST API."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.utils import timezone

from verification.history.accounts import AccountDeeds
from verification.models import ApiToken, User
from verification.services import typed_text
from verification.services.changes import record

# Marks it as ours, for people and for scanners of leaked secrets.
PREFIX = "fc_"
# "Last used" need not cost a write on every request.
USE_PRECISION = timedelta(minutes=1)


def make_token(user: User, label: str) -> str:
    """The token itself is not kept, so this is the only time that it can be shown."""
    label = typed_text.note(label, "label", missing="Say what the token is for.", longest=100)
    token = PREFIX + secrets.token_urlsafe(32)
    user.tokens.create(label=label, sha256=_digest(token))
    record(user, AccountDeeds.TOKEN_MADE(label=label))
    return token


def revoke_token(token: ApiToken) -> None:
    token.delete()
    record(token.user, AccountDeeds.TOKEN_REVOKED(label=token))


def owner_of(token: str) -> User | None:
    found = ApiToken.objects.select_related("user").filter(sha256=_digest(token), user__is_active=True).first()
    if found and (found.last_used_at is None or timezone.now() - found.last_used_at > USE_PRECISION):
        ApiToken.objects.filter(pk=found.pk).update(last_used_at=timezone.now())
    return found.user if found else None


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
