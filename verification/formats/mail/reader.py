"""An email as a Document: each message under its own sender, and what the reporter asked among the notes."""

import re
from dataclasses import replace

from verification.engine.document import BlockKind, Document, Metadata, Note, NoteKind, Span
from verification.engine.sentences import split_sentences
from verification.formats.builder import DocumentBuilder
from verification.formats.edits import edited, joined, removal
from verification.formats.inline import plain
from verification.formats.mail.headers import Header, Person, unjoined
from verification.formats.mail.letter import Letter
from verification.formats.mail.thread import Message, messages_of
from verification.formats.text import read_text

LABELLED_QUESTION = re.compile(
    r"^(?:Q ?\d{0,2}|Question(?: \d{1,2})?)[:.)] .*?(?=\sA(?:nswer)? ?\d{0,2}[:.)] |$)", re.M
)
OPENING_CHARACTERS = 30
SET_ASIDE = "Questions, and the messages that were being answered, are not evidence. They are kept as notes."


def read_letter(letter: Letter, *, draft: bool) -> Document:
    from verification.formats.html import quoted_lines, read_fragment  # slow to import

    header = Header(Person.of(letter.sender), letter.sent, letter.subject)
    if draft:
        body = read_fragment(letter.html, None, Metadata()) if letter.html else read_text(letter.text)
        return replace(body, metadata=_metadata(header))
    return _thread(header, unjoined("\n".join(quoted_lines(letter.html)) or letter.text))


def read_pasted(text: str) -> Document:
    return _thread(Header(), unjoined(text))


def read_printed(printed: Document) -> Document:
    """An email that was pasted into Word, printed to PDF or photographed. Its words keep their pages."""
    thread, at, blocks = read_pasted(printed.text), 0, []
    for block in thread.blocks:
        at = max(at, printed.text.find(block.span.of(thread.text)[:OPENING_CHARACTERS], at))
        blocks.append(replace(block, page=next(each.page for each in printed.blocks if each.span.end > at)))
    return replace(thread, blocks=tuple(blocks), notices=printed.notices + thread.notices, scans=printed.scans)


def _thread(header: Header, lines: list[str]) -> Document:
    messages = messages_of(header, lines)
    first = next(message for message in messages if not message.is_a_letterhead)
    thread = joined([_document(message) for message in messages], _metadata(first.header))
    return replace(thread, borrowed_title=not first.means_its_subject)


def _metadata(header: Header) -> Metadata:
    return Metadata(header.subject or None, tuple(filter(None, [header.sender.name])), published=header.sent)


def _document(message: Message) -> Document:
    body, name = read_text("\n".join(message.lines)), plain(message.sender.name) or None
    if message.is_evidence:
        sentences = (span for block in body.blocks for span in split_sentences(body.text, block.span))
        aside = [Span(*question.span()) for question in LABELLED_QUESTION.finditer(body.text)]
        asked = [span for span in sentences if span.of(body.text).endswith("?")]
        aside += [span for span in asked if not any(map(span.overlaps, aside))]
    else:
        aside = [Span(0, len(body.text))] if body.text else []
    notes = tuple(Note(NoteKind.COMMENT, span.of(body.text), Span(0, 0), author=name) for span in aside)
    if message.is_evidence:
        body = edited(body, (edit for span in aside for edit in removal(body.text, span)))
    else:
        body = Document("", ())
    kind = BlockKind.TURN if name else BlockKind.PARAGRAPH
    blocks = (
        block if block.kind is BlockKind.TABLE_ROW else replace(block, kind=kind, speaker=name) for block in body.blocks
    )
    said = replace(body, blocks=tuple(blocks), notes=body.notes + notes, notices=(SET_ASIDE,) if aside else ())
    return joined([_heading(message.header), said], Metadata())


def _heading(header: Header) -> Document:
    builder = DocumentBuilder()
    if header.sender.name:
        day = f", {header.sent.day} {header.sent:%B %Y}" if header.sent else ""
        builder.paragraph(f"Email from {header.sender.name}{day}", BlockKind.HEADING)
    return builder.build()
