"""Which blocks of a draft are its copy, and how a table row reads as a statement."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from verification.engine.document import Block, BlockKind, Document, Span, Table
from verification.engine.lexicon import syntax

_ALWAYS_COPY = (BlockKind.CAPTION, BlockKind.CORRECTION)
_STATES_SOMETHING = re.compile(r"\d|\w{2}\.$")
_AUTHOR_AND_YEAR = re.compile(r"[A-Z][\w'’-]+, [A-Z]\.[^()]{0,120}\(\d{4}[a-z]?\)\.")
_SHINGLE = 4
# Shorter blocks, such as a menu's "World news", turn up in the article's text by chance.
_WORDS_TO_PLACE_ARTICLE = 8


def copy_blocks(document: Document) -> set[Block]:
    """The blocks that the writer answers for: no reference lists or page furniture."""
    return set(_outside_references(document)).intersection(_article(document))


def row_wordings(document: Document) -> dict[Block, str]:
    """The table rows that give a figure or hold a sentence, each worded with its caption and headers."""
    blocks = [block for block in document.blocks if block.kind is BlockKind.TABLE_ROW]
    wordings = {}
    for table in document.tables:
        for row in table.rows:
            filled = [cell for cell in row if cell.start < cell.end]
            at = bisect_right(blocks, filled[-1].start, key=lambda block: block.span.start) - 1 if filled else -1
            if at >= 0 and any(_STATES_SOMETHING.search(cell.of(document.text)) for cell in filled):
                wordings[blocks[at]] = _row_wording(document.text, table, row)
    return wordings


def _row_wording(text: str, table: Table, row: tuple[Span, ...]) -> str:
    headers = [*table.headers, *[""] * len(row)]
    cells = [(header, cell.of(text)) for header, cell in zip(headers, row, strict=False) if cell.of(text)]
    if len(cells) == 2 and not any(header for header, _ in cells):
        statement = f"{cells[0][1].rstrip(':')}: {cells[1][1]}"
    else:
        statement = "; ".join(f"{header}: {value}" if header else value for header, value in cells)
    return f"{table.caption.rstrip('.:')}. {statement}" if table.caption else statement


def _outside_references(document: Document) -> Iterator[Block]:
    in_references = False
    for block in document.blocks:
        title = block.span.of(document.text)[:40].lower().removesuffix("[edit]").strip(" :")
        if block.kind is not BlockKind.LISTED_CLAIM and title in syntax.REFERENCE_HEADINGS:
            in_references = True
        elif block.kind is BlockKind.HEADING or (in_references and _is_prose(document, block)):
            in_references = False
        if not in_references and not _is_bibliography_entry(document, block):
            yield block


def _is_bibliography_entry(document: Document, block: Block) -> bool:
    return block.kind is not BlockKind.LISTED_CLAIM and bool(_AUTHOR_AND_YEAR.match(block.span.of(document.text)))


def _is_prose(document: Document, block: Block) -> bool:
    """Copy that resumes after a list of links, with no heading to announce it."""
    text = block.span.of(document.text)
    words = text.split()
    is_running_text = len(words) >= 6 and sum(word.islower() for word in words) > 0.6 * len(words)
    return block.kind is BlockKind.PARAGRAPH and is_running_text and text.endswith(".") and "://" not in text


def _article(document: Document) -> list[Block]:
    """From the first to the last block of the main text, with what an extractor drops: headline, captions, tables."""
    if not document.main_text:
        return list(document.blocks)
    article = set(_shingles(document.main_text))
    texts = [block.span.of(document.text) for block in document.blocks]
    inside = [at for at, text in enumerate(texts) if _is_within(text, article)]
    if not inside:
        return list(document.blocks)
    first, last = inside[0], inside[-1]
    lines = set(document.main_text.splitlines())
    title = document.metadata.title or ""
    return [
        block
        for at, (block, text) in enumerate(zip(document.blocks, texts, strict=True))
        if first <= at <= last or text in lines or _is_headline(block, text, title) or block.kind in _ALWAYS_COPY
    ]


def _is_headline(block: Block, text: str, title: str) -> bool:
    return block.kind is BlockKind.HEADING and len(text) * 2 > len(title) and text in title


def _is_within(text: str, article: set[tuple[str, ...]]) -> bool:
    shingles = list(_shingles(text))
    is_long = len(shingles) > _WORDS_TO_PLACE_ARTICLE - _SHINGLE
    return is_long and sum(shingle in article for shingle in shingles) * 2 > len(shingles)


def _shingles(text: str) -> Iterator[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return (tuple(words[at : at + _SHINGLE]) for at in range(len(words) - _SHINGLE + 1))
