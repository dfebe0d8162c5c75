"""A table by columns. Each distinct cell is read once, and only when a claim asks about its column."""

import re
from array import array
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import cached_property, lru_cache, reduce
from itertools import pairwise
from operator import and_, or_

import numpy as np
from numpy.typing import NDArray

from verification.engine.document import Block, Document, Span, Table
from verification.engine.lexicon import sheets as lexicon
from verification.engine.lexicon.calendar import MONTHS
from verification.engine.passages.tables import LONGEST_CELL, TableReader
from verification.engine.sheets.totals import MAY_BE_A_TOTAL, TOTAL, adding_up
from verification.engine.values.dates import Date, find_dates
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.figures import find_figures
from verification.engine.values.units import COUNT, UNITS, Unit
from verification.engine.words import WORD, any_of, find_words, term_of, terms_of

Mask = NDArray[np.bool_]

# A column's kind is told from so many of its distinct cells, of which this share must agree.
SAMPLE, MOST_CELLS = 60, 0.7
# A table that is this share of its document is a data file. A smaller one may be an article's selection.
STANDS_ALONE = 0.7
FEWEST_NUMBERED = 4
# Past so many rows, a table is not cut into passages whole.
LONG_TABLE = 2_000

_PLAIN_NUMBER = re.compile(r"(?P<minus>[-−]?)(?P<sign>[$£€¥₹]?)(?P<digits>\d[\d,]{0,24}(?:\.\d{1,12})?)%?")
_BARE = re.compile(r"\d{1,24}(?:\.\d{1,12})?")
_BLANK = re.compile(r"\W*")
_TIME_OF_DAY = re.compile(r"[T ]\d\d?:\d\d.*")
_YEAR_AND_MONTH = re.compile(r"(\d{4})-(0[1-9]|1[0-2])")
_MONTH_FIRST = re.compile(r"\d\d?[/.](?:1[3-9]|[23]\d)[/.]")
_DAY_FIRST = re.compile(r"(?:1[3-9]|[23]\d)[/.]\d\d?[/.]")
_MONTH = re.compile(rf"\b(?!may\b(?! \d)(?<!\d may)(?<!in may)){any_of(map(str.lower, MONTHS))}\b")
_NUMBERING = re.compile(r"no\b|#", re.IGNORECASE)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NOT_NEEDED = re.compile(r"\(.*?\)|(?<=rate) per \d.*", re.IGNORECASE)


def terms_in(words: Iterable[str]) -> frozenset[str]:
    return frozenset(terms_of(" ".join(words)))


_FILLERS, _MONEY, _LABELS = map(terms_in, (lexicon.HEADER_FILLERS, lexicon.MONEY_HEADERS, lexicon.LABELS))
_PERIODS = terms_in(lexicon.PERIOD_HEADERS)


def key_of(word: str) -> str:
    """A word's term. Grade A and the state of OR have none, so their capitals stand for one."""
    return term_of(word) or (word if word.isupper() else "")


def keys_of(cell: str) -> list[str]:
    if _BARE.fullmatch(cell):
        return [cell.removesuffix(".00").removesuffix(".0")]
    return [key for word in WORD.findall(cell) if (key := word if word.isdecimal() else key_of(word))]


def with_capital_months(text: str) -> str:
    return _MONTH.sub(lambda month: month[0].title(), text)


class Column:
    """`values` are its distinct cells, and `codes` has each row's place among them."""

    def __init__(self, cells: Iterable[str], header: str, place: int, reader: TableReader) -> None:
        self._place, self._reader = place, reader
        self.header = header
        self.terms = frozenset(terms_of(self.header))
        places: dict[str, int] = {}
        self.codes = np.fromiter((places.setdefault(cell[:LONGEST_CELL], len(places)) for cell in cells), np.int32)
        self.values = list(places)
        self._sample = [cell for cell in self.values[:SAMPLE] if any(map(str.isalnum, cell))]

    def cell(self, row: int) -> str:
        return self.values[int(self.codes[row])]

    def rows_with(self, values: Sequence[int] | NDArray[np.int32]) -> Mask:
        chosen = np.zeros(len(self.values), bool)
        chosen[np.asarray(values, np.int32)] = True
        return chosen[self.codes]

    def rows_like(self, pattern: re.Pattern[str]) -> Mask:
        return self.rows_with([n for n, cell in enumerate(self.values) if pattern.fullmatch(cell)])

    def holding(self, key: str) -> NDArray[np.int32]:
        """The places of the values that have a word."""
        keys, places = self._index
        return places.compress(keys == hash(key))

    @cached_property
    def _index(self) -> tuple[NDArray[np.int64], NDArray[np.int32]]:
        """Two flat arrays, since a set for each word of a large table would take hundreds of megabytes."""
        keys, places = array("q"), array("i")
        for place, cell in enumerate(self.values):
            for key in keys_of(cell) if cell != self.header else ():
                keys.append(hash(key))
                places.append(place)
        return np.array(keys, np.int64), np.array(places, np.int32)

    @cached_property
    def needed_terms(self) -> frozenset[str]:
        """Those of the header that say what is measured."""
        terms = frozenset(terms_of(_NOT_NEEDED.sub("", self.header))) - _FILLERS
        return terms - terms_in(word for word in self.header.lower().split() if word in UNITS) or terms

    @cached_property
    def holds_dates(self) -> bool:
        dates = [date for cell in self._sample if (date := _date_in(cell))]
        is_named = any(date.month for date in dates) or bool(self.terms & _PERIODS)
        years = all(date.year and len(date.text) == len("2000") for date in dates) and self.header.lower().endswith(
            "ed"
        )
        return self._is_mostly(len(dates)) and (is_named or years)

    @cached_property
    def dates(self) -> list[Date | None]:
        """For each value. One cell such as 03/25/2024 shows the order of day and month in all."""
        dates = [_date_in(_TIME_OF_DAY.sub("", cell)) for cell in self.values]
        is_month_first = any(map(_MONTH_FIRST.match, self.values))
        return [date and date.readings[-1 if is_month_first else 0] for date in dates]

    @cached_property
    def has_unclear_months(self) -> bool:
        is_shown = any(_MONTH_FIRST.match(cell) or _DAY_FIRST.match(cell) for cell in self.values)
        return not is_shown and any(date and len(date.readings) > 1 for date in self.dates)

    @cached_property
    def example(self) -> Figure | None:
        """A cell as a figure, if this is a column of numbers."""
        figures = [figure for cell in self._sample if (figure := self._figure_in(cell))]
        return figures[0] if self._is_mostly(len(figures)) and not self.holds_dates else None

    @property
    def holds_words(self) -> bool:
        return not (self.example or self.holds_dates)

    @cached_property
    def is_a_measure(self) -> bool:
        """Not a code, a rank, or a numbering of the rows."""
        if not self.example or self.terms & _LABELS or _NUMBERING.match(self.header):
            return False
        numbers = [int(cell) for cell in self._sample if cell.isdecimal()]
        is_a_numbering = len(numbers) >= FEWEST_NUMBERED and all(b == a + 1 for a, b in pairwise(numbers))
        return not is_a_numbering or self.header.endswith("s")

    @cached_property
    def unit(self) -> Unit:
        if self.example and self.example.unit != COUNT:
            return self.example.unit
        words = (word.text.lower() for word in find_words(self.header.partition(" per ")[0]))
        return next((UNITS[word] for word in words if word in UNITS and len(word) > 1), COUNT)

    @property
    def may_be_money(self) -> bool:
        return self.unit.family == "money" or (self.unit == COUNT and bool(self.terms & _MONEY))

    @cached_property
    def amounts(self) -> list[Decimal | None]:
        """For each value."""
        one = self._amount_in("1") or 1  # A header may say "in thousands".
        return [Decimal(cell) * one if _BARE.fullmatch(cell) else self._amount_in(cell) for cell in self.values]

    def _amount_in(self, cell: str) -> Decimal | None:
        number = _PLAIN_NUMBER.fullmatch(self._reader.in_full(self._place, cell))
        if number and (not number["sign"] or self.unit in (COUNT, UNITS[number["sign"]])):
            return Decimal(number["digits"].replace(",", "")) * (-1 if number["minus"] else 1)
        figure = self._figure_in(cell)
        is_alike = figure and figure.unit.measure == self.unit.measure
        return figure.unit.convert(figure.value, self.unit) if figure and is_alike else None

    def units_in(self, rows: Sequence[int]) -> set[str]:
        """What the cells of those rows measure, where they say."""
        cells = (cell for code in np.unique(self.codes[list(rows)]) if not _BARE.fullmatch(cell := self.values[code]))
        return {unit.measure for cell in cells if (unit := self._unit_in(cell)) != COUNT}

    def _unit_in(self, cell: str) -> Unit:
        if number := _PLAIN_NUMBER.fullmatch(cell):
            return UNITS.get(number["sign"], COUNT)
        return figure.unit if (figure := self._figure_in(cell)) else COUNT

    def _figure_in(self, cell: str) -> Figure | None:
        """Not so "<5", "10-12" or "12 Elm Street"."""
        written = self._reader.in_full(self._place, cell)
        figures = find_figures(written) if any(map(str.isdigit, written)) else []
        is_whole = len(figures) == 1 and figures[0].text == written
        return figures[0] if is_whole and figures[0].bound is Bound.EXACT and figures[0].upper is None else None

    def _is_mostly(self, count: int) -> bool:
        return count >= max(1, MOST_CELLS * len(self._sample))


class Sheet:
    def __init__(self, document: Document, table: Table) -> None:
        self.document, self.table = document, table
        self.reader = TableReader(document, table)
        self.headers = [_HUMP.sub(" ", header) for header in self.reader.headers]
        size = table.span.end - table.span.start + len(self.reader.caption)
        self.stands_alone = size >= STANDS_ALONE * len(document.text)

    def __len__(self) -> int:
        return len(self.table.rows)

    @cached_property
    def columns(self) -> list[Column]:
        return [
            Column(self.table.rows.column(place, self.document.text), header, place, self.reader)
            for place, header in enumerate(self.headers)
        ]

    def columns_headed(self, fits: Callable[[str], object]) -> list[Column]:
        """Reads no cell unless a header fits."""
        return [self.columns[place] for place, header in enumerate(self.headers) if fits(header)]

    @cached_property
    def subject_terms(self) -> frozenset[str]:
        """What is said of all the rows at once."""
        metadata = self.document.metadata
        return terms_in((self.reader.caption, metadata.title or "", metadata.publisher or ""))

    @cached_property
    def data_rows(self) -> Mask:
        """All but the totals, and the headers that a long table repeats."""
        rows = np.ones(len(self), bool)
        for column in self.columns[:2]:
            rows &= ~column.rows_like(TOTAL)
            if column.header in column.values and column.header:
                rows &= ~column.rows_with([column.values.index(column.header)])
        suspects = np.flatnonzero(self.may_be_totals | ~rows).tolist()
        measures = (column for column in self.columns if column.is_a_measure)
        if (self.may_be_totals & rows).any() and (first := next(measures, None)):
            rows[adding_up(suspects, [first.amounts[code] or Decimal(0) for code in first.codes.tolist()])] = False
        return rows

    @cached_property
    def may_be_totals(self) -> Mask:
        """The rows with a label such as "Statewide", or with none."""
        labels = [column for column in self.columns if column.holds_words or column is self.columns[0]]
        is_blank = reduce(and_, (column.rows_like(_BLANK) for column in labels))
        return reduce(or_, (column.rows_like(MAY_BE_A_TOTAL) for column in labels), is_blank)

    def lacking(self, terms: frozenset[str]) -> set[str]:
        """The words that are nowhere in it. A long table is searched by its columns instead."""
        if len(self) > LONG_TABLE:
            return set()
        return {term for term in terms - self._terms if term.isalpha()}

    @cached_property
    def _terms(self) -> frozenset[str]:
        return self.subject_terms | terms_in((self.table.span.of(self.document.text), *self.reader.headers))

    @cached_property
    def repeats(self) -> Mask:
        """The rows that are the same as an earlier one in every cell."""
        rows = np.ones(len(self), bool)
        rows[np.unique(np.column_stack([column.codes for column in self.columns]), axis=0, return_index=True)[1]] = (
            False
        )
        return rows

    def span_of(self, row: int) -> Span:
        edges, breaks = self.table.rows.edges, self.table.rows.breaks
        return Span(edges[breaks[row]], edges[breaks[row + 1] - 1])

    def row_at(self, position: int) -> int:
        return bisect(range(len(self)), position, key=lambda row: self.span_of(row).start) - 1

    def block_of(self, row: int) -> Block:
        blocks = self.document.blocks
        return blocks[bisect(blocks, self.span_of(row).start, key=lambda block: block.span.start) - 1]

    def rows_near(self, text: str, most: int) -> list[int]:
        """Those that have the most of a text's words, where a rare word counts for more."""
        scores = np.zeros(len(self))
        for key in sorted(set(keys_of(text))):
            rows = np.logical_or.reduce([column.rows_with(column.holding(key)) for column in self.columns])
            scores += rows * np.log((len(self) + 1) / (rows.sum() + 1))
        return sorted(np.argsort(-scores, kind="stable")[:most].tolist())


@lru_cache(maxsize=16_384)
def _date_in(cell: str) -> Date | None:
    """For a cell that is a date and little else."""
    if month := _YEAR_AND_MONTH.fullmatch(cell):
        return Date(cell, Span(0, len(cell)), int(month[1]), int(month[2]))
    dates = find_dates(with_capital_months(f"in {cell}".replace(" ,", ",")))
    return dates[0] if len(dates) == 1 and 2 * len(dates[0].text) >= len(_TIME_OF_DAY.sub("", cell)) else None
