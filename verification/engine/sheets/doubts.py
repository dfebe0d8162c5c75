"""What makes arithmetic on a table's rows unsafe. A writer who added up the wrong rows agrees with our sum."""

from collections.abc import Iterator, Sequence

from verification.engine.lexicon import sheets as lexicon
from verification.engine.phrasing import counted, listed
from verification.engine.sheets.answer import Operation, amounts_in, can_be_added
from verification.engine.sheets.conditions import Condition
from verification.engine.sheets.sheet import Column, Sheet, terms_in
from verification.engine.sheets.wording import Doubt, Wording
from verification.engine.values.units import UNITS
from verification.engine.words import fold

# Among fewer rows, one is often the sum of the others by chance.
FEWEST_WITH_A_TOTAL = 4
# Where more of the rows than this are alike, nothing in the table tells its rows apart.
MOST_REPEATS = 1 / 3
# A column with more distinct cells than this gives no unit or status.
MOST_KINDS = 30

_STOCKS = terms_in(lexicon.STOCKS)


def doubt_the_rows(claim: Wording, column: Column | None, rows: Sequence[int], operation: Operation) -> None:
    """With no column, the rows are counted."""
    sheet, is_a_sum = claim.sheet, operation is Operation.TOTAL
    if repeated := int(sheet.repeats[list(rows)].sum()):
        is_grave = is_a_sum and sheet.repeats.mean() <= MOST_REPEATS
        claim.doubts.append(Doubt(f"{counted(repeated, 'row')} of them may be in the table twice.", bool(is_grave)))
    if _may_hold_a_total(sheet, column, rows):
        claim.doubts.append(Doubt("One of the rows may be the total of others.", is_grave=True))
    claim.doubts += _void_rows(claim, column, rows)
    if not column:
        return
    if blanks := len(rows) - len(amounts_in(column, rows)):
        claim.doubts.append(Doubt(f"“{column.header}” has no number in {counted(blanks, 'row')} of them.", is_a_sum))
    if len(rows) > 1 and operation in (Operation.TOTAL, Operation.AVERAGE) and not can_be_added(column):
        claim.doubts.append(Doubt(f"“{column.header}” may need weighting.", is_grave=is_a_sum))
    if _has_mixed_units(sheet, column, rows):
        claim.doubts.append(Doubt(f"“{column.header}” is not in one unit.", is_grave=True))
    if is_a_sum and _is_a_stock(claim, column) and _are_of_several_dates(sheet, rows):
        claim.doubts.append(Doubt(f"“{column.header}” may count the same again at each date.", is_grave=True))


def doubt_the_period(claim: Wording, conditions: Sequence[Condition], rows: Sequence[int]) -> None:
    """A draft often gives the year in an earlier sentence."""
    columns = [column for column in claim.sheet.columns if column.holds_dates]
    if any(date.year for date in claim.said.dates) and any(condition.column in columns for condition in conditions):
        return
    for column in columns[:1]:
        dates = (column.dates[code] for code in set(map(column.codes.item, rows)))
        if len(years := {date.year for date in dates if date and date.year}) > 1:
            claim.doubts.append(Doubt(f"The rows run from {min(years)} to {max(years)}, and the claim gives no year."))


def _may_hold_a_total(sheet: Sheet, column: Column | None, rows: Sequence[int]) -> bool:
    """A total is no smaller than its parts. Rows that are all such totals can be set against each other."""
    suspects = [row for row in rows if sheet.may_be_totals[row]]
    are_mixed = 0 < len(suspects) < len(rows)
    if not column or not (amounts := amounts_in(column, rows)):
        return are_mixed
    is_half = len(amounts) >= FEWEST_WITH_A_TOTAL and 0 < 2 * max(amounts) == sum(amounts)
    return (are_mixed and max(amounts) in amounts_in(column, suspects)) or is_half


def _void_rows(claim: Wording, column: Column | None, rows: Sequence[int]) -> Iterator[Doubt]:
    """A cancelled payment is in the ledger, and was not paid."""
    is_money = column.may_be_money if column else bool(claim.said.terms & terms_in(lexicon.MONEY_LINKS))
    marks = lexicon.VOID | lexicon.UNPAID if is_money else lexicon.VOID
    for status in _kinds(claim.sheet):
        cells = _cells(status, rows)
        if fold(status.header) in marks:
            void = [status.header] if {fold(cell) for cell in cells} & lexicon.YES else []
        else:
            void = [cell for cell in cells if fold(cell) in marks]
        if not terms_in(void) <= claim.said.terms:
            yield Doubt(f"Some of the rows are marked {listed(f'“{cell}”' for cell in void)}.", is_grave=True)


def _has_mixed_units(sheet: Sheet, column: Column, rows: Sequence[int]) -> bool:
    """In the cells themselves, or in a column beside them."""
    beside = (other for other in _kinds(sheet) if _gives_units(other))
    return len(column.units_in(rows)) > 1 or any(len(set(map(fold, _cells(other, rows)))) > 1 for other in beside)


def _gives_units(column: Column) -> bool:
    is_named = any(word in lexicon.UNIT_HEADERS for word in fold(column.header).split())
    return is_named or all(len(cell) > 1 and fold(cell) in UNITS for cell in column.values if cell)


def _is_a_stock(claim: Wording, column: Column) -> bool:
    """What there is at one time, such as pupils on the roll, and not what happens over a period."""
    is_now = any(fold(word.text) in lexicon.PRESENT for word in claim.said.words) and not claim.said.dates
    return bool(column.terms & _STOCKS) or (is_now and not column.may_be_money)


def _are_of_several_dates(sheet: Sheet, rows: Sequence[int]) -> bool:
    """Of one thing at each, as a list of schools with their opening dates is not."""
    dated = [column for column in sheet.columns if column.holds_dates and len(_cells(column, rows)) > 1]
    labels = [column for column in sheet.columns if column.holds_words]
    return bool(dated) and all(len(_cells(column, rows)) < len(rows) for column in labels[:1])


def _kinds(sheet: Sheet) -> list[Column]:
    return [column for column in sheet.columns if len(column.values) <= MOST_KINDS and column.holds_words]


def _cells(column: Column, rows: Sequence[int]) -> list[str]:
    return [column.values[code] for code in sorted(set(column.codes[list(rows)].tolist()))]
