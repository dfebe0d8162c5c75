"""A row told as built or paid, where its status does not say so. The model reads past its status."""

import re

from verification.engine.compare.case import Case
from verification.engine.compare.sheets import bears_out, omission_in, rows_relied_on
from verification.engine.finding import Finding
from verification.engine.lexicon import sheets as lexicon
from verification.engine.sheets.sheet import Column
from verification.engine.words import any_of, cue, terms_of

RULE = "status"
_FULFILLED = cue(lexicon.DONE, lexicon.FULFILLED)
_STATUS, _UNDONE = cue(lexicon.STATUS_HEADERS), cue(lexicon.VOID, lexicon.UNPAID)
# "Would have cost" and "was never built" tell of nothing done.
_DONE = re.compile(
    rf"(?P<unreal>\b(?:{any_of(lexicon.UNREAL)}|\w+n['’]t)\s(?:\w+\s){{0,2}})?\b{any_of(lexicon.DONE)}\b"
)


def review(case: Case, finding: Finding) -> Finding:
    if not bears_out(finding) or all(verb["unreal"] for verb in _DONE.finditer(case.text)):
        return finding
    for sheet in case.source.sheets:
        columns = sheet.columns_headed(_STATUS.search)
        for row in rows_relied_on(case, sheet) if columns else ():
            for column in columns:
                if _is_in_doubt(case, column, cell := column.cell(row)):
                    explanation = f"The claim has this as done; the table has “{cell}” under “{column.header}”."
                    return omission_in(sheet, row, explanation, cell, rule=RULE)
    return finding


def _is_in_doubt(case: Case, column: Column, cell: str) -> bool:
    """Offices have their own words. Among statuses that tell done from undone, an unknown one is left to a person."""
    if undone := _UNDONE.match(cell):
        return not case.terms.issuperset(terms_of(undone[0]))
    is_unknown = not _FULFILLED.match(cell) and not case.terms.issuperset(terms_of(cell))
    return is_unknown and any(_FULFILLED.match(other) or _UNDONE.match(other) for other in column.values)
