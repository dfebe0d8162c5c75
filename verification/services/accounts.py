"""The desk's people. An actor of None is someone at the command line."""

import logging
import secrets
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from verification.access import require_role
from verification.engine.phrasing import counted
from verification.errors import BadInput, Conflict
from verification.history.accounts import AccountDeeds
from verification.history.stories import StoryDeeds
from verification.models import Role, Story, User
from verification.services import attempts, browsers
from verification.services.changes import changing, record
from verification.services.stories import may_manage

logger = logging.getLogger(__name__)


class PasswordLinks(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        return f"{super()._make_hash_value(user, timestamp)}{user.link_nonce}"


def first_account_key() -> str:
    """Printed on the console only, so that only someone who can see it can take the desk."""
    return salted_hmac("first-account", "", algorithm="sha256").hexdigest()[:32]


def first_account_path() -> str | None:
    return None if User.objects.exists() else reverse("first_account", args=[first_account_key()])


@transaction.atomic
def make_first_account(user: User) -> User:
    if User.objects.exists():
        raise Conflict("The desk already has its first account.")
    user.role = Role.ADMIN
    user.save()
    record(user, AccountDeeds.MADE_FIRST())
    return user


@transaction.atomic
def add_user(actor: User | None, username: str, role: str, *, full_name: str = "", email: str = "") -> User:
    """The account has no password until its owner follows `password_link`."""
    _require_admin(actor)
    user = User(username=User.normalize_username(username), role=_role(role), full_name=full_name, email=email)
    _check_unused(email, user)
    user.set_unusable_password()
    if User.objects.filter(username__iexact=user.username).exists():
        raise BadInput(f"There is already a user named {user.username}.", field="username")
    try:
        user.full_clean()
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise BadInput(messages[0], field=field) from error
    user.save()
    record(actor, AccountDeeds.INVITED(user=user, role=user.role))
    return user


def password_link(actor: User | None, user: User) -> str:
    """A path that sets the user's password once, within three days. Any earlier link stops working."""
    _require_admin(actor)
    if not user.is_active:
        raise Conflict(f"The account of {user} is closed.")
    _end_links(user)
    record(actor, AccountDeeds.LINK_MADE(user=user))
    uid = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("set_password", args=[uid, PasswordLinks().make_token(user)])


def password_was_reset(user: User) -> None:
    """Whoever had the old password may have made a token, or connected their own single sign-on."""
    user.identity = ""
    user.save(update_fields=["identity"])
    attempts.forget(attempts.Kind.PASSWORD, user.username)
    revoked, _ = user.tokens.all().delete()
    tokens = counted(revoked, "API token") if revoked else ""
    record(user, AccountDeeds.PASSWORD_RESET(tokens=tokens))


@transaction.atomic
def change_user(actor: User, user: User, *, role: str, active: bool) -> list[Story]:
    """Returns the stories that passed to an admin, because a closed account was their only member."""
    require_role(actor, Role.ADMIN)
    admins = set(User.objects.select_for_update(no_key=True).filter(role=Role.ADMIN, is_active=True))
    if admins == {user} and not (active and role == Role.ADMIN):
        raise Conflict("The desk needs one admin. Make someone else an admin first.")
    if (user.role, user.is_active) != (role, active):
        user.role, user.is_active = _role(role), active
        user.save(update_fields=["role", "is_active"])
        record(actor, AccountDeeds.ROLE_SET(user=user, role=user.role) if active else AccountDeeds.CLOSED(user=user))
    if active:
        return []
    _end_links(user)
    user.tokens.all().delete()
    browsers.sign_out_everywhere(user)
    admin = actor if actor != user else min(admins - {user}, key=lambda admin: admin.pk)
    return [story for story in user.stories.all() if _hand_over(story, admin)]


def amend_sign_in(actor: User, user: User, *, email: str, needs_second_factor: bool) -> None:
    """Another address may be another person at the provider, so it ends the connection to single sign-on."""
    require_role(actor, Role.ADMIN)
    if email != user.email:
        _check_unused(email, user)
        user.email, user.identity = email, ""
        _end_links(user)
        record(actor, AccountDeeds.EMAIL_SET(user=user, email=email or "none"))
    if needs_second_factor != user.needs_second_factor:
        user.needs_second_factor = needs_second_factor
        deed = AccountDeeds.FACTOR_REQUIRED if needs_second_factor else AccountDeeds.FACTOR_NOT_REQUIRED
        record(actor, deed(user=user))
    user.save(update_fields=["email", "identity", "needs_second_factor"])


def mail_password_link(name: str, full_address: Callable[[str], str]) -> None:
    """`name` is a username or an address. The asker learns nothing of whether it has an account.

    Someone who has only ever used single sign-on gets no link, which would outlast their place at the provider.
    """
    attempts.count(attempts.Kind.MAIL, name)
    user = User.objects.filter(Q(username=name) | Q(email__iexact=name), is_active=True).exclude(email="").first()
    if not (user and user.has_usable_password()):
        return
    desk = settings.FACTCHECK_DESK_NAME
    context = {"user": user, "desk_name": desk, "address": full_address(password_link(None, user))}
    try:
        user.email_user(f"Your password at {desk}", render_to_string("accounts/password_mail.txt", context))
    except OSError as error:
        logger.warning("A password link could not be sent (%s). Check EMAIL_URL.", type(error).__name__)
        record(None, AccountDeeds.LINK_NOT_SENT(user=user))


def user_named(username: str) -> User:
    user = User.objects.filter(username=username, is_active=True).first()
    if user is None:
        raise BadInput(f"There is no user named {username}. Add one with `factcheck user add`.", field="username")
    return user


def _end_links(user: User) -> None:
    user.link_nonce = secrets.token_hex(16)
    user.save(update_fields=["link_nonce"])


def _hand_over(story: Story, admin: User) -> bool:
    """A story that nobody can manage goes to its most senior member, or with none to `admin`. True in that case."""
    with changing(story.pk) as story:
        members = list(story.members.filter(is_active=True).order_by("pk"))
        if any(may_manage(member, story) for member in members):
            return False
        story.owner = max(members, key=lambda member: Role.values.index(member.role), default=admin)
        story.save(update_fields=["owner"])
        story.members.add(story.owner)
        record(None, StoryDeeds.HANDED_OVER(owner=story.owner), story=story)
    return not members


def _check_unused(email: str, user: User) -> None:
    if email and User.objects.filter(email__iexact=email).exclude(pk=user.pk).exists():
        raise BadInput("Another account has that email address.", field="email")


def _role(name: str) -> Role:
    if name not in Role.values:
        raise BadInput(f"The role must be one of {', '.join(Role.values)}, not {name!r}.", field="role")
    return Role(name)


def _require_admin(actor: User | None) -> None:
    if actor:
        require_role(actor, Role.ADMIN)
