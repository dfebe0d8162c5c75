"""The settings that take more than a line to work out."""

import ipaddress
import os
import secrets
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
from filelock import FileLock

from verification.errors import BadInput

SQLITE_FILE = "desk.sqlite3"
SECRET_FILE = "keys/secret"
# A new connection slows the request that opens it, and the server has many threads with one each.
CONNECTION_SECONDS = 3600


def database(data_dir: Path) -> dict[str, Any]:
    if url := _url("DATABASE_URL", "postgresql", "postgres"):
        postgres = dict(dj_database_url.parse(url, conn_max_age=CONNECTION_SECONDS, conn_health_checks=True))
        return postgres | {"OPTIONS": {"connect_timeout": 5, **postgres.get("OPTIONS", {})}}  # type: ignore[dict-item]
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir / SQLITE_FILE,
        "CONN_MAX_AGE": CONNECTION_SECONDS,
        # A transaction that only later asks for the write lock fails at once if another holds it.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        },
    }


def redis_url() -> str:
    """Left to itself, Celery would take any certificate."""
    url = urlsplit(_url("REDIS_URL", "redis", "rediss"))
    checks = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"} if url.scheme == "rediss" else {}
    return url._replace(query=urlencode(checks | dict(parse_qsl(url.query)))).geturl()


def desk_url() -> str:
    url = _url("FACTCHECK_URL", "https", "http").rstrip("/")
    if url and url != f"{urlsplit(url).scheme}://{urlsplit(url).netloc}":
        raise BadInput("FACTCHECK_URL must have no path. The desk needs a host name or port of its own.")
    return url


def time_zone() -> str:
    name = os.environ.get("FACTCHECK_TIME_ZONE") or "UTC"
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise BadInput(f"FACTCHECK_TIME_ZONE must be a name such as Europe/Dublin, not {name!r}.") from None


def secret_key(data_dir: Path) -> str:
    """The configured secret, or one that is made once and kept with the desk's data."""
    if configured := os.environ.get("FACTCHECK_SECRET_KEY"):
        return configured
    path = data_dir / SECRET_FILE
    path.parent.mkdir(mode=0o700, exist_ok=True)
    with FileLock(data_dir / "secret.lock"):
        if not (path.exists() and path.stat().st_size):
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()


def switch(name: str) -> bool | None:
    """None where the variable is unset, which leaves the choice to the desk."""
    value = os.environ.get(name, "").strip().lower()
    if value not in ("", "1", "true", "yes", "0", "false", "no"):
        raise BadInput(f"{name} must be 'yes' or 'no', not {value!r}.")
    return value in ("1", "true", "yes") if value else None


def webhook() -> tuple[str, str]:
    url, secret = os.environ.get("FACTCHECK_WEBHOOK_URL", ""), os.environ.get("FACTCHECK_WEBHOOK_SECRET", "")
    if url and not secret:
        raise BadInput("FACTCHECK_WEBHOOK_URL needs FACTCHECK_WEBHOOK_SECRET, with which each message is signed.")
    return url, secret


def single_sign_on() -> tuple[str, ...]:
    """The issuer, the client's id and its secret; or nothing."""
    issuer = _url("FACTCHECK_OIDC_ISSUER", "https", "http")
    values = (issuer, *(os.environ.get(f"FACTCHECK_OIDC_CLIENT_{part}", "") for part in ("ID", "SECRET")))
    if any(values) and not all(values):
        raise BadInput(
            "Single sign-on needs FACTCHECK_OIDC_ISSUER, FACTCHECK_OIDC_CLIENT_ID and its …_SECRET together."
        )
    if issuer.startswith("http://") and not is_loopback(urlsplit(issuer).hostname or ""):
        raise BadInput("FACTCHECK_OIDC_ISSUER must start with https://.")
    return values if issuer else ()


class MailServer(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    starts_tls: bool
    is_tls: bool


def mail_server() -> MailServer:
    """Mail holds password links, so it leaves the machine only encrypted, unless the address says `?tls=no`."""
    url = urlsplit(_url("EMAIL_URL", "smtp", "smtps"))
    host, is_tls = url.hostname or "", url.scheme == "smtps"
    starts_tls = not (is_tls or is_loopback(host) or url.query == "tls=no")
    port = url.port or (465 if is_tls else 587 if starts_tls else 25)
    return MailServer(host, port, unquote(url.username or ""), unquote(url.password or ""), starts_tls, is_tls)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _url(name: str, *schemes: str) -> str:
    """An error does not quote the value, which may hold a password."""
    url = os.environ.get(name, "")
    if url and not url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise BadInput(f"{name} must start with {' or '.join(f'{scheme}://' for scheme in schemes)}.")
    try:
        _ = urlsplit(url).port
    except ValueError:
        raise BadInput(f"{name} is not a valid URL. Percent-encode any punctuation in its password.") from None
    return url
