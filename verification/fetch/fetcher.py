import threading
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from typing import Self, TypeVar
from urllib.parse import unquote_to_bytes, urlsplit

import httpx
import msgspec

from verification.config import Config
from verification.errors import BadInput, Reason, Unavailable
from verification.fetch.body import read_body, read_error_page
from verification.fetch.cache import PageCache, RecentPages
from verification.fetch.deadline import Deadline
from verification.fetch.guard import Guard
from verification.fetch.network import Network
from verification.fetch.page import Page, Relayed
from verification.fetch.redirects import fell_to_home_page, may_share_credentials, redirect_target, refresh_target
from verification.fetch.retries import with_retries
from verification.fetch.statuses import ErrorStatus
from verification.fetch.transport import Transport
from verification.fetch.turns import once
from verification.fetch.urls import clean_url, without_credentials

T = TypeVar("T")

HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Factcheck)",
    "Accept": "text/html,application/xhtml+xml,application/pdf,*/*;q=0.8",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en,*;q=0.5",
}
OURS_TO_SET = ("host", "user-agent", "accept-encoding", "content-encoding", "content-length", "transfer-encoding")


class Fetcher:
    """Safe to share between threads. Every request that fails raises Unavailable."""

    def __init__(self, config: Config, cache: PageCache | None = None, *, network: Network | None = None) -> None:
        self._config = config
        self._limits = config.limits
        self._network = network or Network()
        self._transport = Transport(config, self._network)
        self._recent = RecentPages(cache, config)
        self._closed = threading.Event()

    def __enter__(self) -> Self:
        self._closed.clear()
        return self

    def __exit__(self, *error: object) -> None:
        """Threads that are waiting to retry give up, so that an interrupted command ends promptly."""
        self._closed.set()

    def fetch(self, url: str, *, fresh: bool = False) -> Page:
        """One attempt at a source. `fresh` passes over the cached copy, and replaces it."""
        return self._source(url, fresh, self._deadline())

    def fetch_with_retries(self, url: str, *, fresh: bool = False) -> Page:
        """For callers with no job queue. The attempts and the waits between them share one time limit."""
        deadline = self._deadline()
        return with_retries(lambda: self._source(url, fresh, deadline), deadline, self._closed.wait)

    def get_json(self, url: str, shape: type[T], headers: Mapping[str, str] | None = None) -> T:
        """One attempt at a service's API. Nothing is cached, and `headers` go to this URL's host alone."""
        page, _ = self._follow(_cleaned(url), {"Accept": "application/json", **(headers or {})}, self._deadline())
        return _decoded(page.data, shape)

    def destination(self, url: str, *, seconds: int) -> str:
        """Where a service's redirects lead. Nothing is cached."""
        return self._follow(_cleaned(url), {}, Deadline(seconds))[0].url

    def is_private(self, url: str) -> bool:
        """Whether its host has a private address, or is one that an admin has allowed for that reason."""
        host = urlsplit(_cleaned(url)).hostname or ""
        try:
            # Behind a proxy no name is looked up here.
            Guard(()).check(host, () if self._config.proxy else self._network.resolve(host))
        except Unavailable:
            return True
        except OSError:
            pass  # a site that has gone
        return host in self._config.allow_hosts

    def post_json(self, url: str, value: object, shape: type[T], headers: Mapping[str, str]) -> T:
        """One attempt at a service's API. As with `post`, a redirect counts as an error."""
        url = _cleaned(url)
        headers = {"Accept": "application/json", "Content-Type": "application/json", **_basic_auth(url), **headers}
        request = _request("POST", without_credentials(url), headers, msgspec.json.encode(value))
        with self._transport.send(request, self._deadline()) as response:
            _raise_for_status(response)
            return _decoded(read_body(response, self._limits.source_mb), shape)

    def post(self, url: str, body: bytes, headers: Mapping[str, str]) -> None:
        """One attempt at a webhook. A redirect counts as an error: the body goes only where it was addressed."""
        url = _cleaned(url)
        request = _request("POST", without_credentials(url), {**_basic_auth(url), **headers}, body)
        with self._transport.send(request, self._deadline()) as response:
            _raise_for_status(response)

    def relay(self, method: str, url: str, headers: Mapping[str, str], body: bytes, deadline: Deadline) -> Relayed:
        """One request for the browser, which follows any redirect by asking again."""
        passed = {name: value for name, value in headers.items() if name.lower() not in OURS_TO_SET}
        request = _request(method, without_credentials(_cleaned(url)), passed, body or None)
        with self._transport.send(request, deadline) as response:
            kept = [pair for pair in response.headers.multi_items() if pair[0] not in OURS_TO_SET]
            return Relayed(response.status_code, kept, read_body(response, self._limits.source_mb))

    def trusting(self, url: str) -> "Fetcher":
        """A fetcher that may also reach this URL's host on a private address. Only for URLs that an admin set."""
        host = urlsplit(clean_url(url)).hostname or ""
        return Fetcher(replace(self._config, allow_hosts=(*self._config.allow_hosts, host)), network=self._network)

    def _deadline(self) -> Deadline:
        return Deadline(self._limits.source_seconds)

    def _source(self, url: str, fresh: bool, deadline: Deadline) -> Page:
        url = _cleaned(url)

        def load() -> Page:
            if not fresh and (page := self._recent.get(url)):
                return page
            page, trail = self._follow(url, {}, deadline)
            if fell_to_home_page(trail):
                raise Unavailable(Reason.NOT_FOUND, "The link now leads to a front page, so the page is probably gone.")
            self._recent.keep(url, page)
            return page

        return once((self._config, url, fresh), load)

    def _follow(self, url: str, headers: Mapping[str, str], deadline: Deadline) -> tuple[Page, list[str]]:
        """The page at the end of a URL's redirects, and every URL on the way."""
        credentials = {**_basic_auth(url), **headers}
        cookies = httpx.Cookies()  # some sites redirect until a cookie comes back; none outlives this fetch
        trail = [without_credentials(url)]
        for _ in range(self._limits.redirects + 1):
            url = trail[-1]
            if not may_share_credentials(trail[0], url):
                credentials = {}
            with self._transport.send(_request("GET", url, credentials, cookies=cookies), deadline) as response:
                cookies.extract_cookies(response)
                if response.has_redirect_location:
                    trail.append(redirect_target(url, response))
                    continue
                _raise_for_status(response)
                page = Page(url, read_body(response, self._limits.source_mb), response.headers.get("content-type", ""))
            if "html" not in page.content_type.lower() or not (target := refresh_target(url, page.data)):
                return page, trail
            trail.append(target)
        raise Unavailable(
            Reason.HTTP_ERROR, f"The link redirects more than the limit of {self._limits.redirects} times."
        )


def _cleaned(url: str) -> str:
    try:
        return clean_url(url)
    except BadInput as error:
        raise Unavailable(Reason.UNREACHABLE, str(error)) from None


def _decoded(data: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Unavailable(Reason.UNREADABLE, "The answer was not in the expected form.") from None


def _basic_auth(url: str) -> dict[str, str]:
    parts = urlsplit(url)
    if parts.username is None:
        return {}
    return {
        "Authorization": "Basic " + b64encode(unquote_to_bytes(f"{parts.username}:{parts.password or ''}")).decode()
    }


def _request(
    method: str, url: str, headers: Mapping[str, str], body: bytes | None = None, cookies: httpx.Cookies | None = None
) -> httpx.Request:
    # Left to name the host itself, httpx decodes it, and fails on "xn--" names that browsers accept.
    all_headers = httpx.Headers({"Host": urlsplit(url).netloc, **HEADERS}, encoding="utf-8")
    all_headers.update(httpx.Headers(headers, encoding="utf-8"))
    return httpx.Request(method, url, headers=all_headers, content=body, cookies=cookies)


def _raise_for_status(response: httpx.Response) -> None:
    if not response.is_success:
        raise ErrorStatus(response.status_code, dict(response.headers), read_error_page(response))
