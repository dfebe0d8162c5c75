"""Lays a table's cells on a grid, and tells its title and headers from its data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from verification.errors import Reason, Unavailable
from verification.formats.inline import Content, pieces_of, plain
from verification.formats.signs import BOXES

# Spans can make a small file describe a vast grid. Real tables have a few slots for each cell that is written.
MOST_SLOTS_PER_CELL = 50
SLOTS_ALWAYS_ALLOWED = 100_000
LONGEST_REPEATED_CELL = 300
MOST_COLUMN_SPAN = 100
MOST_GUESSED_HEADER_ROWS = 3
MOST_TITLE_ROWS = 4
LONGEST_GROUP_NAME = 80

FIGURE = re.compile(r"[-+−–(]?[$£€¥]?\(?\s?\d[\d.,\s]*[%)]?")
OPENING_SIGNS, CLOSING_SIGNS = frozenset({"$", "£", "€", "¥", "(", "$(", "($"}), frozenset({")", "%", ")%", "%)"})
SIGNS = OPENING_SIGNS | CLOSING_SIGNS
TOTAL = re.compile(r"(?:grand |overall )?totals?\b|all\b|overall\b", re.IGNORECASE)
YEAR = re.compile(r"(1[89]|2[01])\d\d")


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    content: Content = ""
    columns: int = 1
    rows: int = 1
    header: bool = False


Row = Sequence[Cell | str]


@dataclass(frozen=True)
class Grid:
    """A cell that spans several slots stands in each of them, as the same object."""

    titles: list[Content]
    header_rows: list[list[Cell]]
    rows: list[list[Cell]]

    @property
    def headers(self) -> tuple[str, ...]:
        if not self.header_rows:
            return ("",) * len(self.rows[0]) if self.rows else ()
        stacks = ((plain(cell.content) for cell in column) for column in zip(*self.header_rows, strict=True))
        return tuple(" ".join(dict.fromkeys(filter(None, stack))) for stack in stacks)


def lay_out(rows: Sequence[Row], header_rows: int | None = None) -> Grid:
    """Empty rows are dropped. Unless `header_rows` is given, titles and headers are guessed."""
    slots = [row for row in _slots(rows) if any(plain(cell.content) for cell in row)]
    slots = _with_signs_joined(slots)
    titles: list[Content] = []
    if header_rows is None:
        while len(slots) > 2 and len(titles) < MOST_TITLE_ROWS and _is_title(slots[0]):
            titles.append(slots.pop(0)[0].content)
        header_rows = _count_header_rows(slots)
    return Grid(titles, slots[:header_rows], _under_their_groups(slots[header_rows:]))


def _slots(rows: Sequence[Row]) -> list[list[Cell]]:
    if all(len(row) == len(rows[0]) and all(isinstance(item, str) for item in row) for row in rows):
        return [[Cell(item) for item in row if isinstance(item, str)] for row in rows]
    allowed = SLOTS_ALWAYS_ALLOWED + MOST_SLOTS_PER_CELL * sum(map(len, rows))
    placed: list[dict[int, Cell]] = [{} for _ in rows]
    width, blank = 0, Cell()
    for top, row in enumerate(rows):
        column = 0
        for item in row:
            cell = Cell(item) if isinstance(item, str) else item
            while column in placed[top]:
                column += 1
            columns = range(column, column + min(max(cell.columns, 1), MOST_COLUMN_SPAN))
            width = max(width, columns.stop)
            if width * len(rows) > allowed:
                raise Unavailable(Reason.TOO_LARGE, f"A table spreads over more than {allowed:,} cells, most empty.")
            placed[top].update(dict.fromkeys(columns, cell))
            if cell.rows > 1:
                repeated = cell if len(plain(cell.content)) <= LONGEST_REPEATED_CELL else blank
                for spanned in placed[top + 1 : top + cell.rows]:
                    spanned.update(dict.fromkeys(columns, repeated))
    return [[row.get(column, blank) for column in range(width)] for row in placed]


def _with_signs_joined(rows: list[list[Cell]]) -> list[list[Cell]]:
    """Filings set "$" and ")" in cells of their own, to line up the digits, and put empty columns between."""
    if not sum(_join_signs(row) for row in rows):
        return rows
    columns: list[list[Cell]] = []
    for column in zip(*rows, strict=True):
        pairs = list(zip(columns[-1], column, strict=True)) if columns else []
        if pairs and all(left is right or not (plain(left.content) and plain(right.content)) for left, right in pairs):
            columns[-1] = [left if plain(left.content) else right for left, right in pairs]
        else:
            columns.append(list(column))
    return [list(row) for row in zip(*columns, strict=True)]


def _join_signs(row: list[Cell]) -> int:
    if not any(plain(cell.content) in SIGNS for cell in row if not _starts_with_a_word(cell)):
        return 0
    joined = 0
    for n in range(1, len(row)):
        left, right = (plain(cell.content) for cell in row[n - 1 : n + 1])
        if n > 1 and left in OPENING_SIGNS and FIGURE.fullmatch(right):
            figure, sign = row[n], row[n - 1]
        elif n > 1 and right in CLOSING_SIGNS and FIGURE.fullmatch(left) and not YEAR.fullmatch(left):
            figure, sign = row[n - 1], row[n]
        else:
            continue
        changes = {figure: replace(figure, content=left + right), sign: Cell()}
        row[:] = [changes.get(cell, cell) for cell in row]
        joined += 1
    return joined


def _starts_with_a_word(cell: Cell) -> bool:
    return isinstance(cell.content, str) and cell.content[:1].isalnum()


def _under_their_groups(rows: list[list[Cell]]) -> list[list[Cell]]:
    """A row that only heads those below it, such as a region's name, is repeated in each, so that each stands alone."""
    lone = {n for n, row in enumerate(rows) if _is_title(row)}
    heads = _group_headings(rows, lone)
    if not heads:
        return rows
    totals = {n for n, row in enumerate(rows) if TOTAL.match(plain(row[0].content))}
    of_all = max(totals, default=None) if len(totals) != len(heads) else None
    grouped, group = [], ""
    for n, row in enumerate(rows):
        if n in lone or n == of_all:
            group = plain(row[0].content).rstrip(":") if n in heads else ""
        if n not in heads:
            first = replace(row[0], content=[f"{group}, ", *pieces_of(row[0].content)]) if group else row[0]
            grouped.append([first if cell is row[0] else cell for cell in row])
            group = "" if n in totals else group
    return grouped


def _group_headings(rows: list[list[Cell]], lone: set[int]) -> set[int]:
    """A row whose values are missing looks the same. So a heading needs markup, or groups with the same labels."""
    names = {n: plain(rows[n][0].content) for n in lone if n + 1 < len(rows) and n + 1 not in lone}
    heads = {n for n, name in names.items() if len(name) <= LONGEST_GROUP_NAME}
    if len(heads) > 1 and 0 in lone:
        labels = [plain(row[0].content) for n, row in enumerate(rows) if n not in lone]
        if len(set(labels)) < len(labels) and len({names[n] for n in heads}.difference(labels)) == len(heads):
            return heads
    return {
        n
        for n in heads
        if rows[n][0] is rows[n][-1] or (rows[n][0].header and not rows[n + 1][0].header) or names[n].endswith(":")
    }


def _is_title(row: list[Cell]) -> bool:
    return len(row) > 1 and all(cell is row[0] or not plain(cell.content) for cell in row)


def _count_header_rows(rows: list[list[Cell]]) -> int:
    if len(rows) < 2 or _is_labelled_values(rows):
        return 0
    count = 0
    while count < len(rows) - 1 and _is_marked_header(rows[count]):
        count += 1
    if count == 0 and not _holds_figures(rows[0]):
        count = 1
    while 0 < count < min(len(rows) - 1, MOST_GUESSED_HEADER_ROWS) and _subdivides(rows[count - 1], rows[count]):
        count += 1
    return count


def _is_labelled_values(rows: list[list[Cell]]) -> bool:
    """A fact box: each row has its own header, at its left."""
    return len(rows[0]) == 2 and rows[0][0].header and not rows[0][1].header


def _is_marked_header(row: list[Cell]) -> bool:
    return all(cell.header or not plain(cell.content) for cell in row) and not _is_title(row)


def _holds_figures(row: list[Cell]) -> bool:
    texts = (plain(cell.content) for cell in row)
    return any(text.startswith(BOXES) or (FIGURE.fullmatch(text) and not YEAR.fullmatch(text)) for text in texts)


def _subdivides(upper: list[Cell], lower: list[Cell]) -> bool:
    split = any(
        upper[n] is upper[n - 1] and upper[n].columns > 1 and lower[n] is not lower[n - 1] for n in range(1, len(upper))
    )
    return split and not _holds_figures(lower)
