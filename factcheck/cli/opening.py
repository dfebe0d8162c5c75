"""Drafts and sources, from the paths and URLs that were typed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath

from factcheck.cli import files
from factcheck.cli.recognising import recogniser_for
from factcheck.cli.terminal import StatusLine
from verification import formats
from verification.config import Config
from verification.engine.document import Document
from verification.errors import BadInput, Reason, Unavailable
from verification.fetch import Fetcher, FileCache
from verification.pipeline.citations import checked_urls
from verification.pipeline.sources import File, Reader, Source, unavailable_file

PAGE_CACHE = "pages"


@dataclass(frozen=True)
class Draft:
    name: str
    data: bytes
    document: Document


@contextmanager
def open_reader(config: Config) -> Iterator[Reader]:
    with Fetcher(config, FileCache(config.data_dir / PAGE_CACHE)) as fetcher, StatusLine() as status:
        yield Reader(fetcher, config.limits, recogniser_for(config, status))


def open_draft(target: str, reader: Reader) -> Draft:
    name = files.label(target)
    if files.is_url(target):
        page = reader.fetcher.fetch_with_retries(checked_urls([target], most=1, field="draft")[0])
        data, content_type, url = page.data, page.content_type, page.url
    else:
        data, content_type, url = files.read_bytes(target, reader.limits.draft_mb), "", None
    try:
        document = formats.read_draft(data, reader.limits, name=PurePath(name).name, content_type=content_type, url=url)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    return Draft(name, data, document)


def open_source(target: str, reader: Reader) -> str | File:
    """A URL to fetch, or a file's bytes. Raises BadInput for what is neither."""
    if files.is_url(target):
        return checked_urls([target], most=1, field="source")[0]
    return files.source_file(target, files.label(target), reader.limits)


def read_listed_source(target: str, reader: Reader) -> Source:
    """For a source named in a batch, where a missing file is an unavailable source like a dead link."""
    if files.is_url(target):
        return reader.read(target)
    try:
        # Standard input may hold the batch itself, so here "-" is only a file's name.
        return reader.read(open_source("./-" if target == files.STANDARD_INPUT else target, reader))
    except Unavailable as failure:
        return unavailable_file(target, failure)
    except BadInput as error:
        return unavailable_file(target, Unavailable(Reason.NOT_FOUND, str(error)))
