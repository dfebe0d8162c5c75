"""Reads a PDF: words, then lines, then tables and paragraphs."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain

from verification.config import Limits
from verification.engine.document import BlockKind, Document, Metadata, Scan
from verification.errors import Reason, Unavailable
from verification.formats.notices import STRUCK_OUT, some_of
from verification.formats.pdf.annotations import Overlay
from verification.formats.pdf.footnotes import find_footnotes
from verification.formats.pdf.furniture import split_furniture
from verification.formats.pdf.hyphens import Vocabulary
from verification.formats.pdf.legibility import MOST_STAMP_WORDS, is_a_scan, is_garbled
from verification.formats.pdf.lines import Line, lines_of
from verification.formats.pdf.opening import opened
from verification.formats.pdf.paragraphs import Paragraph, Typography, paragraphs_of, stitched
from verification.formats.pdf.scanned_words import words_in
from verification.formats.pdf.tables import Grid, find_tables
from verification.formats.pdf.words import Word, words_on
from verification.formats.pdf.writer import Writer
from verification.formats.properties import metadata_of
from verification.formats.scans.scanner import MOST_PAGES, NeedsScanning, Scanned
from verification.formats.worker import allow_more_time

# A scan's own text layer may not say what its picture does. Reading a long one again would keep its story waiting.
MOST_PAGES_READ_AGAIN = 20
# A dense page takes about 0.02 CPU seconds, so a PDF within the limit on pages is well within its time.
PAGES_IN_THE_TIME_LIMIT = 400


@dataclass
class _Contents:
    pages: list[list[Line]] = field(default_factory=list)
    overlay: Overlay = field(default_factory=Overlay)
    unread: list[int] = field(default_factory=list)
    recognised: list[Scan] = field(default_factory=list)
    properties: dict[str, str] = field(default_factory=dict)

    def add(self, words: list[Word], number: int, scanned: Scanned, *, is_unread: bool) -> None:
        if number in scanned and (found := words_in(scanned[number])):
            words = found
            self.recognised.append(scanned[number])
        elif is_unread:
            self.unread.append(number)
        self.pages.append(lines_of(words))


def read_pdf(data: bytes, limits: Limits, *, draft: bool = False, scanned: Scanned | None = None) -> Document:
    """`scanned` has the words that OCR found. If it is empty and there are pages for OCR, raises NeedsScanning."""
    return _document(_read_pages(data, limits, scanned), draft)


def read_image(data: bytes, scanned: Scanned | None) -> Document:
    from verification.formats.scans.pictures import count_pictures

    if scanned is None:
        raise Unavailable(
            Reason.NO_TEXT_LAYER, "This is an image. Add it to a story as a source of its own, or paste its text."
        )
    numbers = range(1, count_pictures(data) + 1)
    if not scanned:
        raise NeedsScanning(numbers[:MOST_PAGES])
    contents = _Contents()
    for number in numbers:
        contents.add([], number, scanned, is_unread=True)
    if not any(contents.pages):
        raise Unavailable(Reason.NO_TEXT_LAYER, "No text could be made out in this image.")
    return _document(contents, draft=False)


def _document(contents: _Contents, draft: bool) -> Document:
    """A source's footnotes are evidence, so they stay in its text. A draft's become notes only."""
    pages, running = split_furniture(contents.pages)
    typography = Typography(list(chain(*pages)))
    footnotes = find_footnotes(pages, typography)
    set_apart = {line for note in footnotes for line in note.lines} if draft else set()
    laid_out = [item for page in pages for item in find_tables([line for line in page if line not in set_apart])]
    items = stitched(paragraphs_of(laid_out, typography))
    metadata = _metadata(contents.properties, items)
    writer = Writer(contents.overlay, Vocabulary(chain(*pages)), footnotes)
    if draft:
        writer.keep_other_marks(chain(*pages))
    writer.write(items, asides=[] if draft else running)
    return replace(writer.builder.build(metadata, _notices(contents)), scans=tuple(contents.recognised))


def _read_pages(data: bytes, limits: Limits, scanned: Scanned | None) -> _Contents:
    contents, scans = _Contents(), list[int]()
    with opened(data) as pdf:
        if len(pdf) > limits.pdf_pages:
            raise Unavailable(Reason.TOO_LARGE, f"This PDF has {len(pdf):,} pages. The limit is {limits.pdf_pages:,}.")
        allow_more_time(len(pdf) / PAGES_IN_THE_TIME_LIMIT)
        for key in ("Title", "Author", "CreationDate"):
            with suppress(UnicodeError):
                contents.properties[key] = pdf.get_metadata_value(key)
        for number, page in enumerate(pdf, 1):
            words = words_on(page, number)
            garbled, scan = is_garbled(words), is_a_scan(page, words)
            shown = contents.overlay.shown_words(page, number, [] if garbled else words)
            contents.add(shown, number, scanned or {}, is_unread=garbled or (scan and len(words) <= MOST_STAMP_WORDS))
            scans += [number] if scan else []
            page.close()
    wanted = sorted({*contents.unread, *(scans if len(scans) <= MOST_PAGES_READ_AGAIN else ())})
    if wanted and scanned is not None and not scanned:
        raise NeedsScanning(wanted[:MOST_PAGES])
    has_text = any(contents.pages) and len(contents.unread) < len(contents.pages)
    if not (has_text or contents.overlay.answers):
        advice = "" if scanned is not None else ", as with a scan. Run it through OCR, or paste the passage"
        raise Unavailable(Reason.NO_TEXT_LAYER, f"This PDF has no text that can be read{advice}.")
    return contents


def _metadata(properties: dict[str, str], items: list[Paragraph | Grid]) -> Metadata:
    first_page = [item for item in items if isinstance(item, Paragraph) and item.lines[0].page == 1]
    headings = (item for item in first_page if item.kind is BlockKind.HEADING)
    largest = max(headings, key=lambda heading: heading.lines[0].size, default=None)
    return metadata_of(
        properties.get("Title"),
        properties.get("Author"),
        [item.text for item in first_page],
        largest.text if largest else None,
        created=properties.get("CreationDate", "").removeprefix("D:")[:8],
    )


def _notices(contents: _Contents) -> list[str]:
    notices = [STRUCK_OUT] if contents.overlay.struck else []
    if recognised := [scan.page for scan in contents.recognised]:
        where = f": {some_of(recognised)}" if len(recognised) < len(contents.pages) else ""
        notices.append(f"Pages were read by OCR{where}. It can misread, so check figures against the picture.")
    if contents.unread:
        notices.append(
            f"Some pages have little or no text that can be read, as with a scan: {some_of(contents.unread)}."
        )
    return notices
