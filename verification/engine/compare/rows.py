"""Which rows of a table the model is to read."""

import re
from dataclasses import replace

from verification.engine.analysis import analyse
from verification.engine.compare.case import Case
from verification.engine.compare.cells import MOST_ROWS, TOTAL_ROW, cells_of, is_a_rank, table_of, totals_of
from verification.engine.compare.changes import way_of_change
from verification.engine.compare.counterparts import Mention
from verification.engine.compare.superlatives import SUPERLATIVE
from verification.engine.compare.trends import moved_cell, with_the_trend
from verification.engine.lexicon.cues import HIGHEST, PEAKS
from verification.engine.lexicon.numbers import LOSSES, RATES
from verification.engine.passages.passage import Passage
from verification.engine.words import cue, terms_of

_PEAK = cue(PEAKS)
_ABOUT_RATES = cue(RATES)
_LOSSES = {noun: cue(words) for noun, words in LOSSES.items()}
_MINUS = re.compile(r"(?<=\s)[-−](?=[$£€₹]?\d)")
_HIGHEST = cue(HIGHEST)


def restate(case: Case) -> Case:
    return _with_its_cells(_with_losses_in_words(_with_the_total(case)))


def needs_an_unread_row(case: Case) -> bool:
    """A change cannot be judged from the rows of one period, though the model will call it wrong."""
    if any(not passage.is_row for passage in case.evidence):
        return False
    periods = {date.parts for passage in case.passages for date in passage.dates}
    given = {abs(cell.figure.value) for cell in cells_of(case)}
    changes = (figure for figure in case.said.figures if way_of_change(case.text, figure))
    return len(periods) == 1 and any(change.value not in given for change in changes)


def _with_the_total(case: Case) -> Case:
    """A row of totals has none of a claim's words, and is where a figure for several rows comes from."""
    row = next((passage for passage in case.passages if passage.is_row), None)
    given = {figure.value for passage in case.passages for figure in passage.figures}
    if not row or given.issuperset(figure.value for figure in case.said.figures):
        return case
    totals = [other for other in totals_of(case, row) if other not in case.passages]
    return replace(case, passages=(*case.passages, *totals[:1]))


def _with_losses_in_words(case: Case) -> Case:
    """A claim says "lost $35" where a table has -35."""
    noun = next((noun for noun, pattern in _LOSSES.items() if pattern.search(case.text)), None)
    if not noun or any(figure.value < 0 for figure in case.said.figures):
        return case
    rows = (p for p in case.passages if p.is_row and _MINUS.search(p.text))
    return case.rewritten({row: _MINUS.sub(f"a {noun} of ", row.text) for row in rows})


def _with_its_cells(case: Case) -> Case:
    if not any(passage.is_row for passage in case.passages):
        return case
    cells = list(cells_of(case))
    values = [figure.value for figure in case.said.figures]
    own = next((cell for cell in cells if cell.figure.value in values), None)
    is_about_the_table = own or case.passages[0].is_row or not values
    if cells and is_about_the_table and (SUPERLATIVE.search(case.text) or _PEAK.search(case.text)):
        return _with_the_extremes(case, own or _ranked_by(case, cells), is_own=bool(own))
    if own and len(values) == 1 and own.closeness >= cells[0].closeness and " than " not in case.text:
        # Other rows that fit the claim's words no better only look like contradictions.
        others = {cell.passage for cell in cells if cell.passage != own.passage}
        alone = replace(case, passages=tuple(passage for passage in case.passages if passage not in others))
        return with_the_trend(alone, own)
    if not values and (moved := moved_cell(case)):
        return with_the_trend(case, moved)
    if len(values) > 1 and {cell.figure.value for cell in cells}.issuperset(values):
        return case.rewritten({cell.passage: _named_cells(case, cell.passage) for cell in cells})
    return case


def _ranked_by(case: Case, cells: list[Mention]) -> Mention:
    """A claim about rates is ranked by the column of rates, whichever stands nearest to its words."""
    rates = [cell for cell in cells if cell.figure.unit.measure == "rate"]
    return rates[0] if rates and _ABOUT_RATES.search(case.text) else cells[0]


def _named_cells(case: Case, row: Passage) -> str:
    """A row without the columns that the claim does not name, which only confuse the model."""
    label, colon, rest = row.text.rpartition(": ")
    words = {term for term in case.terms if term.isalpha()} - {"number"}
    cells = rest.rstrip(".").split("; ")
    named = [cell for cell in cells if words.intersection(terms_of(cell))]
    # Where the columns are periods, the claim names none of them in words.
    named = named or [cell for cell in cells if analyse(cell).dates]
    return f"{label}{colon}{'; '.join(named)}." if named else row.text


def _with_the_extremes(case: Case, cell: Mention, *, is_own: bool) -> Case:
    """The model sees a few rows, so it is told what stands at the top and the bottom of the cell's column."""
    row = cell.passage
    rows = table_of(case, row)
    column = row.figures.index(cell.figure)
    alike = [other for other in rows if len(other.figures) == len(row.figures) and not TOTAL_ROW.match(other.text)]
    is_whole = len(rows) <= MOST_ROWS and len({other.span for other in rows}) == len(rows)
    if len(alike) < 2 or not is_whole or is_a_rank(cell):
        return case
    lowest, *_, highest = sorted(alike, key=lambda other: other.figures[column].value)
    aid = f"The highest of all is {highest.figures[column].text}, and the lowest is {lowest.figures[column].text}."
    # Where the claim ranks by this very column, its own word for "highest" may be used.
    word = _HIGHEST.search(case.text) if is_own and highest == row else None
    label = f" {row.label} is the {word[0]} of them." if word and row.label else ""
    return case.aided(aid + label, highest, working=aid)
