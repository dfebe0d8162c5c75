"""The tables of one source."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from verification.engine.document import Block, Document, Rows
from verification.engine.passages.tables import RUN_OF_YEARS
from verification.engine.sheets.sheet import LONG_TABLE, Sheet

ROWS_NEAR_A_CLAIM = 250


class Sheets:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._sheets = [Sheet(document, table) for table in document.tables]
        self._long = [sheet for sheet in self._sheets if len(sheet) > LONG_TABLE]
        self.are_long = bool(self._long)

    def __iter__(self) -> Iterator[Sheet]:
        return iter(self._sheets)

    def abridged(self, text: str) -> Document:
        """The document without those rows of its long tables that are far from a text. Spans stay as they are."""
        if not self._long:
            return self._document
        blocks, tables = list(self._other_blocks), []
        for sheet in self._sheets:
            table = sheet.table
            if sheet in self._long:
                rows = sorted({*range(RUN_OF_YEARS), *sheet.rows_near(text, ROWS_NEAR_A_CLAIM)})
                blocks += map(sheet.block_of, rows)
                table = replace(table, rows=Rows(table.rows[row] for row in rows))
            tables.append(table)
        return replace(self._document, blocks=tuple(sorted(blocks, key=lambda block: block.span)), tables=tuple(tables))

    @cached_property
    def _other_blocks(self) -> list[Block]:
        spans = [sheet.table.span for sheet in self._long]
        return [block for block in self._document.blocks if not any(span.contains(block.span) for span in spans)]
