"""A stretch of a source around one passage, with what bears on the claim marked."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from verification.engine.claim import Claim
from verification.engine.document import Block, BlockKind, Document, Span, Table
from verification.engine.finding import Excerpt, Finding, Severity
from verification.engine.judge import matching_words
from verification.engine.keywords import keyword_pattern
from verification.selectors.review.marking import MarkedText, Piece

# Characters on each side of the passage: a pane's height at first, and at most what a browser lays out quickly.
REACHES = (1_500, 6_000, 24_000, 96_000)
MOST_HITS = 1_000
_LONGEST_WORD = 40


@dataclass(frozen=True)
class Prose:
    block: Block
    pieces: list[Piece[str]]
    opens_page: bool


@dataclass(frozen=True)
class Grid:
    table: Table
    rows: list[list[list[Piece[str]]]]


@dataclass(frozen=True)
class Window:
    """`focus` is the hit that was asked for, or else the `passage`: a near one or the excerpt. `hit` counts from 1."""

    parts: list[Prose | Grid]
    focus: Span | None
    passage: Span | None
    is_excerpt: bool
    page: int | None
    is_cut_before: bool
    is_cut_after: bool
    wider: int | None
    hits: int
    hit: int

    @property
    def previous_hit(self) -> int:
        return self.hit - 1 or self.hits


def window_on(
    document: Document,
    claim: Claim,
    finding: Finding | None,
    *,
    near: Excerpt | None = None,
    find: str = "",
    hit: int = 1,
    width: int = 0,
) -> Window:
    """`find` is looked for in the whole source. `width` is an index into REACHES."""
    text, width = document.text, min(width, len(REACHES) - 1)
    hits = list(islice(_occurrences(find, text, Span(0, len(text))), MOST_HITS))
    at = (hit - 1) % len(hits) if hits else 0
    excerpt = _place_of(finding.excerpt, text) if finding else None
    passage = _place_of(near, text) or excerpt
    focus = hits[at] if hits else passage or _first_keyword(claim, text)
    centre = focus or Span(0, REACHES[width])
    extent = _whole_words(text, centre.start - REACHES[width], centre.end + REACHES[width])
    marks = [
        *(_finding_marks(text, claim, finding) if finding else ()),
        *(_passage_marks(text, claim, passage, "near") if passage and passage != excerpt else ()),
        *((span, "keyword") for keyword in claim.keywords for span in _occurrences(keyword, text, extent)),
        *((span, "found") for span in hits),
        *([(focus, "focus")] if focus else ()),
    ]
    blocks = _blocks_in(document, extent)
    return Window(
        parts=list(_parts(document, blocks, extent, MarkedText(text, marks))),
        focus=focus,
        passage=passage if passage == focus else None,
        is_excerpt=passage == excerpt,
        page=next((block.page for block in blocks if focus and block.span.overlaps(focus)), None),
        is_cut_before=extent.start > 0,
        is_cut_after=extent.end < len(text),
        wider=width + 1 if width + 1 < len(REACHES) else None,
        hits=len(hits),
        hit=at + 1,
    )


def _occurrences(words: str, text: str, within: Span) -> Iterator[Span]:
    if words.strip():
        matches = re.compile(keyword_pattern(words), re.IGNORECASE).finditer(text, within.start, within.end)
        yield from (Span(*match.span()) for match in matches)


def _first_keyword(claim: Claim, text: str) -> Span | None:
    return next((span for word in claim.keywords for span in _occurrences(word, text, Span(0, len(text)))), None)


def _place_of(excerpt: Excerpt | None, text: str) -> Span | None:
    """An excerpt from an earlier snapshot may stand elsewhere in this one."""
    if excerpt is None:
        return None
    start = excerpt.span.start if excerpt.span.of(text) == excerpt.text else text.find(excerpt.text)
    return Span(start, start + len(excerpt.text)) if start >= 0 else None


def _finding_marks(text: str, claim: Claim, finding: Finding) -> Iterator[tuple[Span, str]]:
    excerpts = {finding.excerpt, *(deviation.excerpt for deviation in finding.deviations)}
    for place in filter(None, (_place_of(excerpt, text) for excerpt in excerpts)):
        yield from _passage_marks(text, claim, place, "excerpt")
    for deviation in finding.deviations:
        place_of_value = _place_of(deviation.excerpt or finding.excerpt, text)
        if place_of_value and deviation.severity is not Severity.LOW:
            values = _occurrences(deviation.source_value or "", text, place_of_value)
            yield from ((span, "differs") for span in values if not _is_inside_a_word(text, span))


def _passage_marks(text: str, claim: Claim, place: Span, kind: str) -> Iterator[tuple[Span, str]]:
    yield place, kind
    yield from ((word.shifted(place.start), "shared") for word in matching_words(claim.text, place.of(text)))


def _is_inside_a_word(text: str, span: Span) -> bool:
    return text[max(span.start - 1, 0) : span.start].isalnum() or text[span.end : span.end + 1].isalnum()


def _whole_words(text: str, start: int, end: int) -> Span:
    start, end = max(start, 0), min(end, len(text))
    opening, closing = text.rfind(" ", max(start - _LONGEST_WORD, 0), start), text.find(" ", end, end + _LONGEST_WORD)
    return Span(start if opening < 0 else opening + 1, end if closing < 0 else closing)


def _blocks_in(document: Document, extent: Span) -> Sequence[Block]:
    first = bisect_right(document.blocks, extent.start, key=lambda block: block.span.end)
    return document.blocks[first : bisect_left(document.blocks, extent.end, key=lambda block: block.span.start)]


def _parts(
    document: Document, blocks: Sequence[Block], extent: Span, marked: MarkedText[str]
) -> Iterator[Prose | Grid]:
    tables = [table for table in document.tables if table.span.overlaps(extent)]

    def table_at(block: Block) -> int | None:
        holding = (at for at, table in enumerate(tables) if table.span.overlaps(block.span))
        return next(holding, None) if block.kind is BlockKind.TABLE_ROW else None

    page = None
    for at, run in groupby(blocks, key=table_at):
        if at is not None:
            yield _grid(tables[at], extent, marked)
            continue
        for block in run:
            yield Prose(block, marked.pieces(_clipped(block.span, extent)), opens_page=block.page not in (None, page))
            page = block.page


def _grid(table: Table, extent: Span, marked: MarkedText[str]) -> Grid:
    return Grid(table, [[marked.pieces(cell) for cell in row] for row in table.rows.within(extent)])


def _clipped(span: Span, extent: Span) -> Span:
    return Span(max(span.start, extent.start), min(span.end, extent.end))
