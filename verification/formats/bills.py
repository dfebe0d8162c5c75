"""Many legislatures print the words that a bill deletes, and set them in brackets."""

import re

from verification.engine.document import Document, Span
from verification.formats.edits import edited, removal

_GONE = r"(?:delet|omit|repeal|remov|struck|strick|not enacted|eliminat)"
LEGEND = re.compile(rf"bracket[^.\n]{{0,120}}\b{_GONE}|\b{_GONE}[^.\n]{{0,120}}bracket", re.IGNORECASE)
OF_A_LAW = re.compile(r"\b(?:bill|act|law|ordinance|statutes?|regulations?|rules?|amend\w*|section)\b", re.IGNORECASE)
AMENDING = re.compile(r"\b(?:is|are) (?:hereby )?amended (?:\w+ ){0,8}(?:to read|as follows)\b", re.IGNORECASE)
OF_A_BILL = re.compile(
    r"\b(?:be it (?:enacted|ordained)|(?:house|senate|assembly) bill|a bill (?:to|for))\b"
    r"|^(?:an act|sec(?:tion|\.) 1\.)",
    re.IGNORECASE | re.MULTILINE,
)
# In a judgment, "[t]he" and "[the landlord]" alter a quotation, and "brackets omitted" is said of it.
OF_A_QUOTATION = re.compile(r"\([^()\n]{0,80}brackets[^()\n]{0,40}(?:omitted|removed)[^()\n]{0,40}\)", re.IGNORECASE)
BRACKETED = re.compile(
    r"\[{1,2}(?!\[?brackets\]|bold)[^\[\]]{0,20000}\]{1,2}|\(\((?:[^()]|\([^()]{0,200}\)){0,20000}\)\)", re.IGNORECASE
)
DELETED = "Text in brackets was read as deleted from the law, and left out."


def without_deleted_law(document: Document) -> Document:
    text = document.text
    if not ("[" in text or "((" in text) or not _brackets_delete(text):
        return document
    spans = (Span(*match.span()) for match in BRACKETED.finditer(text))
    return edited(document, (edit for span in spans for edit in removal(text, span)), DELETED)


def _brackets_delete(text: str) -> bool:
    says_so = "bracket" in text.lower() and LEGEND.search(OF_A_QUOTATION.sub("", text)) and OF_A_LAW.search(text)
    return bool(says_so or ((AMENDING.search(text) or "((" in text) and OF_A_BILL.search(text)))
