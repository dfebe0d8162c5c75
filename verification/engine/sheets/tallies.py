"""A total, an average or a count."""

import re
from collections.abc import Sequence
from decimal import Decimal

from verification.engine.document import Span
from verification.engine.lexicon import sheets as lexicon
from verification.engine.phrasing import listed
from verification.engine.sheets.answer import (
    Answer,
    Operation,
    agrees,
    amounts_in,
    can_be_added,
    these_rows,
    written,
)
from verification.engine.sheets.conditions import Condition, by_size, identity_of, in_words, rows_meeting
from verification.engine.sheets.doubts import doubt_the_period, doubt_the_rows
from verification.engine.sheets.sheet import Column
from verification.engine.sheets.wording import LINKS, ROWS, Doubt, Wording
from verification.engine.values.figure import Figure
from verification.engine.values.units import COUNT
from verification.engine.words import cue

_OPERATIONS = {
    Operation.MEDIAN: cue(lexicon.MEDIANS),
    Operation.AVERAGE: cue(lexicon.MEANS),
    Operation.TOTAL: cue(lexicon.SUMS),
}
_ONLY = re.compile(r"\b(?:only|just)\b", re.IGNORECASE)
THE_ONLY = re.compile(r"\bthe only\b", re.IGNORECASE)
_SMALL_COUNT = re.compile(r"\b(?:once|twice|(?:(?<=only\s)|(?<=just\s))one)\b", re.IGNORECASE)
_OF_THE = re.compile(r"\s(?:out\s)?of\s(?:\S+\s){0,2}")
_EACH = re.compile(r"\b(?:each|apiece)\b")


def operation_asked(claim: Wording) -> Operation | None:
    return next((operation for operation, pattern in _OPERATIONS.items() if claim.take(pattern)), None)


def tally(claim: Wording, named: Sequence[Condition]) -> Answer | None:
    if only := claim.take(THE_ONLY):
        return _the_only(claim, named, Span(*only.span()))
    figures = claim.figures
    if small := claim.find(_SMALL_COUNT):
        figures.insert(0, Figure(small[0], Span(*small.span()), Decimal(1 + (small[0].lower() == "twice"))))
    if not figures:
        return None
    is_explicit = any(map(claim.find, _OPERATIONS.values()))
    claimed = next((figure for figure in figures if is_explicit and figure.unit != COUNT), figures[0])
    claim.use(claimed.span)
    claim.take(_ONLY)
    whole = next((f for f in figures if _OF_THE.fullmatch(claim.text, claimed.span.end, f.span.start)), None)
    sizes = (by_size(claim, figure) for figure in claim.figures if figure is not whole)
    conditions = [*named, *filter(None, sizes)]
    taken = {condition.column for condition in conditions}
    column = claim.measure([c for c in claim.sheet.columns if c not in taken or claimed.unit != COUNT], claimed)
    if column and not whole:
        return _of_a_column(claim, conditions, claimed, column)
    is_a_count = claimed.unit == COUNT and not claimed.per and claimed.value % 1 == 0
    counts_something = small or claimed.noun or claim.text.startswith((" of ", " out of "), claimed.span.end)
    return _count(claim, conditions, claimed, whole) if is_a_count and counts_something else None


def _of_a_column(claim: Wording, conditions: Sequence[Condition], claimed: Figure, column: Column) -> Answer | None:
    claim.take_measure(column)
    asked = operation_asked(claim)
    operation = asked or Operation.TOTAL
    rows = rows_meeting(claim.sheet, conditions)
    amounts = amounts_in(column, rows)
    if conditions and len(rows) and not amounts:
        claim.doubts.append(Doubt("There is nothing to compare it with.", is_grave=True))
        return Answer(
            False, claimed.span, "", f"“{column.header}” has no number in the {these_rows(rows, conditions)}.", rows
        )
    if len(rows) < 2 or not amounts or claimed.per or (not asked and not can_be_added(column)):
        return None
    if operation is not Operation.TOTAL:
        claim.take(_EACH)
    doubt_the_rows(claim, column, rows, operation)
    doubt_the_period(claim, conditions, rows)
    value = operation.of(amounts)
    holds = agrees(claimed, value, column)
    may_be_a_cell = _may_be_a_cell(claimed, amounts, column, asked)
    if may_be_a_cell:
        claim.doubts.append(Doubt("The claim may be about one of the rows.", is_grave=not holds))
    result = written(value, column)
    working = f"The {operation} of “{column.header}” in the {these_rows(rows, conditions)} is {result}."
    return Answer(holds, claimed.span, result, working, rows, is_a_figure=True, may_be_a_cell=may_be_a_cell)


def _may_be_a_cell(claimed: Figure, amounts: Sequence[Decimal], column: Column, asked: Operation | None) -> bool:
    """The header may have the claim's "total" or "average" already."""
    is_implied = not asked or bool(_OPERATIONS[asked].search(column.header))
    return is_implied and (claimed.value <= max(amounts) or agrees(claimed, max(amounts), column))


def _count(claim: Wording, conditions: Sequence[Condition], claimed: Figure, whole: Figure | None) -> Answer | None:
    claim.take(_OPERATIONS[Operation.TOTAL])
    rows = rows_meeting(claim.sheet, conditions)
    after = [word.term for word in claim.words if word.span.start >= (whole or claimed).span.end]
    kinds = [c for c in claim.sheet.columns if not c.is_a_measure and all(c is not each.column for each in conditions)]
    noun = next((term for term in after if term not in LINKS or any(term in c.terms for c in kinds)), "")
    # "Vendors" are the distinct cells under "vendor", but "inspections" are not those under "inspection date".
    kind = next((c for c in kinds if c.needed_terms == {noun} and noun not in ROWS), None)
    if not (conditions or kind or noun in claim.sheet.subject_terms.union(*(c.terms for c in kinds))):
        return None
    if not len(rows) or len({each.column for each in conditions}) < len(conditions):
        claim.doubts.append(Doubt("The claim may mean other rows."))
    doubt_the_rows(claim, None, rows, Operation.TOTAL)
    doubt_the_period(claim, conditions, rows)
    count = _distinct(kind, rows) if kind else len(rows)
    working = f"The table has {these_rows(rows, conditions)}"
    if kind and count != len(rows):
        working += f", with {count:,} different values of “{kind.header}”"
        if agrees(claimed, Decimal(len(rows)), None):
            claim.doubts.append(Doubt("The claim may count the rows.", is_grave=True))
    if whole:
        for field in ([], *([each for each in conditions if each is not part] for part in conditions)):
            among = rows_meeting(claim.sheet, field)
            if agrees(whole, Decimal(size := _distinct(kind, among) if kind else len(among)), None):
                claim.use(whole.span)
                working += f", out of {size:,}{in_words(field)}"
                break
    holds = agrees(claimed, Decimal(count), None)
    return Answer(
        holds,
        claimed.span,
        f"{count:,}",
        f"{working}.",
        rows,
        is_a_figure=True,
        may_be_a_cell=len(rows) == 1 and not holds,
    )


def _distinct(column: Column, rows: Sequence[int]) -> int:
    return len({identity_of(cell) for row in rows if (cell := column.cell(row))})


def _the_only(claim: Wording, named: Sequence[Condition], only: Span) -> Answer | None:
    """ "Elm was the only school to fail": the rows that meet the rest are all Elm's."""
    subjects = [condition for condition in named if condition.span < only]
    many = next((figure for figure in claim.figures if figure.span.start == only.end + 1), None)
    claim.use(*([many.span] if many and many.value == len(subjects) else []))
    others = [*(each for each in named if each.span > only), *filter(None, (by_size(claim, f) for f in claim.figures))]
    if not subjects or not others:
        return None
    subject = [each for each in subjects if each.column is subjects[-1].column]
    conditions = [each for each in (*subjects, *others) if each not in subject]
    rows, column = rows_meeting(claim.sheet, conditions), subject[0].column
    holds = all(each.rows[rows].any() for each in subject) and set(rows) <= set(rows_meeting(claim.sheet, subject))
    doubt_the_period(claim, conditions, rows)
    cells = listed(f"“{column.cell(row)}”" for row in rows) or "nothing"
    return Answer(
        holds, only, cells, f"Under “{column.header}”, the {these_rows(rows, conditions)} give {cells}.", rows
    )
