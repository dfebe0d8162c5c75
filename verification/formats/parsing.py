"""Hands one file to its reader. Each is imported when it is needed, so that the command line starts quickly."""

from verification.config import Limits
from verification.engine.document import Document
from verification.errors import BadInput, Reason, Unavailable
from verification.formats import mail
from verification.formats.annotation import annotate
from verification.formats.detection import Format, binary_format, text_format
from verification.formats.encoding import decode
from verification.formats.file import File
from verification.formats.footnotes import with_footnotes
from verification.formats.scans.scanner import Scanned
from verification.formats.worker import damaged

PRINTED = (Format.DOCX, Format.ODT, Format.RTF, Format.PDF, Format.IMAGE)
# A longer file that opens with an email is a bundle of records, in which nobody is the reporter.
MOST_PAGES_OF_AN_EMAIL = 5


def parse(file: File, limits: Limits, url: str | None, draft: bool, scanned: Scanned | None = None) -> Document:
    """Raises only Unavailable."""
    try:
        if kind := binary_format(file.data, file.name):
            document = _read_binary(kind, file.data, limits, draft, scanned)
        else:
            text = decode(file.data, file.content_type)
            document = _read_text(text_format(text, file.name or url or "", file.content_type), text, url, draft)
        if not draft and kind in PRINTED and _is_short(document) and mail.opens_as_an_email(document.text):
            document = mail.read_printed(document)
        elif not draft and kind not in (Format.PDF, Format.IMAGE):  # whose footnotes are on their pages
            document = with_footnotes(document)
        document = annotate(document, draft=draft)
    except Unavailable:
        raise
    except BadInput as error:
        raise Unavailable(Reason.UNREADABLE, str(error)) from error
    except MemoryError as error:
        message = f"Reading the file needs more memory than the limit of {limits.parser_memory_mb:,} MB."
        raise Unavailable(Reason.TOO_LARGE, message) from error
    except Exception as error:
        raise damaged(error) from error
    if not document.text.strip() and not document.notes:
        raise Unavailable(Reason.EMPTY, " ".join(("There is no text in it.", *document.notices)))
    return document


def _is_short(document: Document) -> bool:
    return all((block.page or 0) <= MOST_PAGES_OF_AN_EMAIL for block in document.blocks)


def _read_binary(kind: Format, data: bytes, limits: Limits, draft: bool, scanned: Scanned | None) -> Document:
    match kind:
        case Format.PDF:
            from verification.formats.pdf import read_pdf

            return read_pdf(data, limits, draft=draft, scanned=scanned)
        case Format.IMAGE:
            from verification.formats.pdf import read_image

            return read_image(data, scanned)
        case Format.XLSX | Format.XLS | Format.ODS:
            return _read_spreadsheet(kind, data, limits, draft)
        case Format.EML | Format.MSG | Format.MHTML:
            return _read_mail(kind, data, draft)
        case Format.DOCX | Format.ODT:
            from verification.formats.office import read_docx, read_odt

            return (read_docx if kind is Format.DOCX else read_odt)(data, limits, draft=draft)
        case Format.RTF:
            from verification.formats.office.rtf import read_rtf

            return read_rtf(data, draft=draft)
        case Format.PPTX:
            from verification.formats.office.slides import read_pptx

            return read_pptx(data, limits)
        case _:
            raise Unavailable(Reason.UNREADABLE, "This is an archive of several files. Unpack it, and choose one.")


def _read_spreadsheet(kind: Format, data: bytes, limits: Limits, draft: bool) -> Document:
    from verification.formats.tabular import read_ods, read_xls, read_xlsx

    if kind is Format.XLS:
        return read_xls(data, draft=draft)
    return (read_xlsx if kind is Format.XLSX else read_ods)(data, limits, draft=draft)


def _read_mail(kind: Format, data: bytes, draft: bool) -> Document:
    from verification.formats import html

    if kind is Format.MHTML:
        return html.read_html(*mail.page_in(data), draft=draft)
    if kind is Format.MSG:
        from verification.formats.mail.outlook import from_outlook

        return mail.read_letter(from_outlook(data), draft=draft)
    return mail.read_letter(mail.from_mime(data), draft=draft)


def _read_text(kind: Format, text: str, url: str | None, draft: bool) -> Document:
    match kind:
        case Format.HTML:
            from verification.formats.html import read_html

            return read_html(text, url, draft=draft)
        case Format.MARKDOWN:
            from verification.formats.markdown import read_markdown

            return read_markdown(text, url)
        case Format.CSV:
            from verification.formats.tabular import read_csv

            return read_csv(text, draft=draft)
        case Format.JSON:
            from verification.formats.json_data import read_json

            return read_json(text)
        case Format.SUBTITLES:
            from verification.formats.subtitles import read_subtitles

            return read_subtitles(text)
        case _:
            from verification.formats.text import read_text

            return mail.read_pasted(text) if not draft and mail.is_a_thread(text) else read_text(text)
