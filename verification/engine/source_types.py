"""A first guess at a source's type, for a reviewer to correct."""

import re

from verification.engine.addresses import host_of, is_under, original_url
from verification.engine.document import BlockKind, Document
from verification.engine.evidence import SourceType
from verification.engine.lexicon import source_types as words

# A release or a paper says what it is in its first lines.
OPENING_CHARACTERS = 400
_QUOTATION_PAGE = re.compile(r"goodreads\.com/(?:\w+/)?quotes|/(?:quotations|(?:famous|best|inspirational)-quotes)\b")
_QUOTATION_TITLE = re.compile(
    r"(?:^\d{1,3}|\b(?:best|famous|greatest|inspiring|inspirational))(?: \w+){0,3} (?:quotes|quotations|sayings)\b"
    r"|\b(?:quotes|quotations) (?:by|about)\b",
    re.IGNORECASE,
)


def suggest_type(url: str | None, document: Document) -> SourceType:
    url = original_url(url or "")
    return _by_site(host_of(url)) or _by_content(url.lower(), document)


def is_quotation_collection(url: str | None, title: str) -> bool:
    url = original_url(url or "")
    return is_under(host_of(url), words.QUOTATION_SITES) or bool(
        _QUOTATION_PAGE.search(url.lower()) or _QUOTATION_TITLE.search(title)
    )


def _by_site(host: str) -> SourceType | None:
    *_, label, ending = f".{host}".split(".")
    national = label if len(ending) == 2 else ""
    candidates = (
        (SourceType.SOCIAL, is_under(host, words.SOCIAL_SITES)),
        (SourceType.ACADEMIC, is_under(host, words.ACADEMIC_SITES) or national in words.ACADEMIC_LABELS),
        (SourceType.OFFICIAL, is_under(host, words.OFFICIAL_SITES) or national in words.OFFICIAL_LABELS),
        (SourceType.PRESS_RELEASE, is_under(host, words.PRESS_RELEASE_SITES)),
        (SourceType.NEWS, is_under(host, words.NEWS_SITES)),
        (SourceType.OTHER, is_under(host, words.OPEN_SITES)),
    )
    return next((kind for kind, fits in candidates if fits), None)


def _by_content(url: str, document: Document) -> SourceType:
    metadata, opening = document.metadata, document.article[:OPENING_CHARACTERS]
    title, publisher = metadata.title or "", metadata.publisher or ""
    paged = any(block.page for block in document.blocks[:1])
    turns = sum(block.kind is BlockKind.TURN for block in document.blocks)
    rows = sum(block.kind is BlockKind.TABLE_ROW for block in document.blocks)
    release = re.search(r"/(?:press|news|media)[-_]?releases?/", url) or _has(
        words.PRESS_RELEASE_OPENINGS, f"{metadata.wire or ''}\n{title}", opening, at_start=True
    )
    candidates = (
        (SourceType.INTERVIEW, _has(words.INTERVIEW_TITLES, title, at_start=True)),
        (SourceType.OFFICIAL, _has(words.OFFICIAL_NAMES, publisher) and not _has(words.NEWS_NAMES, publisher)),
        (SourceType.PRESS_RELEASE, release),
        (SourceType.ACADEMIC, _has("abstract", opening, at_start=True) and "doi" in document.text[:10_000].lower()),
        (SourceType.REPORT, (paged or not url) and _has(words.REPORT_TITLES, opening if paged else title)),
        (SourceType.REPORT, rows > 1 and rows == len(document.blocks)),
        (SourceType.NEWS, metadata.wire or _has(words.NEWS_NAMES, publisher)),
        (SourceType.NEWS, publisher and metadata.authors and metadata.published and "blog" not in url),
        (SourceType.NEWS, metadata.published and re.search(words.NEWS_IN_HOSTS, host_of(url))),
        # Last, since an advice column or a list of dates has labelled paragraphs too.
        (SourceType.INTERVIEW, 2 * turns > len(document.blocks)),
    )
    return next((kind for kind, fits in candidates if fits), SourceType.OTHER)


def _has(alternatives: str, *texts: str, at_start: bool = False) -> bool:
    """With `at_start`, the words must open a line or a bracket: a story that mentions a press release is not one."""
    before = r"(?:^|[(/])" if at_start else r"\b"
    return any(re.search(rf"{before}(?:{alternatives})\b", text, re.IGNORECASE | re.MULTILINE) for text in texts)
