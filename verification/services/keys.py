"""The key that signs reports. Readers know the desk by it, so only an admin replaces one that is lost."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.conf import settings
from filelock import FileLock

from verification.errors import BadInput, Conflict, FactcheckError
from verification.exports.signing import KEY_FILE, key_in, public_key_of, write_key
from verification.history.accounts import DeskDeeds
from verification.models import PublicKey
from verification.selectors.keys import KEY_REMEDY, key_trouble, stored_key
from verification.services.changes import record


def signing_key() -> Ed25519PrivateKey:
    """Made on first use."""
    with _lock():
        if not PublicKey.objects.exists():
            _adopt(stored_key() or Ed25519PrivateKey.generate())
        if trouble := key_trouble():
            raise FactcheckError(f"{trouble} {KEY_REMEDY}")
        key = stored_key()
    assert key is not None
    return key


def public_key() -> str:
    """It is still known when the private key is lost."""
    known = PublicKey.objects.last()
    return known.hex if known else public_key_of(signing_key())


def restore_key(pem: bytes) -> None:
    key = key_in(pem)
    if key is None or public_key_of(key) != public_key():
        raise BadInput("That backup does not hold this desk's present signing key.")
    with _lock():
        write_key(settings.FACTCHECK.data_dir, key)
    record(None, DeskDeeds.KEY_RESTORED())


def replace_key() -> str:
    """Returns the new public key. Earlier reports go on verifying against the old one."""
    with _lock():
        if not key_trouble():
            raise Conflict(f"The desk's signing key, {KEY_FILE}, is sound. It was not replaced.")
        _adopt(key := Ed25519PrivateKey.generate())
    record(None, DeskDeeds.KEY_REPLACED())
    return public_key_of(key)


def _adopt(key: Ed25519PrivateKey) -> None:
    write_key(settings.FACTCHECK.data_dir, key)
    PublicKey.objects.create(hex=public_key_of(key))


def _lock() -> FileLock:
    return FileLock(settings.FACTCHECK.data_dir / "signing.lock")
