""".eml, .mbox and .mhtml files, through Python's own email package."""

import codecs
import re
from collections.abc import Iterator
from datetime import datetime, time
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from mimetypes import guess_extension

from verification.errors import Reason, Unavailable
from verification.formats.dates import first_date
from verification.formats.encoding import decode
from verification.formats.file import File
from verification.formats.mail.letter import LARGEST_LOGO_BYTES, Letter

SEPARATOR = re.compile(rb"^From \S+ +\w{3},? [^\n]{0,40}\d{4}[^\n]{0,20}\n", re.MULTILINE)
ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)
# Spaces after a soft line break would cut a figure in two, and after an encoding's name would leave the part undecoded.
PADDED = re.compile(rb"(=|^Content-Transfer-Encoding: *[\w-]+)[ \t]+(?=\r?\n)", re.IGNORECASE | re.MULTILINE)
ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
LONGEST_SUBJECT_IN_A_NAME = 60


def from_mime(data: bytes) -> Letter:
    message = _parsed(data)
    if message.get_content_type() in ENCRYPTED:
        advice = "This email is encrypted. Open it in your mail program, and paste its text."
        raise Unavailable(Reason.PASSWORD_REQUIRED, advice)
    shown, attached = [], []
    for part in _parts(message):
        if part.get_content_type() in ("text/plain", "text/html") and not (part.is_attachment() or part.get_filename()):
            shown.append(part)
        elif not _is_ornament(part):
            attached.append(_file(part))
    # Apple Mail cuts the body into several parts, around its attachments.
    text, html = (
        "\n\n".join(_text(part) for part in shown if part.get_content_subtype() == kind) for kind in ("plain", "html")
    )
    sender, sent, subject = (str(message.get(name, "")) for name in ("From", "Date", "Subject"))
    return Letter(sender, first_date(sent), subject, text, html, attached)


def as_mime(letter: Letter) -> bytes:
    """The same letter always gives the same bytes, by which a source is known again."""
    message = EmailMessage()
    message["From"], message["Subject"] = letter.sender, " ".join(letter.subject.split())
    if letter.sent:
        message["Date"] = datetime.combine(letter.sent, time())
    message.set_content(letter.html or letter.text, "html" if letter.html else "plain", cte="base64")
    message.make_mixed(boundary="=_part")  # which base64 cannot hold
    for file in letter.attachments:
        message.add_attachment(file.data, "application", "octet-stream", filename=" ".join(file.name.split()))
    return message.as_bytes()


def messages_in(mailbox: bytes) -> Iterator[File]:
    messages = filter(bytes.strip, SEPARATOR.split(_as_lines(mailbox)))
    for number, message in enumerate(messages, 1):
        subject = _name_for(_parsed(re.split(rb"\n\r?\n", message, maxsplit=1)[0]))
        yield File(f"{number} {subject}", ESCAPED_FROM.sub(rb"\1", message), "message/rfc822")


def page_in(archive: bytes) -> tuple[str, str | None]:
    """A saved page's markup, with the style sheets saved beside it, and its address."""
    parts = list(_parsed(archive).walk())
    page = next((part for part in parts if part.get_content_type() == "text/html"), None)
    if page is None:
        raise Unavailable(Reason.UNREADABLE, "This saved page is damaged, or was cut short.")
    sheets = (f"<style>{_text(part)}</style>" for part in parts if part.get_content_type() == "text/css")
    address = str(page.get("Content-Location", ""))
    return "".join((_text(page), *sheets)), address if address.startswith("http") else None


def _parsed(data: bytes) -> MIMEPart:
    return message_from_bytes(PADDED.sub(rb"\1", _as_lines(data)), policy=policy.default)


def _as_lines(data: bytes) -> bytes:
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    return data if b"\n" in data else data.replace(b"\r", b"\n")


def _parts(part: MIMEPart) -> Iterator[MIMEPart]:
    """Unlike `walk`, it does not look inside an attached email."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for inner in part.iter_parts():
            yield from _parts(inner)
    else:
        yield part


def _is_ornament(part: MIMEPart) -> bool:
    is_shown = part.get_content_maintype() == "image" and "Content-ID" in part and not part.is_attachment()
    return (is_shown and len(_bytes(part)) <= LARGEST_LOGO_BYTES) or part.get_content_subtype().endswith("-signature")


def _file(part: MIMEPart) -> File:
    kind = part.get_content_type()
    if isinstance(inner := part.get_payload(), list) and isinstance(inner[0], MIMEPart):
        return File(part.get_filename() or _name_for(inner[0]), inner[0].as_bytes(), kind)
    return File(part.get_filename() or f"attachment{guess_extension(kind) or ''}", _bytes(part), _declared(part))


def _name_for(message: MIMEPart) -> str:
    return f"{str(message.get('Subject') or 'No subject')[:LONGEST_SUBJECT_IN_A_NAME].strip().replace('/', '-')}.eml"


def _text(part: MIMEPart) -> str:
    text = decode(_bytes(part), _declared(part))
    if str(part.get_param("format")).lower() != "flowed":
        return text
    return _unflowed(text, drops_spaces=str(part.get_param("delsp")).lower() == "yes")


def _unflowed(text: str, *, drops_spaces: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next one that is quoted as deeply."""
    pieces, open_depth = list[str](), None
    for line in text.split("\n"):
        unquoted = line.lstrip(">")
        depth, words = len(line) - len(unquoted), unquoted.removeprefix(" ")
        if depth != open_depth or not words:
            pieces.append(f"\n{'>' * depth} " if depth else "\n")
        goes_on = words.endswith(" ") and words != "-- "
        pieces.append(words[:-1] if goes_on and drops_spaces else words)
        open_depth = depth if goes_on else None
    return "".join(pieces)[1:]


def _declared(part: MIMEPart) -> str:
    charset = part.get_content_charset()
    return f"{part.get_content_type()}; charset={charset}" if charset else part.get_content_type()


def _bytes(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""
