"""Tells a file's format from its content. Its name and Content-Type only settle what the content leaves open."""

import csv
import io
import json
import re
from collections import Counter
from contextlib import suppress
from enum import Enum, auto
from pathlib import PurePosixPath

from verification.errors import Reason, Unavailable


class Format(Enum):
    PDF = auto()
    IMAGE = auto()
    DOCX = auto()
    ODT = auto()
    XLSX = auto()
    XLS = auto()
    ODS = auto()
    PPTX = auto()
    RTF = auto()
    ZIP = auto()
    EML = auto()
    MSG = auto()
    MBOX = auto()
    MHTML = auto()
    HTML = auto()
    MARKDOWN = auto()
    CSV = auto()
    JSON = auto()
    SUBTITLES = auto()
    TEXT = auto()


EXTENSIONS = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), Format.HTML),
    **dict.fromkeys((".md", ".markdown", ".mdown"), Format.MARKDOWN),
    **dict.fromkeys((".csv", ".tsv"), Format.CSV),
}
CONTENT_TYPES = {
    **dict.fromkeys(("text/html", "application/xhtml+xml"), Format.HTML),
    **dict.fromkeys(("text/markdown", "text/x-markdown"), Format.MARKDOWN),
    **dict.fromkeys(("text/csv", "application/csv", "text/tab-separated-values"), Format.CSV),
}

PDF_HEADER = re.compile(rb"%PDF-\d\.\d[ \t]*[\r\n%]|\A\s*%PDF")
ZIP_FILE = (b"PK\x03\x04", b"PK\x05\x06")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|mif1|avif)", re.DOTALL
)
# How each kind of recording opens, with the Content-Type that it is played as.
RECORDINGS = {
    "audio/wav": rb"(?:RIFF|RF64).{4}WAVE",
    "audio/mpeg": rb"ID3[\x02-\x04]\x00|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/flac": rb"fLaC[\x00\x80]",
    "audio/ogg": rb"OggS\x00",
    "audio/mp4": rb".{4}ftypM4[AB]",
    "audio/aiff": rb"FORM.{4}AIF[FC]",
    "audio/amr": rb"#!AMR",
    "audio/x-caf": rb"caff\x00\x01",
    "video/mp4": rb"\x00.{3}(?:ftyp|moov|mdat|wide)",
    "video/webm": rb"\x1a\x45\xdf\xa3",
    "video/x-ms-asf": rb"\x30\x26\xb2\x75",
    "video/x-msvideo": rb"RIFF.{4}AVI ",
    "video/x-flv": rb"FLV\x01",
    "video/mpeg": rb"\x00\x00\x01\xba|(?:.{4})?G[\x00-\x5f][\x00\x11].{185,189}G",
}
OTHER_ARCHIVE = re.compile(rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a")
RTF_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf")
MAIL_HEADERS = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?P<mailbox>From \S[^\n]*\n)?(?P<fields>(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+)"
)
# A pasted email has From, To and Subject too, but none of these.
OF_A_SAVED_EMAIL = re.compile(rb"^(?:mime-version|message-id|received|return-path|content-type):", re.I | re.M)
OF_A_SAVED_PAGE = re.compile(rb"^(?:snapshot-content-location:|from: *\W?saved by)", re.I | re.M)

SAMPLE_CHARACTERS = 64 * 1024
WHOLE_PAGE = re.compile(r"<(!doctype\s+html|html|head|body|meta|\?xml)[\s>]", re.IGNORECASE)
TAG = re.compile(r"<(/(p|div|h[1-6]|li|td|a|span|b|i|em|strong|title|script)|br ?/?|p|html|body)>", re.IGNORECASE)
CUE = re.compile(r"(\d+\s{1,10})?[\d:]{4,9}[.,]\d{1,3} ?--> ?\d")
MARKDOWN_SIGNS = re.compile(
    r"\]\(<?(https?:|www\.)|^\[\^[^\]\s]{1,50}\]:|^\[[^\]\n]{1,80}\]: +<?http|^\|? ?:?-{3,}:? ?\| ?:?-{3}"
    r"|\A---\n\w+:|\A#{1,3} [^\n]{1,300}\n\n",
    re.MULTILINE,
)
CUT_SENTENCE = re.compile(r"^ |^\d{3} [a-z]|\.$")
SAMPLE_ROWS = 50
# Cells of data are a few words long, and the clauses between a sentence's commas are longer.
MOST_WORDS_PER_CELL = 4


def binary_format(data: bytes, name: str = "") -> Format | None:
    """None if the bytes are to be decoded as text. Raises Unavailable for a known kind of file that cannot be read."""
    if data.startswith(ZIP_FILE):
        return _archive_format(data)
    if data.startswith(COMPOUND_FILE):
        return _compound_format(data)
    if kind := _mail_format(data, name):
        return kind
    if PDF_HEADER.search(data[:1024]):
        return Format.PDF
    if IMAGE.match(data):
        return Format.IMAGE
    if OTHER_ARCHIVE.match(data):
        raise Unavailable(Reason.UNREADABLE, "This is a gzip, 7z or RAR archive. Unpack it, or pack it as a ZIP file.")
    return Format.RTF if RTF_HEADER.match(data) else None


def recording_type(data: bytes) -> str | None:
    """Told from the first bytes, with no parser. None for anything but audio and video."""
    kinds = (kind for kind, opening in RECORDINGS.items() if re.match(opening, data, re.DOTALL))
    return None if IMAGE.match(data) else next(kinds, None)


def may_hold_files(data: bytes, name: str) -> bool:
    """Told from the first bytes, with no parser."""
    return data.startswith((*ZIP_FILE, COMPOUND_FILE)) or _mail_format(data, name) is not None


def _archive_format(data: bytes) -> Format:
    from verification.formats.office.package import kind_of

    if kind := kind_of(data):
        return Format[kind.upper()]
    raise Unavailable(Reason.UNREADABLE, "This file is damaged, or was cut short. Save it again and retry.")


def _compound_format(data: bytes) -> Format:
    from olefile import OleFileIO

    with suppress(Exception), OleFileIO(io.BytesIO(data)) as file:
        if file.exists("__properties_version1.0"):
            return Format.MSG
        if file.exists("Workbook") or file.exists("Book"):
            return Format.XLS
    return Format.DOCX  # an old or a locked Office file: that reader tells which


def _mail_format(data: bytes, name: str) -> Format | None:
    if not (headers := MAIL_HEADERS.match(re.sub(rb"\r+\n?", b"\n", data[:SAMPLE_CHARACTERS]))):
        return None
    fields, extension = headers["fields"], _extension(name)
    if headers["mailbox"]:
        return Format.MBOX if re.search(rb"(?im)^from:", fields) else None
    if OF_A_SAVED_PAGE.search(fields) or (extension in (".mht", ".mhtml") and OF_A_SAVED_EMAIL.search(fields)):
        return Format.MHTML
    return Format.EML if extension == ".eml" or OF_A_SAVED_EMAIL.search(fields) else None


def _extension(name: str) -> str:
    return PurePosixPath(name.partition("?")[0] if "://" in name else name).suffix.lower()


def text_format(text: str, name: str, content_type: str) -> Format:
    sample = text.lstrip()[:SAMPLE_CHARACTERS]
    extension = _extension(name)
    declared = EXTENSIONS.get(extension) or CONTENT_TYPES.get(content_type.partition(";")[0].strip().lower())
    if sample.startswith("WEBVTT") or CUE.match(sample):
        return Format.SUBTITLES
    if sample.startswith(("{", "[")) and (extension == ".json" or json_values(text) is not None):
        return Format.JSON
    if _is_html(sample, declared):
        return Format.HTML
    if declared is Format.MARKDOWN or (declared is not Format.CSV and MARKDOWN_SIGNS.search(text)):
        return Format.MARKDOWN
    return Format.CSV if declared is Format.CSV or _is_delimited(sample) else Format.TEXT


def json_values(text: str) -> list[object] | None:
    """The one value of a JSON text, or one for each of its lines. Numbers stay as they were written."""
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
    for chunks in ([text], text.split("\n")):
        try:
            return [decoder.decode(chunk) for chunk in chunks if chunk.strip()]
        except (ValueError, RecursionError):
            continue
    return None


def _is_html(sample: str, declared: Format | None) -> bool:
    if sample.startswith("<") and WHOLE_PAGE.search(sample[:2048]):
        return True
    if declared is Format.HTML:
        return bool(re.search(r"<[a-zA-Z!][^<>@]{0,500}>|&#?\w{2,8};", sample.replace("<http", "")))
    is_fragment = sample.startswith("<") and bool(TAG.search(sample))
    return is_fragment and declared is not Format.MARKDOWN and not MARKDOWN_SIGNS.search(sample)


def _is_delimited(sample: str) -> bool:
    """Nearly every line has the same number of cells, and they are short or stand under a header of claims."""
    lines = [line for line in sample.split("\n") if line.strip()][:SAMPLE_ROWS]
    for delimiter in "\t;,":
        try:
            rows = list(csv.reader(lines, delimiter=delimiter))
        except csv.Error:
            continue
        if len(rows) < 2 or not any(len(row) > 1 for row in rows):
            continue
        width, count = Counter(map(len, rows)).most_common(1)[0]
        if width > 1 and count >= 0.8 * len(rows) and _are_cells([row for row in rows if len(row) == width]):
            return True
    return False


def _are_cells(rows: list[list[str]]) -> bool:
    if any(cell.strip().lower() in ("claim", "claims", "statement") for cell in rows[0]):
        return True
    cells = [cell for row in rows for cell in row]
    is_prose = sum(bool(CUT_SENTENCE.search(cell)) for cell in cells) > len(cells) / 4
    return len(rows) > 2 and not is_prose and len(" ".join(cells).split()) <= MOST_WORDS_PER_CELL * len(cells)
