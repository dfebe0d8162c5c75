"""Finds the tables on a sheet, and the titles and notes around them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from verification.engine.document import BlockKind, Document, Metadata, NoteKind
from verification.errors import Reason, Unavailable
from verification.formats.builder import DocumentBuilder
from verification.formats.grid import FIGURE, MOST_SLOTS_PER_CELL, SLOTS_ALWAYS_ALLOWED, YEAR, Cell
from verification.formats.inline import Linked, Mark, Piece, RangeStart
from verification.formats.tabular.sheet import Entry, Row, Sheet

UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuil|hoja|blad) ?\d*|", re.IGNORECASE)
MOST_TITLE_ROWS = 20


def tables_in(sheets: Sequence[Sheet], metadata: Metadata | None = None, notices: Iterable[str] = ()) -> Document:
    """Empties the sheets, so that a large one is not held twice."""
    builder = DocumentBuilder()
    for sheet in sheets:
        if sheet.rows and not UNNAMED_SHEET.fullmatch(sheet.name):
            builder.paragraph(sheet.name, BlockKind.HEADING)
        sections = list(_sections(sheet.rows))
        sheet.rows.clear()
        for rows in sections:
            _add_section(builder, rows)
    return builder.build(metadata, notices)


def _sections(rows: list[Row]) -> Iterator[list[Row]]:
    """An empty row alone parts nothing. A new table starts at headers that follow both figures and an empty row."""
    start, gap, figures = 0, None, False
    for index, (above, row) in enumerate(pairwise(rows), 1):
        figures = figures or _holds_figures(above)
        if row.number > above.number + 1 and gap is None:
            gap = index
        if len(row.cells) > 1:
            if gap and figures and _heads_figures(row, rows[index + 1 : index + 3]):
                yield rows[start:gap]
                start, figures = gap, False
            gap = None
    yield rows[start:]


def _heads_figures(row: Row, below: list[Row]) -> bool:
    worded = all(len(text) > 3 for text in row.texts) and len(set(row.texts)) == len(row.cells)
    return worded and not _holds_figures(row) and any(map(_holds_figures, below))


def _holds_figures(row: Row) -> bool:
    return any(FIGURE.fullmatch(text) and not YEAR.fullmatch(text) for text in row.texts)


def _add_section(builder: DocumentBuilder, rows: list[Row]) -> None:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    start, end = 0, len(rows)
    if widths:
        usual = max(widths, key=lambda width: (widths[width], width))
        while start < min(MOST_TITLE_ROWS, end - 1) and _is_title(rows[start], rows[start + 1], usual):
            start += 1
        while end > start and len(rows[end - 1].cells) == 1:
            end -= 1
    if titles := [piece for row in rows[:start] for piece in (*_line(builder, row), "\n")]:
        builder.paragraph(titles, BlockKind.CAPTION)
    body = rows[start:end]
    stacked = len(body) > 2 and _heads_columns(*body[:3])
    if stacked:
        body[0] = _widened(body[0], body[1])
    grid, notes = list(_grid(builder, body)), rows[end:]
    body.clear()
    rows.clear()
    builder.table(grid, header_rows=2 if stacked else None)
    for row in notes:
        builder.paragraph(_line(builder, row))


def _heads_columns(top: Row, second: Row, third: Row) -> bool:
    """Whether the second row holds more headers, such as years or units: it has no label where the data has one."""
    unlabelled = min(second.cells) > min(third.cells) or min(top.cells) > min(second.cells)
    grouped = len(top.cells) < len(second.cells) - 1 or min(second.cells) > min(third.cells)
    return unlabelled and grouped and not any(map(_holds_figures, (top, second))) and _holds_figures(third)


def _widened(top: Row, below: Row) -> Row:
    """A CSV file has no merged cells: a heading over several columns is written above the first."""
    starts = [*top.cells, max(below.cells) + 1]
    groups = {start: end - start for start, end in pairwise(starts) if start in below.cells}
    wide = {start: replace(top.at(start), columns=width) for start, width in groups.items() if width > 1}
    return top if any(entry.columns > 1 for entry in top.cells.values()) else Row(top.number, top.cells | wide)


def _is_title(row: Row, below: Row, usual_width: int) -> bool:
    """A lone cell, or a label and its value such as "Exported: 3 May", above a wider table."""
    if min(row.cells) > min(below.cells) and len(below.cells) > 1 and below.number == row.number + 1:
        return False  # a heading over some of the columns
    labelled = len(row.cells) == 2 and (row.texts[0].endswith(":") or below.number > row.number + 1)
    merged = any(entry.columns > 1 for entry in row.cells.values())
    return len(row.cells) == 1 or (labelled and usual_width > 2) or (len(row.cells) * 2 < usual_width and not merged)


def _line(builder: DocumentBuilder, row: Row) -> list[Piece]:
    return [piece for entry in row.cells.values() for piece in (*_pieces(builder, entry), " ")]


def _grid(builder: DocumentBuilder, rows: list[Row]) -> Iterator[list[Cell | str]]:
    """Unused columns are dropped. A cell merged downwards is repeated, so that each row stands alone."""
    columns = sorted({column for row in rows for column in row.cells})
    if len(columns) * len(rows) > SLOTS_ALWAYS_ALLOWED + MOST_SLOTS_PER_CELL * sum(len(row.cells) for row in rows):
        raise Unavailable(Reason.TOO_LARGE, f"A sheet has {len(columns):,} columns of cells, nearly all empty.")
    merged: dict[int, tuple[Entry, int]] = {}
    for row in rows:
        if not merged and all(entry.is_plain for entry in row.cells.values()):
            yield [row.at(column).text for column in columns]
            continue
        cells: list[Cell | str] = []
        covered = 0
        for place, column in enumerate(columns):
            entry = row.at(column)
            if entry.rows > 1:
                merged[column] = entry, row.number + entry.rows
            elif column in merged and row.number < merged[column][1]:
                entry = merged[column][0]
            if column >= covered:
                covered = column + entry.columns
                width = sum(other < covered for other in columns[place : place + entry.columns])
                simple = width == 1 and not (entry.url or entry.comment)
                cells.append(entry.text if simple else Cell(_pieces(builder, entry), columns=width))
        yield cells


def _pieces(builder: DocumentBuilder, entry: Entry) -> list[Piece]:
    text = Linked(entry.text, entry.url) if entry.url else entry.text
    if not entry.comment:
        return [text]
    key = f"comment {len(builder.notes)}"
    builder.note(key, entry.comment, NoteKind.COMMENT)
    return [RangeStart(key), text, Mark(key)]
