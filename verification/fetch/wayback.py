"""Find or save a page's copy in the Wayback Machine. Either discloses the URL, so it runs only when someone asks.

The look-up uses the CDX index, since the simpler "availability" call often has no answer for a page that the archive
holds: https://github.com/internetarchive/wayback/tree/master/wayback-cdx-server
"""

import re
from contextlib import suppress
from datetime import UTC, datetime
from urllib.parse import parse_qsl, urlencode, urlsplit

from verification.engine.addresses import host_of, is_under
from verification.errors import Reason, Unavailable
from verification.fetch.fetcher import Fetcher
from verification.fetch.guard import Guard
from verification.fetch.urls import clean_url, without_credentials

ARCHIVE = "https://web.archive.org"
LATEST_GOOD_COPY = {
    "matchType": "exact",  # or a "*" in the URL would stand for anything
    "filter": "statuscode:200",
    "limit": "-1",
    "fl": "timestamp,original",
    "output": "json",
}
# The archive gives up on a capture after two minutes.
SAVE_SECONDS = 130
_CAPTURE = re.compile(rf"{re.escape(ARCHIVE)}/web/\d{{14}}")
_PRIVATE_DOMAINS = frozenset({"local", "localdomain", "internal", "intranet", "lan", "corp", "home", "home.arpa"})
_SECRET_PARAMETER = re.compile(r"token|signature|password|secret|credential|^(?:sig|auth|(?:api|rl|resource)?_?key)$")
# Whoever has the address of a document there can open it.
_SHARED_BY_LINK = frozenset(
    {"docs.google.com", "drive.google.com", "dropbox.com", "sharepoint.com", "1drv.ms", "box.com", "wetransfer.com"}
)


def is_plainly_private(url: str) -> bool:
    """By its looks: on the newsroom's own network, or with a password or a key in it."""
    parts, host = urlsplit(url), host_of(url)
    try:
        Guard(()).check_unresolved(host)
    except Unavailable:
        return True
    is_local = not {".", ":"} & set(host) or is_under(host, _PRIVATE_DOMAINS | _SHARED_BY_LINK)
    has_a_key = any(_SECRET_PARAMETER.search(name.lower()) for name, _ in parse_qsl(parts.query))
    return is_local or has_a_key or parts.username is not None


def archived_url(fetcher: Fetcher, url: str) -> str | None:
    """The address of the latest good copy, or None if there is none. Raises Unavailable if the look-up fails."""
    capture = _latest_capture(fetcher, _to_disclose(fetcher, url))
    # "id_" asks for the page as it was captured, without the archive's banner and rewritten links.
    return capture and f"{ARCHIVE}/web/{capture[0]}id_/{capture[1]}"


def save_page(fetcher: Fetcher, url: str) -> str:
    """The address of the new copy, to which "Save Page Now" redirects. Raises Unavailable."""
    url, asked_at = _to_disclose(fetcher, url), datetime.now(UTC).strftime("%Y%m%d%H%M%S")
    try:
        address = fetcher.destination(f"{ARCHIVE}/save/{url}", seconds=SAVE_SECONDS)
        if not _CAPTURE.match(address):
            raise Unavailable(Reason.UNREADABLE, "It gave no address for a copy.")
    except Unavailable as failure:
        # It often answers with an error, and saves the page all the same.
        with suppress(Unavailable):
            if (capture := _latest_capture(fetcher, url)) and capture[0] >= asked_at:
                return f"{ARCHIVE}/web/{capture[0]}/{capture[1]}"
        raise Unavailable(failure.reason, f"The Wayback Machine did not save the page. {failure}") from None
    return address


def _to_disclose(fetcher: Fetcher, url: str) -> str:
    url = without_credentials(clean_url(url))
    if fetcher.is_private(url):
        message = "This address is on a private network, so it is never given to the Wayback Machine."
        raise Unavailable(Reason.BLOCKED_ADDRESS, message)
    return url


def _latest_capture(fetcher: Fetcher, url: str) -> tuple[str, str] | None:
    """Its time and its address."""
    query = urlencode({"url": url} | LATEST_GOOD_COPY)
    try:
        captures = fetcher.get_json(f"{ARCHIVE}/cdx/search/cdx?{query}", list[tuple[str, str]])[1:]  # after the header
    except Unavailable as failure:
        message = f"The look-up in the Wayback Machine failed. {failure}"
        raise Unavailable(failure.reason, message, retry_after=failure.retry_after) from None
    return captures[-1] if captures else None
