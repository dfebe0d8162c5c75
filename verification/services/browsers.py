"""The browsers in which a person is signed in."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.utils import timezone

from verification.history.accounts import AccountDeeds
from verification.models import User
from verification.services.changes import record

# Each browser also claims to be those that come after it here.
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Mac": "a Mac",
    "Linux": "Linux",
}


@dataclass(frozen=True)
class Browser:
    """`id` stands for the session's key, which no page may show."""

    id: str
    name: str
    since: datetime | None


def note_sign_in(session: SessionBase, user_agent: str) -> None:
    browser = next((name for mark, name in BROWSERS.items() if mark in user_agent), "A browser")
    system = next((f" on {name}" for mark, name in SYSTEMS.items() if mark in user_agent), "")
    session["browser"] = {"name": browser + system, "since": timezone.now().isoformat()}


def browser_id(session_key: str | None) -> str:
    return sha256(str(session_key).encode()).hexdigest()


def browsers_of(user: User) -> Iterator[Browser]:
    for session in _sessions_of(user):
        noted = session.get_decoded().get("browser", {})
        since = datetime.fromisoformat(noted["since"]) if noted else None
        yield Browser(browser_id(session.pk), noted.get("name", "A browser"), since)


def sign_out(user: User, browser_ids: list[str]) -> None:
    for session in _sessions_of(user):
        if browser_id(session.pk) in browser_ids:
            session.delete()
            record(user, AccountDeeds.SESSION_ENDED())


def sign_out_everywhere(user: User) -> None:
    Session.objects.filter(pk__in=[session.pk for session in _sessions_of(user)]).delete()


def _sessions_of(user: User) -> list[Session]:
    """Django does not index them by user, and a newsroom has few."""
    theirs = (str(user.pk), user.get_session_auth_hash())
    live = ((row, row.get_decoded()) for row in Session.objects.filter(expire_date__gt=timezone.now()))
    return [row for row, data in live if (data.get(SESSION_KEY), data.get(HASH_SESSION_KEY)) == theirs]
