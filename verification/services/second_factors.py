"""A code from an authenticator app (TOTP), or one of the recovery codes that stand in for it."""

from hashlib import sha256

import pyotp
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, get_random_string

from verification.access import require_role
from verification.errors import BadInput, Conflict
from verification.history.accounts import AccountDeeds
from verification.models import Role, User
from verification.services import attempts
from verification.services.changes import record

RECOVERY_CODES = 10
# No character that could be misread as another.
RECOVERY_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
# A phone's clock may be a step out either way.
STEPS = (-1, 0, 1)


def is_required_of(user: User) -> bool:
    return user.needs_second_factor or settings.FACTCHECK_REQUIRE_SECOND_FACTOR


def new_secret() -> str:
    return pyotp.random_base32()


def app_address(user: User, secret: str) -> str:
    return pyotp.TOTP(secret).provisioning_uri(user.username, issuer_name=settings.FACTCHECK_DESK_NAME)


@transaction.atomic
def turn_on(user: User, secret: str, code: str) -> list[str]:
    """`code` shows that the app has the secret. Returns the recovery codes, which are not kept."""
    step = _step_of(_tidy(code), secret)
    if step is None:
        raise BadInput("That is not the app's present code. Check that the device's clock is right.", field="code")
    if not User.objects.filter(pk=user.pk, totp_secret="").update(totp_secret=secret, totp_step=step):
        raise Conflict("Your account has a second factor already.")
    user.refresh_from_db()
    record(user, AccountDeeds.FACTOR_SET_UP())
    return renew_recovery_codes(user)


def renew_recovery_codes(user: User) -> list[str]:
    codes = ["-".join(get_random_string(5, RECOVERY_ALPHABET) for _ in range(2)) for _ in range(RECOVERY_CODES)]
    user.recovery_hashes = [_hashed(_tidy(code)) for code in codes]
    user.save(update_fields=["recovery_hashes"])
    return codes


def check_code(user: User, code: str) -> None:
    """Each code passes once. Raises BadInput, or PermissionDenied after too many guesses."""
    attempts.count(attempts.Kind.CODE, user.username)
    code = _tidy(code)
    with transaction.atomic():
        user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
        step = _step_of(code, user.totp_secret)
        if step and step > user.totp_step:
            user.totp_step = step
        elif _hashed(code) in user.recovery_hashes:
            user.recovery_hashes.remove(_hashed(code))
            record(user, AccountDeeds.RECOVERY_CODE_USED(left=len(user.recovery_hashes)))
        else:
            raise BadInput("That code is wrong, or has been used. Try the app's next one.", field="code")
        user.save(update_fields=["totp_step", "recovery_hashes"])
    attempts.forget(attempts.Kind.CODE, user.username)


def turn_off(actor: User | None, user: User) -> None:
    """By its owner, or by an admin for someone who has lost their device and their codes."""
    if actor and actor != user:
        require_role(actor, Role.ADMIN)
    User.objects.filter(pk=user.pk).update(totp_secret="", totp_step=0, recovery_hashes=[])
    attempts.forget(attempts.Kind.CODE, user.username)
    record(actor, AccountDeeds.FACTOR_REMOVED(user=user))


def _step_of(code: str, secret: str) -> int | None:
    """The number of the half minute whose code it is."""
    app = pyotp.TOTP(secret)
    steps = (app.timecode(timezone.now()) + offset for offset in STEPS if secret)
    return next((step for step in steps if constant_time_compare(app.generate_otp(step), code)), None)


def _tidy(code: str) -> str:
    return "".join(filter(str.isalnum, code.lower()))


def _hashed(code: str) -> str:
    return sha256(code.encode()).hexdigest()
