"""What one set of rows is measured by, to be ranked or compared with others."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from verification.engine.lexicon import sheets as lexicon
from verification.engine.sheets.answer import Operation, amounts_in, can_be_added
from verification.engine.sheets.conditions import Condition
from verification.engine.sheets.sheet import Column, terms_in
from verification.engine.sheets.tallies import operation_asked
from verification.engine.sheets.wording import Wording
from verification.engine.values.figure import Figure
from verification.engine.values.units import COUNT
from verification.engine.words import cue

_ONE_ROW, _FREQUENT = cue(lexicon.OF_ONE_ROW), cue(lexicon.FREQUENT)
_ADDED_UP = terms_in(lexicon.ADDED_UP)
_SO_MANY = re.compile(r"\b(?:most|fewest|more|fewer|number of)\s\w+s\b", re.IGNORECASE)


@dataclass(frozen=True)
class Yardstick:
    """With no column, it is how many rows there are."""

    column: Column | None
    operation: Operation

    def of(self, rows: Sequence[int]) -> Decimal | None:
        if not self.column:
            return Decimal(len(rows))
        return self.operation.of(amounts) if (amounts := amounts_in(self.column, rows)) else None

    def name(self, *, is_grouped: bool) -> str:
        if not self.column:
            return "the number of rows"
        return f"the {self.operation} of “{self.column.header}”" if is_grouped else f"“{self.column.header}”"

    @property
    def is_of_one_row(self) -> bool:
        return self.operation in (Operation.HIGHEST, Operation.LOWEST)


def yardstick(claim: Wording, named: Sequence[Condition], claimed: Figure | None, word: str) -> Yardstick | None:
    """ "The largest payment" is one row, "the most money" is a sum, and "the most payments" is a count."""
    columns = [column for column in claim.sheet.columns if all(column is not each.column for each in named)]
    totals = (column for column in columns if column.is_a_measure and column.header.lower() == "total")
    column = claim.measure(columns, claimed) or next(totals, None)
    is_of_a_group = not word or word in lexicon.OF_A_GROUP or bool(claim.terms & _ADDED_UP)
    counts_payments = column and column.may_be_money and not column.header.endswith("s") and _SO_MANY.search(claim.text)
    if claim.take(_FREQUENT) or not column or counts_payments:
        return Yardstick(None, Operation.TOTAL) if is_of_a_group and (not claimed or claimed.unit == COUNT) else None
    if word in lexicon.TOPS_OF_A_KIND | lexicon.BOTTOMS_OF_A_KIND and not column.terms & claim.terms:
        return None
    claim.take_measure(column)
    extreme = Operation.LOWEST if word in lexicon.BOTTOMS | lexicon.BOTTOMS_OF_A_KIND else Operation.HIGHEST
    if claim.take(_ONE_ROW):
        return Yardstick(column, extreme)
    implied = Operation.TOTAL if is_of_a_group and can_be_added(column) else extreme
    return Yardstick(column, operation_asked(claim) or implied)
