"""Cuts a document into passages."""

import re
from collections.abc import Iterator
from dataclasses import replace

from verification.engine.document import Block, BlockKind, Document, Span
from verification.engine.passages.passage import Passage
from verification.engine.passages.tables import TableReader
from verification.engine.sentences import split_sentences

# Text with no full stops is cut at this many characters, so that an excerpt stays readable.
LONGEST_PASSAGE = 700
LONGEST_LABEL = 150

_CITATION_MARK = re.compile(r" ?\[\s?(?:\d[\d\s,–-]{0,200}|edit|citation needed)\s?\]")
_TIMESTAMP = re.compile(r" ?[\[(]?\d{1,2}:\d\d(?::\d\d)?[\])]?")


def cut(document: Document) -> list[Passage]:
    return [replace(passage, position=position) for position, passage in enumerate(_passages(document))]


def _passages(document: Document) -> Iterator[Passage]:
    text = document.text
    tables = {row[0].start: (table, row) for table in document.tables for row in table.rows if row}
    header_rows = {table.span.start for table in document.tables if any(table.headers)}
    readers: dict[Span, TableReader] = {}
    speakers = _Speakers()
    for block in document.blocks:
        is_row = block.kind is BlockKind.TABLE_ROW
        if is_row and block.span.start in tables:
            table, row = tables[block.span.start]
            if table.span not in readers:
                readers[table.span] = TableReader(document, table)
            yield from _row(block, readers[table.span], row)
        elif not (is_row and block.span.start in header_rows):
            yield from _sentences(text, block, speakers)


def _row(block: Block, table: TableReader, row: tuple[Span, ...]) -> Iterator[Passage]:
    lead = table.caption and f"{table.caption}."
    for statement in table.statements(row):
        yield Passage(block.span, statement, block, lead=lead, heading=table.heading or None)


def _sentences(text: str, block: Block, speakers: "_Speakers") -> Iterator[Passage]:
    body, speaker = block.span, None
    if name := (block.speaker or "").strip():
        label, colon, _ = block.span.of(text)[:LONGEST_LABEL].partition(": ")
        if colon and name.split()[-1].lower() in label.lower():
            name, body = _TIMESTAMP.sub("", label), Span(body.start + len(label) + len(colon), body.end)
        speaker = speakers.in_full(name)
    lead = f"{speaker} said:" if speaker else ""
    for sentence in split_sentences(text, body):
        for span in _pieces(text, sentence):
            if words := " ".join(_CITATION_MARK.sub("", span.of(text)).split()):
                yield Passage(span, words, block, lead=lead, speaker=speaker, heading=speaker)


def _pieces(text: str, sentence: Span) -> Iterator[Span]:
    start = sentence.start
    while sentence.end - start > LONGEST_PASSAGE:
        limit = start + LONGEST_PASSAGE
        breaks = (text.rfind(mark, start + LONGEST_PASSAGE // 2, limit) for mark in ("\n", "; ", ", ", " "))
        end = next((position + 1 for position in breaks if position > 0), limit)
        yield Span(start, end)
        start = end
    yield Span(start, sentence.end)


class _Speakers:
    """Transcripts name a speaker in full once, and by surname after that."""

    def __init__(self) -> None:
        self._by_surname: dict[str, str] = {}

    def in_full(self, label: str) -> str:
        name, comma, role = " ".join(label.split()).partition(",")
        label = (name.title() if name.isupper() else name) + comma + role
        *forenames, surname = re.findall(r"[\w'’-]+", name.lower()) or [""]
        if forenames:
            self._by_surname.setdefault(surname, label)
            return label
        return self._by_surname.get(surname, label)
