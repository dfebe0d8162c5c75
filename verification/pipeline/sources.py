"""Reading sources, from URLs or from bytes."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import PurePath, PurePosixPath
from urllib.parse import unquote, urlsplit

from verification import formats
from verification.config import Limits
from verification.engine.document import Document
from verification.engine.evidence import SourceProfile
from verification.engine.source_types import suggest_type
from verification.errors import Reason, Unavailable
from verification.fetch import ErrorStatus, Fetcher, Page
from verification.fetch.rendering import rendered
from verification.formats import File as File
from verification.formats import Recogniser
from verification.pipeline.citations import shown_url, spelling

# Mostly waiting on the network. The fetcher keeps to its own limit for each host.
READING_THREADS = 24
NO_TEXT = Document("", ())


@dataclass(frozen=True)
class Loaded:
    """`url` is where the page was found, after redirects."""

    url: str
    data: bytes
    content_type: str
    document: Document
    cached: bool


@dataclass(frozen=True)
class Source:
    """A source after the attempt to read it. One with a `failure` has no text."""

    profile: SourceProfile
    document: Document = NO_TEXT
    failure: Unavailable | None = None
    cached: bool = False


def load_url(
    url: str,
    fetcher: Fetcher,
    limits: Limits,
    *,
    fresh: bool = False,
    retry: bool = False,
    recogniser: Recogniser | None = None,
) -> Loaded:
    """Raises only Unavailable, for a malformed URL too: one bad link never stops a story."""
    try:
        page = (fetcher.fetch_with_retries if retry else fetcher.fetch)(url, fresh=fresh)
    except ErrorStatus as error:
        if wall := formats.wall_in(error.data, error.content_type):
            raise Unavailable(wall, f"{error} The page is behind a {wall.replace('_', ' ')}.") from error
        raise
    try:
        return _loaded(page, limits, recogniser)
    except Unavailable as failure:
        if failure.reason is not Reason.NEEDS_JAVASCRIPT:
            raise
    return _loaded(rendered(page, fetcher, limits), limits, recogniser)


def _loaded(page: Page, limits: Limits, recogniser: Recogniser | None) -> Loaded:
    document = formats.read_file(
        File(file_name(page.url), page.data, page.content_type), limits, recogniser, url=page.url
    )
    return Loaded(page.url, page.data, page.content_type, document, page.cached)


@dataclass(frozen=True)
class Reader:
    """Reads sources for callers with no job queue. A string is always a URL, never a path."""

    fetcher: Fetcher
    limits: Limits
    recogniser: Recogniser = field(default_factory=Recogniser)

    def read(self, target: str | File) -> Source:
        try:
            return self._read_file(target) if isinstance(target, File) else self._read_url(target)
        except Unavailable as failure:
            if isinstance(target, File):
                return Source(_file_profile(target), failure=failure)
            return Source(_url_profile(target), failure=failure)

    def unpack(self, file: File) -> list[File]:
        """An archive's members, or an email and its attachments, each to be read as a source of its own."""
        folder = file.name.removesuffix(PurePath(file.name).name)
        return [replace(inner, title=inner.name.removeprefix(folder)) for inner in formats.unpack(file, self.limits)]

    def read_all(self, urls: Sequence[str]) -> list[Source]:
        """One for each URL, in order. Each is fetched once, however often and however it is spelt."""
        distinct = list(dict.fromkeys(map(spelling, urls)))
        with reading_pool() as pool:
            sources = dict(zip(distinct, pool.map(self.read, distinct), strict=True))
        return [sources[spelling(url)] for url in urls]

    def _read_file(self, file: File) -> Source:
        document = formats.read_file(file, self.limits, self.recogniser)
        profile = replace(_file_profile(file), type=suggest_type(None, document), metadata=document.metadata)
        return Source(profile, document)

    def _read_url(self, url: str) -> Source:
        loaded = load_url(url, self.fetcher, self.limits, retry=True, recogniser=self.recogniser)
        asked, document = _url_profile(url), loaded.document
        profile = replace(
            asked,
            title=document.metadata.title or asked.title,
            url=loaded.url,
            type=suggest_type(loaded.url, document),
            metadata=document.metadata,
        )
        return Source(profile, document, cached=loaded.cached)


@contextmanager
def reading_pool() -> Iterator[ThreadPoolExecutor]:
    """On the way out it drops what has not started, so that an error or an interrupt ends the work promptly."""
    pool = ThreadPoolExecutor(READING_THREADS, "reader")
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def file_name(url: str) -> str:
    return PurePosixPath(unquote(urlsplit(url).path)).name


def unavailable_file(name: str, failure: Unavailable) -> Source:
    return Source(_file_profile(File(name)), failure=failure)


def _file_profile(file: File) -> SourceProfile:
    """A file from inside another is known by its path there."""
    return SourceProfile(file.name, file.title or PurePath(file.name).name, link=file.name)


def _url_profile(url: str) -> SourceProfile:
    shown = shown_url(url)
    return SourceProfile(spelling(url), shown, shown, suggest_type(shown, NO_TEXT), link=shown)
