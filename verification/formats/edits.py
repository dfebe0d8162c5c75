"""Changes to a finished Document that keep its spans true."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from verification.engine.document import Document, Metadata, Rows, Span
from verification.formats.inline import plain

BLOCK_BREAK = "\n\n"
LINE = re.compile(r"[^\n]+")
REST_OF_LINE = re.compile(r" *\n*")


class Edit(NamedTuple):
    span: Span
    text: str = ""


def removal(text: str, span: Span) -> Iterator[Edit]:
    """Takes the span out with the white space that it would leave over, and keeps other lines apart."""
    for line in LINE.finditer(text, span.start, span.end):
        start, end = line.span()
        if text[start - 1 : start] in ("", "\n") and (rest := REST_OF_LINE.match(text, end)):
            end = rest.end()
        elif text[start - 1] == " " and not text[end : end + 1].isalnum():
            start -= 1
        yield Edit(Span(start, end))


def edited(document: Document, edits: Iterable[Edit], notice: str | None = None) -> Document:
    """Blocks, rows and links that are left empty go. The notice is added if anything changed."""
    pieces, starts, ends, moved = list[str](), [0], [0], [Span(0, 0)]
    for span, words in sorted(edits):
        kept = document.text[ends[-1] : span.start]
        pieces += (kept, words)
        starts.append(max(span.start, ends[-1]))
        ends.append(max(span.end, ends[-1]))
        moved.append(Span(moved[-1].end + len(kept), moved[-1].end + len(kept) + len(words)))
    if not pieces:
        return document
    text = "".join((*pieces, document.text[ends[-1] :])).rstrip("\n")

    def at(offset: int) -> int:
        n = bisect_right(starts, offset) - 1
        return min(len(text), moved[n].start if offset < ends[n] else moved[n].end + offset - ends[n])

    changed = _with_spans(replace(document, text=text), lambda span: Span(at(span.start), at(span.end)))
    return replace(
        changed,
        blocks=tuple(block for block in changed.blocks if _has_length(block.span)),
        links=tuple(link for link in changed.links if _has_length(link.span)),
        tables=tuple(
            replace(table, rows=Rows(row for row in table.rows if row[0].start < row[-1].end))
            for table in changed.tables
        ),
        main_text=_main_text(document, changed),
        notices=(*document.notices, notice) if notice else document.notices,
    )


def joined(documents: Sequence[Document], metadata: Metadata) -> Document:
    """One after another."""
    parts, offset = [], 0
    for document in documents:
        parts.append(_shifted(document, offset))
        offset += len(document.text + BLOCK_BREAK) if document.text else 0
    return Document(
        BLOCK_BREAK.join(part.text for part in parts if part.text),
        tuple(chain.from_iterable(part.blocks for part in parts)),
        tuple(chain.from_iterable(part.tables for part in parts)),
        tuple(chain.from_iterable(part.links for part in parts)),
        tuple(chain.from_iterable(part.notes for part in parts)),
        metadata,
        notices=tuple(dict.fromkeys(chain.from_iterable(part.notices for part in parts))),
        borrowed_title=any(part.borrowed_title for part in parts),
        transcribed=any(part.transcribed for part in parts),
    )


def _shifted(document: Document, offset: int) -> Document:
    if not offset:
        return document
    return _with_spans(document, lambda span: span.shifted(offset) if document.text else Span(0, 0))


def _with_spans(document: Document, move: Callable[[Span], Span]) -> Document:
    return replace(
        document,
        blocks=tuple(replace(block, span=move(block.span)) for block in document.blocks),
        tables=tuple(
            replace(table, span=move(table.span), rows=Rows(map(move, row) for row in table.rows))
            for table in document.tables
        ),
        links=tuple(replace(link, span=move(link.span)) for link in document.links),
        notes=tuple(replace(note, anchor=move(note.anchor)) for note in document.notes),
    )


def _has_length(span: Span) -> bool:
    return span.start < span.end


def _main_text(before: Document, after: Document) -> str | None:
    if before.main_text is None:
        return None
    now = {
        plain(old.span.of(before.text)): plain(new.span.of(after.text))
        for old, new in zip(before.blocks, after.blocks, strict=True)
    }
    paragraphs = (now.get(paragraph, paragraph) for paragraph in before.main_text.split(BLOCK_BREAK))
    return BLOCK_BREAK.join(filter(None, paragraphs)) or None
