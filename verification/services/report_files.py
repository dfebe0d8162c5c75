"""A frozen report as a file. Nothing here reads the story."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import IO

import msgspec
from django.contrib.staticfiles import finders
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.template.loader import render_to_string
from django.utils.text import slugify

from verification.engine.evidence import Provenance
from verification.errors import BadInput
from verification.exports.claim_review import claim_review
from verification.exports.markdown import as_markdown
from verification.exports.pdf import as_pdf
from verification.exports.record import Record
from verification.exports.sheet import Fact, Sheet, sheet_of
from verification.exports.signing import record_in
from verification.exports.spreadsheet import as_csv
from verification.models import Publication, Report, User
from verification.selectors.breaker import cache_breaker
from verification.selectors.fates import fate_of

STYLESHEETS = ("css/base.css", "css/report.css")
NAME_CHARACTERS = 60
# Anyone may ask for a published report's PDF, and a long one takes seconds to set.
PDF_CACHE_SECONDS = 24 * 3600


class Format(StrEnum):
    PDF = "pdf"
    HTML = "html"
    MARKDOWN = "md"
    CSV = "csv"
    JSON = "json"
    ZIP = "zip"

    @property
    def label(self) -> str:
        return "Markdown" if self is Format.MARKDOWN else self.name


CONTENT_TYPES = {
    Format.PDF: "application/pdf",
    Format.HTML: "text/html; charset=utf-8",
    Format.MARKDOWN: "text/markdown; charset=utf-8",
    Format.CSV: "text/csv; charset=utf-8",
    Format.JSON: "application/json",
    Format.ZIP: "application/zip",
}


@dataclass(frozen=True)
class Export:
    name: str
    content_type: str
    file: IO[bytes]


def formats_of(frozen: Report | Publication) -> list[Format]:
    """The ZIP holds whole sources, so it is for members only."""
    return [kind for kind in Format if kind is not Format.ZIP or isinstance(frozen, Report)]


def formats_for(user: User, report: Report) -> list[Format]:
    """Whole library documents are only for those who may open the library."""
    sources = () if user.is_checker else record_in(report.signed_json).sources
    holds_more = any(source.provenance is Provenance.LIBRARY for source in sources)
    return [kind for kind in Format if not (kind is Format.ZIP and holds_more)]


def require_format(user: User, report: Report, kind: str) -> None:
    if kind in formats_of(report) and kind not in formats_for(user, report):
        raise PermissionDenied("This ZIP holds whole library documents, which takes the checker role.")


def export(frozen: Report | Publication, kind: Format, *, address: str = "") -> Export:
    """`address` is where a publication can be read. The signed formats tell of a later fate in their names alone."""
    if kind not in formats_of(frozen):
        raise BadInput(f"This report comes as {', '.join(formats_of(frozen))}.", field="format")
    record, since = record_in(frozen.signed_json), fate_of(frozen)
    edition = "members" if isinstance(frozen, Report) else "version"
    stem = slugify(record.title)[:NAME_CHARACTERS].strip("-") or "report"
    name = "-".join((stem, edition, str(frozen.number), *(fact.label.lower() for fact in since))) + f".{kind}"
    if kind is Format.ZIP and isinstance(frozen, Report):
        return Export(name, CONTENT_TYPES[kind], frozen.file.storage.open(frozen.file.name, "rb"))
    data = frozen.signed_json.encode() if kind is Format.JSON else _written(kind, record, address, since)
    return Export(name, CONTENT_TYPES[kind], BytesIO(data))


def as_html(record: Record, address: str = "", since: Sequence[Fact] = ()) -> bytes:
    """One file that loads nothing and runs nothing."""
    styles = [Path(str(finders.find(name))).read_text(encoding="utf-8") for name in STYLESHEETS]
    markup = claim_review(record, address) if address and not since else None
    context = {"sheet": sheet_of(record, address=address, since=since), "styles": styles, "claim_review": markup}
    return render_to_string("reports/export.html", context).encode()


def _written(kind: Format, record: Record, address: str, since: Sequence[Fact]) -> bytes:
    match kind:
        case Format.PDF:
            return _pdf(record, sheet_of(record, address=address, since=since))
        case Format.HTML:
            return as_html(record, address, since)
        case Format.MARKDOWN:
            return as_markdown(sheet_of(record, address=address, since=since)).encode()
        case _:
            return as_csv(record, " ".join(f"{fact.label}: {fact.text}" for fact in since))


def _pdf(record: Record, sheet: Sheet) -> bytes:
    key = f"report-pdf-{sha256(msgspec.json.encode(sheet)).hexdigest()}"
    pdf: bytes | None = cache_breaker.call(cache.get, key)
    if pdf is None:
        pdf = as_pdf(sheet, record.sign_off.at)
        # A members' copy stays out of the cache, where it would outlive its story.
        if record.publications:
            cache_breaker.call(cache.set, key, pdf, PDF_CACHE_SECONDS)
    return pdf
