"""Finding one's way about a table from one of its cells."""

import re
from collections.abc import Iterator

from verification.engine.analysis import analyse
from verification.engine.compare.case import Case
from verification.engine.compare.counterparts import Mention, clause_of, mentions
from verification.engine.passages.passage import Passage
from verification.engine.values.dates import Date
from verification.engine.values.figure import Figure
from verification.engine.values.units import COUNT
from verification.engine.words import replaced, terms_of

MOST_ROWS = 200
LOWEST_RANK = 1000
TOTAL_ROW = re.compile(r"(?:All|Total|Overall|Grand total)\b", re.IGNORECASE)
_RANK = re.compile(r"\b(?:rank|rankings?|position|place)\b", re.IGNORECASE)


def cells_of(case: Case) -> Iterator[Mention]:
    return (cell for cell in mentions(case) if cell.passage.is_row)


def table_of(case: Case, row: Passage) -> list[Passage]:
    return [other for other in case.source.around(row, MOST_ROWS, MOST_ROWS) if other.heading == row.heading]


def totals_of(case: Case, row: Passage) -> list[Passage]:
    return [other for other in table_of(case, row) if other.is_row and TOTAL_ROW.match(other.text)]


def is_a_rank(cell: Mention) -> bool:
    """Third is higher than ninth."""
    figure = cell.figure
    is_a_place = figure.unit == COUNT and figure.value % 1 == 0 and figure.value < LOWEST_RANK
    return is_a_place and bool(_RANK.search(clause_of(figure, cell.passage)))


def periods_in(text: str) -> set[tuple[int, ...]]:
    return set(map(_period, analyse(text).dates))


def period_and_measure(row: Passage, figure: Figure) -> tuple[tuple[int, ...], set[str]]:
    """A cell's period, and the words of its row's label and its column's header."""
    cell = row.text[: figure.span.start].rpartition("; ")[2] + row.text[figure.span.end :].partition("; ")[0]
    dates = analyse(cell).dates
    period = _period(dates[0]) if dates else ()
    words = replaced(cell, dates[0].span, "") if dates else cell
    return period, {term for term in terms_of(f"{row.label} {words}") if term.isalpha()}


def _period(date: Date) -> tuple[int, ...]:
    return tuple(part or 0 for part in date.parts)
