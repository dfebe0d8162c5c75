"""An accusation in a log or a docket, told as fact. The model reads past both the header and the outcome."""

import re
from collections.abc import Sequence

from verification.engine.compare.case import Case
from verification.engine.compare.hedges import is_cautious
from verification.engine.compare.sheets import bears_out, omission_in, rows_relied_on
from verification.engine.finding import Finding
from verification.engine.lexicon import standing as lexicon
from verification.engine.lexicon import wrongdoing
from verification.engine.lexicon.cues import PROCEEDINGS
from verification.engine.parties import accusations_in
from verification.engine.sheets.sheet import Column, Sheet
from verification.engine.words import any_of, cue, terms_of

RULE = "accusation"
_ACCUSATIONS = re.compile(rf"(?<!\bin ){cue(lexicon.ACCUSATIONS).pattern}", re.IGNORECASE)
_OFFENCES, _SUSPECTS, _KINDS = cue(lexicon.OFFENCES), cue(lexicon.SUSPECTS), cue(lexicon.KINDS)
_WRONGDOING = cue(wrongdoing.OFFENCES)
_VERDICT = re.compile(rf"(?:(?:found|pleaded|pled)\s)?{any_of(lexicon.UPHELD)}", re.IGNORECASE)
_UPHELD, _OF_A_CASE = cue(lexicon.UPHELD), cue(lexicon.OF_A_CASE, PROCEEDINGS)
_NOT_UPHELD = re.compile(
    rf"{cue(lexicon.NOT_UPHELD).pattern}|\b(?:no[nt]?|partly|partially)[\s-]{any_of(lexicon.UPHELD)}\b", re.IGNORECASE
)


def review(case: Case, finding: Finding) -> Finding:
    """After the arithmetic, which counts accusations as it does any other cells."""
    sheets = list(case.source.sheets)
    if not (sheets and bears_out(finding)) or is_cautious(case.text, _OF_A_CASE):
        return finding
    deeds = accusations_in(case.text)
    for sheet in sheets:
        columns = _columns_of_deeds(sheet)
        rows = rows_relied_on(case, sheet) if columns or deeds else ()
        accusing = _columns_that_accuse(sheet, rows, deeds)
        for column in dict.fromkeys((*columns, *accusing)):
            for row in _rows_repeated(case, column, rows):
                if _is_unproven(sheet, column, row, is_alleged=column in accusing):
                    explanation = (
                        f"The claim states this as fact; the table has “{column.cell(row)}” under “{column.header}”, "
                        "and does not appear to say that it was upheld."
                    )
                    return omission_in(sheet, row, explanation, column.header, rule=RULE)
    return finding


def _columns_of_deeds(sheet: Sheet) -> list[Column]:
    columns = sheet.columns_headed(lambda header: _is_of_accusations(sheet, header) or _OFFENCES.search(header))
    return [column for column in columns if column.holds_words]


def _columns_that_accuse(sheet: Sheet, rows: Sequence[int], deeds: Sequence[str]) -> list[Column]:
    """Under any header, a wrong that the claim lays at someone's door is only alleged until the table says more."""
    if not (rows and deeds) or _UPHELD.search(sheet.reader.caption):
        return []
    terms = set(terms_of(" ".join(deeds)))
    columns = (column for column in sheet.columns if not _UPHELD.search(column.header))
    # A verdict's own cell accuses nobody.
    cells = ((column, cell) for column in columns if not _VERDICT.fullmatch(cell := column.cell(rows[0])))
    return [column for column, cell in cells if _WRONGDOING.search(cell) or not terms.isdisjoint(terms_of(cell))]


def _is_of_accusations(sheet: Sheet, header: str) -> bool:
    if _OFFENCES.search(header) and any(map(_SUSPECTS.search, sheet.headers)):
        return True
    is_a_kind = _KINDS.search(header) or _OFFENCES.search(header)
    return bool(_ACCUSATIONS.search(header) or (is_a_kind and _ACCUSATIONS.search(sheet.reader.caption)))


def _rows_repeated(case: Case, column: Column, rows: Sequence[int]) -> list[int]:
    """Those whose cell the claim tells, in the cell's own words or in others."""
    has_its_words = column.rows_with([place for term in case.terms for place in column.holding(term)])
    return [row for row in rows if has_its_words[row]] or [
        row for row in rows[:1] if _fails_without(case, column.cell(row))
    ]


def _fails_without(case: Case, cell: str) -> bool:
    blanked = {row: row.text.replace(cell, "unknown") for row in case.passages if cell and cell in row.text}
    return bool(blanked) and case.supported and not case.rewritten(blanked).supported


def _is_unproven(sheet: Sheet, column: Column, row: int, *, is_alleged: bool) -> bool:
    outcome = " | ".join(other.cell(row) for other in sheet.columns if other is not column)
    if _NOT_UPHELD.search(outcome):
        return True
    return (is_alleged or _is_of_accusations(sheet, column.header)) and not _UPHELD.search(outcome)
