"""Reading a draft in the request itself, so that whoever brought it hears at once what is wrong with it."""

from dataclasses import dataclass
from hashlib import sha256
from urllib.parse import urlsplit

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from verification import formats
from verification.engine.document import Block, BlockKind, Document, Span
from verification.errors import BadInput, Unavailable
from verification.exports.draft_markdown import draft_markdown
from verification.fetch.urls import clean_url
from verification.formats.encoding import decode
from verification.formats.language import with_language, with_warning_of_language
from verification.models import Version
from verification.services.edits import plain
from verification.services.shared_tools import toolkit
from verification.services.slow_requests import waiting_on_the_web
from verification.services.uploads import read_upload

STATEMENT_CHARACTERS = range(5, 1001)
MARKDOWN = (".md", ".markdown")
TYPED = "draft.md"


@dataclass(frozen=True)
class Draft:
    data: bytes
    name: str
    content_type: str
    document: Document
    is_fetched: bool = False


def draft_from_file(name: str, data: bytes, content_type: str = "", *, url: str | None = None) -> Draft:
    document = formats.read_draft(data, settings.FACTCHECK.limits, name=name, content_type=content_type, url=url)
    return Draft(data, name, content_type, document, is_fetched=url is not None)


def draft_from_upload(upload: UploadedFile) -> Draft:
    data = read_upload(upload, settings.FACTCHECK.limits.draft_mb)
    return draft_from_file(upload.name or "", data, upload.content_type or "")


def draft_from_text(markdown: str) -> Draft:
    return draft_from_file(TYPED, markdown.encode(errors="replace"), "text/markdown; charset=utf-8")


@waiting_on_the_web()
def draft_from_url(url: str) -> Draft:
    try:
        page = toolkit().fetcher.fetch(clean_url(url), fresh=True)
    except Unavailable as error:
        raise BadInput(f"The draft could not be fetched. {error}") from error
    return draft_from_file(urlsplit(page.url).path.rpartition("/")[2], page.data, page.content_type, url=page.url)


def draft_from_statement(text: str) -> Draft:
    """One claim exactly as typed, never split or skipped."""
    text = " ".join("".join(filter(str.isprintable, word)) for word in text.split())
    if len(text) not in STATEMENT_CHARACTERS:
        least, most = STATEMENT_CHARACTERS[0], STATEMENT_CHARACTERS[-1]
        raise BadInput(f"A statement must be {least} to {most:,} characters long.", field="text")
    document = with_language(Document(text, (Block(BlockKind.LISTED_CLAIM, Span(0, len(text))),)))
    return Draft(text.encode(), "statement.txt", "text/plain; charset=utf-8", with_warning_of_language(document))


def editable_text(version: Version) -> str:
    """Markdown as it was typed; any other format converted to it."""
    if is_markdown(version) and version.is_intact():
        return decode(version.data())
    return draft_markdown(version.document)


def is_markdown(version: Version) -> bool:
    return version.name.lower().endswith(MARKDOWN)


def is_plain_text(version: Version) -> bool:
    """Whether the text box can hold all that its file does."""
    return version.name.lower().endswith((*MARKDOWN, ".txt"))


def repeats(draft: Draft, version: Version) -> bool:
    """The same bytes, the same page fetched again, or the text box sent back as it was filled."""
    if sha256(draft.data).hexdigest() == version.sha256:
        return True
    if draft.is_fetched:
        return draft.document == version.document
    return draft.name == TYPED and plain(draft.data.decode(errors="replace")) == plain(editable_text(version))
