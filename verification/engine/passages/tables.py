"""Table rows as sentences, so that each cell is read with its headers and its scale."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from verification.engine.document import BlockKind, Document, Span, Table
from verification.engine.lexicon.calendar import MONTHS
from verification.engine.words import any_of

CELLS_IN_A_STATEMENT = 8
LONGEST_CELL = 300
# A block up to this long may be the caption of a table below it.
LONGEST_INTRODUCTION = 200
# So many years in a row, one after another, make a column of periods whatever its header.
RUN_OF_YEARS = 3

_NUMBER = re.compile(r"(?P<minus>[-−]?)(?P<sign>[$£€¥₹]?)\s?(?P<digits>\d[\d,]{0,24}(?:\.\d{1,12})?)")
_PERIOD = re.compile(r"(?:FY ?|Q[1-4] |[A-Z][a-z]{2,8}\.? )?(?:1[5-9]|20)\d\d(?:[-–/]\d{2,4})?")
_PERIOD_HEADER = re.compile(r"\b(?:year|period|quarter|month|season)$", re.IGNORECASE)
_DATE_HEADER = re.compile(r"\b(?:year|date|born|since|from|to|until|built|season|\w+ed)\b", re.IGNORECASE)
_CODE = "(?:usd|gbp|eur|inr|rs\\.?)"
_SCALES = {
    scale: re.compile(
        rf"(?:\bin |\(|, |[$£€₹] ?|\b{_CODE} )[$£€₹]? ?(?:{words})\b"
        rf"|(?<!per )(?<!\d )\b{words.split('|')[0]}(?: of\b|$)",
        re.IGNORECASE,
    )
    for scale, words in {
        10**3: "thousands?|['’]?000s|['’]000|(?<=[$£€(])000|k",
        10**5: "lakhs?",
        10**7: "crores?|cr",
        10**6: "millions?|mn|(?<=[$£€])m|(?<=usd |gbp |eur )m",
        10**9: "billions?|bn",
    }.items()
}
# Nobody writes these out, and the model misreads so many zeros.
_KEPT_IN_WORDS = {10**5: "lakh", 10**7: "crore"}
_SIGNS = {
    "$": re.compile(r"\$|\bdollars\b|\bUSD\b", re.IGNORECASE),
    "£": re.compile(r"£|\bpounds sterling\b|\bof pounds\b|\bGBP\b", re.IGNORECASE),
    "₹": re.compile(r"₹|\bRs\b|\brupees\b|\bINR\b"),
    "€": re.compile(r"€|\beuros\b|\bEUR\b", re.IGNORECASE),
}
_PERCENT = re.compile(r"(?<!\d)(?<!\d )(?:%|\bper ?cent\b|\bpercentage\b(?! point)|\bpct\b)", re.IGNORECASE)
_NEVER_SCALED = re.compile(r"\b(?:per|rate|average|number of|rank)\b", re.IGNORECASE)
_RATE_HEADER = re.compile(r"(?P<what>.+?),? \(?(?P<base>per \d[\d,]+(?: \w+)?)\)?")
_ASIDE = re.compile(
    rf" ?\([^()]{{0,60}}\)|, (?:figures )?in \w+s(?: of \w+)?(?=\.?$)|(?: {_CODE})? \w+(?: {_CODE})?$", re.IGNORECASE
)
_MONTH_AND_DAY = re.compile(rf"\b({any_of(MONTHS)}) ?(?=\d)", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"(?P<sign>[$£€¥₹]?) ?\((?P<amount>[$£€¥₹]?[\d,.]+)\)")
_ONLY_A_LOSS = re.compile(
    r"(?!.*\b(?:income|profit|earnings|surplus|gain)\b).*\b(?:loss|losses|deficit)\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class _Format:
    """How a header or a caption says that its bare numbers are to be read."""

    scale: int = 1
    sign: str = ""
    percent: bool = False

    @classmethod
    def of(cls, words: str) -> "_Format | None":
        scale = next((scale for scale, pattern in _SCALES.items() if pattern.search(words)), 1)
        sign = next((sign for sign, pattern in _SIGNS.items() if pattern.search(words)), "")
        found = cls(scale, sign, percent=scale == 1 and bool(_PERCENT.search(words)))
        return found if found != cls() or _NEVER_SCALED.search(words) else None

    def in_full(self, cell: str) -> str:
        if not (number := _NUMBER.fullmatch(cell)):
            return cell
        if self.percent:
            return f"{cell}%"
        sign = number["sign"] or self.sign
        if word := _KEPT_IN_WORDS.get(self.scale):
            return f"{number['minus']}{sign}{number['digits']} {word}"
        amount = Decimal(number["digits"].replace(",", ""))
        scaled = (amount * self.scale).normalize() if self.scale > 1 else amount
        return f"{number['minus']}{sign}{scaled:,f}"


class TableReader:
    def __init__(self, document: Document, table: Table) -> None:
        self._text = document.text
        introduction = _introduction(document, table)
        headers = [_in_words(header[:LONGEST_CELL]) for header in table.headers]
        self.headers = [_without_scale(header) for header in headers]
        self._formats = [_Format.of(header) for header in headers]
        captions = (table.caption, *headers[:1], re.sub(r"[$£€] ?\d", "", introduction))
        self._default = next(filter(None, map(_Format.of, captions)), _Format())
        self._period = next((column for column in range(len(headers)) if self._holds_periods(table, column)), None)
        self.caption = _without_scale(table.caption or introduction).rstrip(".:")
        self.heading = "\n".join(filter(None, (table.caption, " | ".join(table.headers).strip(" |"))))

    def statements(self, row: tuple[Span, ...]) -> Iterator[str]:
        """Such as "Pell Point: 688,000 in 2023; 612,000 in 2024". A wide row makes several."""
        cells = [cell.of(self._text)[:LONGEST_CELL] for cell in row]
        if len(cells) != len(self.headers) or not any(self.headers):
            subject, facts = "", [cell for cell in cells if cell]
        else:
            period = cells[self._period] if self._period is not None and _PERIOD.fullmatch(cells[self._period]) else ""
            subject = "" if cells[0] in ("", period) else f"{_without_scale(cells[0])}: "
            by_label = _Format.of(cells[0])
            columns = [
                column
                for column, cell in enumerate(cells)
                if column and cell and not (period and column == self._period)
            ]
            facts = [self._fact(n, _signed(cells[n], cells[0], self.headers[n]), by_label, period) for n in columns]
        for start in range(0, max(1, len(facts)), CELLS_IN_A_STATEMENT):
            yield f"{subject}{'; '.join(facts[start : start + CELLS_IN_A_STATEMENT])}".rstrip(": ") + "."

    def in_full(self, column: int, cell: str) -> str:
        """With the scale and the sign that its header or the caption gives."""
        return (self._formats[column] or self._default).in_full(_signed(cell, self.headers[column]))

    def _holds_periods(self, table: Table, column: int) -> bool:
        header = self.headers[column]
        if _PERIOD_HEADER.search(header):
            return True
        cells = [row[column].of(self._text) for row in table.rows[:RUN_OF_YEARS] if column < len(row)]
        years = [int(cell) for cell in cells if cell.isdecimal() and _PERIOD.fullmatch(cell)]
        steps = {later - earlier for earlier, later in pairwise(years)}
        return len(years) == RUN_OF_YEARS and steps in ({1}, {-1}) and not _DATE_HEADER.search(header)

    def _fact(self, column: int, cell: str, by_label: _Format | None, period: str) -> str:
        header = self.headers[column]
        value = (
            cell
            if _DATE_HEADER.search(header) and _PERIOD.fullmatch(cell)
            else (self._formats[column] or by_label or self._default).in_full(cell)
        )
        if _PERIOD.match(header):
            return f"{value} in {header}"
        if (rate := _RATE_HEADER.fullmatch(header)) and _NUMBER.fullmatch(value):
            header, value = rate["what"], f"{value} {rate['base']}"
        is_a_count = header.endswith("s") and value.replace(",", "").isdecimal()
        fact = f"{'the number of ' if is_a_count else ''}{header} was {value}" if header else value
        return f"in {period}, {fact}" if period else fact


def _introduction(document: Document, table: Table) -> str:
    """The nearest text above a table that is no table itself."""
    start = bisect_left(document.blocks, table.span.start, key=lambda block: block.span.start)
    above = (document.blocks[n] for n in reversed(range(start)))
    span = next((block.span for block in above if block.kind is not BlockKind.TABLE_ROW), Span(0, 0))
    return span.of(document.text) if span.end - span.start <= LONGEST_INTRODUCTION else ""


def _in_words(header: str) -> str:
    """For a data file's "june30_total"."""
    return _MONTH_AND_DAY.sub(lambda month: f"{month[1].title()} ", header.replace("_", " "))


def _signed(cell: str, *labels: str) -> str:
    """Accounts put a negative amount in brackets. Under "Net loss", the label has said so already."""
    if not (bracketed := _IN_BRACKETS.fullmatch(cell)) or _PERIOD.fullmatch(bracketed["amount"]):
        return cell
    minus = "" if any(map(_ONLY_A_LOSS.match, labels)) else "-"
    return f"{minus}{bracketed['sign']}{bracketed['amount']}"


def _without_scale(words: str) -> str:
    """A caption or a header as it should be read beside cells that are given in full."""
    return _ASIDE.sub(
        lambda aside: "" if any(scale.search(aside[0]) for scale in _SCALES.values()) else aside[0], words
    )
