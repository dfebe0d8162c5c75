"""Email: saved messages, mailboxes, threads pasted as text, and web pages saved in the same form (MHTML)."""

from verification.formats.mail.headers import is_a_thread, opens_as_an_email
from verification.formats.mail.letter import Letter
from verification.formats.mail.mime import from_mime, messages_in, page_in
from verification.formats.mail.reader import read_letter, read_pasted, read_printed

__all__ = [
    "Letter",
    "from_mime",
    "is_a_thread",
    "messages_in",
    "opens_as_an_email",
    "page_in",
    "read_letter",
    "read_pasted",
    "read_printed",
]
