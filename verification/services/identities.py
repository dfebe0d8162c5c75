"""Which account an OpenID Connect provider's user has. No account or role ever comes from the provider."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction

from verification.errors import Conflict
from verification.history.accounts import AccountDeeds
from verification.models import User
from verification.services.changes import record

Claims = Mapping[str, Any]


@transaction.atomic
def user_for(claims: Claims) -> User:
    """The first time, by an address that an admin gave and the provider has verified. After that, by who they are,
    so that an address that passes to someone else opens nothing."""
    user = User.objects.filter(identity=_identity(claims)).first()
    if user is None and claims.get("email_verified") is True and claims.get("email"):
        user = User.objects.filter(email__iexact=claims["email"], identity="", is_active=True).first()
    if user is None or not user.is_active:
        raise PermissionDenied(
            "The desk has no account for you under that sign-on. Ask an admin for one. "
            "If you have one, sign in with its password and connect the two on your account page."
        )
    connect(user, claims)
    return user


@transaction.atomic
def connect(user: User, claims: Claims) -> None:
    identity = _identity(claims)
    if User.objects.filter(identity=identity).exclude(pk=user.pk).exists():
        raise Conflict("That sign-on is connected to another account.")
    if user.identity != identity:
        user.identity = identity
        user.save(update_fields=["identity"])
        record(user, AccountDeeds.CONNECTED())


def _identity(claims: Claims) -> str:
    return f"{claims['iss']} {claims['sub']}"
