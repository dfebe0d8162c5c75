"""What a table's rows come to, and how that was worked out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from itertools import groupby
from statistics import mean, median

from verification.engine.compare.agreement import Agreement, agreement
from verification.engine.document import Span
from verification.engine.lexicon import sheets as lexicon
from verification.engine.phrasing import counted, listed
from verification.engine.sheets.conditions import Condition, in_words
from verification.engine.sheets.sheet import Column
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.units import COUNT
from verification.engine.words import cue

MOST_RUNS_SHOWN = 4
_NOT_AMOUNTS = cue(lexicon.NOT_AMOUNTS)


class Operation(StrEnum):
    TOTAL = "total"
    AVERAGE = "average"
    MEDIAN = "median"
    HIGHEST = "highest"
    LOWEST = "lowest"

    def of(self, amounts: Sequence[Decimal]) -> Decimal:
        if self is Operation.TOTAL:
            return sum(amounts, Decimal(0))
        if self in (Operation.AVERAGE, Operation.MEDIAN):
            return mean(amounts) if self is Operation.AVERAGE else median(amounts)
        return max(amounts) if self is Operation.HIGHEST else min(amounts)


@dataclass(frozen=True)
class Answer:
    """`span` has the claim's words that the rows bear out or not, and `result` is what the rows give in their place.

    A claim that only implies a sum `may_be_a_cell`, which the model reads better.
    """

    holds: bool
    span: Span
    result: str
    working: str
    rows: Sequence[int]
    is_a_figure: bool = False
    may_be_a_cell: bool = False

    @property
    def in_prose(self) -> str:
        """The working as the model is to read it."""
        return re.sub(r" \(rows? [^()]* below the header\)|[“”]", "", self.working)


def amounts_in(column: Column, rows: Sequence[int]) -> list[Decimal]:
    return [amount for row in rows if (amount := column.amounts[column.codes.item(row)]) is not None]


def can_be_added(column: Column) -> bool:
    return column.unit.measure not in ("percent", "rate") and not _NOT_AMOUNTS.search(column.header)


def agrees(claimed: Figure, value: Decimal, column: Column | None) -> bool:
    unit = column.unit if column and COUNT not in (column.unit, claimed.unit) else claimed.unit
    given = Figure("", claimed.span, value, Decimal("0.01"), unit, noun=claimed.noun)
    if claimed.bound in (Bound.OVER, Bound.UNDER) and (claimed.value, claimed.unit) == (value, unit):
        return False
    return agreement(claimed, given) is Agreement.FAIR


def written(value: Decimal, column: Column | None) -> str:
    digits = f"{abs(value):,.2f}".removesuffix(".00")
    if not (column and column.example) or column.example.unit == COUNT:
        return f"{'-' * (value < 0)}{digits}"
    sign = column.example.text.lstrip("-−")[0]
    return f"{'-' * (value < 0)}{sign + digits if sign in '$£€¥₹' else digits + column.unit.suffix}"


def these_rows(rows: Sequence[int], conditions: Sequence[Condition]) -> str:
    """Such as "the 4 rows where ward is “Elm” (rows 2–4 and 9 below the header)"."""
    runs = ([row for _, row in run] for _, run in groupby(enumerate(rows), lambda each: each[1] - each[0]))
    places = [f"{run[0] + 1:,}" + f"–{run[-1] + 1:,}" * (len(run) > 1) for run in runs]
    shown = listed(places) if len(places) <= MOST_RUNS_SHOWN else f"{', '.join(places[:3])} … {places[-1]}"
    where = f" ({'rows' if len(rows) > 1 else 'row'} {shown} below the header)" if places else ""
    return f"{counted(len(rows), 'row')}{in_words(conditions)}{where}"
