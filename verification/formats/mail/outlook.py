"""Outlook's .msg files."""

import io
from contextlib import suppress
from email import policy
from functools import cached_property

import compressed_rtf
from oxmsg import Message
from oxmsg.attachment import Attachment
from oxmsg.properties import Properties

from verification.errors import Reason
from verification.formats.dates import first_date
from verification.formats.file import Fault, File
from verification.formats.mail.letter import LARGEST_LOGO_BYTES, Letter
from verification.formats.mail.mime import as_mime
from verification.formats.office.rtf import read_rtf

# Property numbers, from Microsoft's [MS-OXPROPS].
RTF_BODY, DISPLAY_NAME, SHORT_FILE_NAME, CONTENT_ID = 0x1009, 0x3001, 0x3704, 0x3712
# Where an attached email is kept, and the length of the header of its properties, from [MS-OXMSG].
HELD_ITEM, HELD_HEADER_BYTES = "__substg1.0_3701000D", 24
HELD_INSIDE = Fault(Reason.UNREADABLE, "This Outlook item is held inside an email. Save it on its own, and add that.")


class _HeldMessage(Message):
    @cached_property
    def properties(self) -> Properties:
        return Properties(self._storage, HELD_HEADER_BYTES)


def from_outlook(data: bytes) -> Letter:
    return _letter(Message.load(io.BytesIO(data)))


def _letter(message: Message) -> Letter:
    text, html = message.body or "", message.html_body or ""
    if not (text or html) and (packed := message.properties.binary_prop_value(RTF_BODY)):
        text = read_rtf(compressed_rtf.decompress(packed), draft=False).text
    headers = {name.lower(): value for name, value in message.message_headers.items()}
    # The header gives the sender's own day, where the property is in UTC.
    sent = first_date(headers.get("date", "")) or (message.sent_date.date() if message.sent_date else None)
    sender = str(policy.default.header_factory("Subject", " ".join((message.sender or "").split())))  # decodes =?…?=
    files = [_file(attachment) for attachment in message.attachments if not _is_logo(attachment, html)]
    return Letter(sender, sent, message.subject, text.replace("\r\n", "\n"), html.replace("\r\n", "\n"), files)


def _is_logo(attachment: Attachment, html: str) -> bool:
    content_id = attachment.properties.str_prop_value(CONTENT_ID)
    is_shown = f"cid:{content_id}" in html or (attachment.file_name or "").startswith("image0")
    return bool(content_id) and is_shown and attachment.size <= LARGEST_LOGO_BYTES


def _file(attachment: Attachment) -> File:
    names = (attachment.file_name, *map(attachment.properties.str_prop_value, (SHORT_FILE_NAME, DISPLAY_NAME)))
    name, data = next(filter(None, names), "attachment"), attachment.file_bytes
    if data is not None:
        return File(name, data, attachment.mime_type or "")
    with suppress(Exception):  # it is no email, such as a chart pasted from Excel, or it is damaged
        [held] = (storage for storage in attachment._storage.storages if storage.name == HELD_ITEM)  # type: ignore[attr-defined]
        return File(f"{name.removesuffix('.msg')}.eml", as_mime(_letter(_HeldMessage(held))), "message/rfc822")
    return File(name, fault=HELD_INSIDE)
