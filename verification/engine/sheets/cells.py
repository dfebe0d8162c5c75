"""Cells that a claim puts together, and claims about more rows than the model is shown."""

import re
from collections import Counter
from collections.abc import Sequence

from verification.engine.document import Span
from verification.engine.lexicon import sheets as lexicon
from verification.engine.lexicon.calendar import MONTHS
from verification.engine.sheets.answer import Answer, these_rows
from verification.engine.sheets.conditions import Condition, by_size, in_words, rows_meeting
from verification.engine.sheets.doubts import doubt_the_period
from verification.engine.sheets.tallies import THE_ONLY
from verification.engine.sheets.wording import Wording
from verification.engine.values.figure import Bound
from verification.engine.words import any_of, cue

# "Over the same period" looks back to an earlier sentence, and compares no rows.
_OF_EVERY_ROW = re.compile(rf"{cue(lexicon.OF_EVERY_ROW).pattern}(?!(?<=same) (?:period|span)\b)", re.IGNORECASE)
_SO_FAR = re.compile(rf"\b(?:[Bb]y|[Tt]hrough) (?:the end of )?(?:{any_of(MONTHS)}|(?:19|20)\d\d)\b")
_THAN = re.compile(r"\bthan\b(?!\s\W?\d)")


def look_up(claim: Wording, named: Sequence[Condition]) -> Answer | None:
    """If the table has the cells in one row. Otherwise the model is to read the rows."""
    conditions = [*named, *filter(None, (by_size(claim, figure) for figure in claim.figures))]
    rows, among = rows_meeting(claim.sheet, conditions), rows_meeting(claim.sheet, named)
    if not _must_share_a_row(conditions) or not all(each.rows[rows].any() for each in conditions):
        return None
    if _OF_EVERY_ROW.search(claim.text) or claim.may_mean_another_column({each.column for each in conditions}):
        return None
    if len(among) > 1 and len(conditions) > len(named):
        return None  # The figure may be meant for them all.
    doubt_the_period(claim, conditions, among)
    working = f"The table has {these_rows(rows, conditions)}."
    return None if claim.doubts else Answer(True, Span(0, len(claim.text)), "", working, rows, may_be_a_cell=True)


def beyond_the_model(claim: Wording, named: Sequence[Condition]) -> Answer | None:
    """The model takes cells of neighbouring rows for one row's, and a few rows for all of them."""
    rows = rows_meeting(claim.sheet, named)
    is_of_one_row = len(rows_meeting(claim.sheet, named[:1])) == 1
    cues = {
        THE_ONLY: True,
        _SO_FAR: any(each.column.holds_dates for each in named),
        _OF_EVERY_ROW: not is_of_one_row,
        _THAN: len(rows) not in (1, 2),
    }
    if said := next(filter(None, (pattern.search(claim.text) for pattern, matters in cues.items() if matters)), None):
        working = f"“{said[0]}” could not be worked out. The table has {these_rows(rows, named)}."
        return Answer(False, Span(*said.span()), "", working, rows)
    if claim.said.is_negated or any(doubt.is_grave for doubt in claim.doubts) or _THAN.search(claim.text):
        return None
    cells = [each for each in named if each.is_exact]
    figures = [
        figure for figure in claim.figures if figure.bound is Bound.EXACT and figure.step == 1 and figure.value % 10
    ]
    sized = [found for figure in figures if len(rows) == 1 and (found := by_size(claim, figure))]
    # A figure that is nowhere in its column may be rounded or worked out.
    cells += [each for each in sized if each.rows.any()]
    met = rows_meeting(claim.sheet, cells)
    if not _must_share_a_row(cells) or all(each.rows[met].any() for each in cells):
        return None
    working = f"The table does not have all of these in the rows{in_words(cells)}."
    return Answer(False, cells[-1].span, "", working, rows_meeting(claim.sheet, cells[:1]))


def _must_share_a_row(conditions: Sequence[Condition]) -> bool:
    """With two values in each of two columns, only the grammar says which goes with which."""
    counts = Counter(each.column for each in conditions)
    return len(counts) > 1 and sum(count > 1 for count in counts.values()) <= 1
