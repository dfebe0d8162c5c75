"""A table's cell beside the same measure in earlier periods."""

import re
from collections.abc import Iterator

from verification.engine.compare.agreement import Agreement, agreement
from verification.engine.compare.case import Case, Objection
from verification.engine.compare.cells import cells_of, is_a_rank, period_and_measure, periods_in, table_of
from verification.engine.compare.counterparts import Mention
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.numbers import FALLS, MOVEMENTS, RISES
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Bound, Figure
from verification.engine.words import any_of, fold, terms_of

_MOVED_TO = re.compile(rf"\b{any_of(RISES | FALLS)}\b.{{0,60}}\bto\s", re.IGNORECASE)
# A deficit improves, and a rank rises, by getting smaller.
_PLAIN_WAYS = (RISES | FALLS) - {"improved", "advanced"}
_MOVED_STRAIGHT_TO = re.compile(rf"\b(?P<way>{any_of(_PLAIN_WAYS)})\s(?:[a-z]+ly\s)?to\s", re.IGNORECASE)
_MOVED = re.compile(rf"\b(?P<way>{any_of(MOVEMENTS)})(?=(?:\s[a-z]+ly)?(?:[,.]|$|\s(?:in|last|this)\s))")
_OVER_A_LONGER_TIME = re.compile(r"\b(?:since|from|between|years|decades?|months|each|every|compared|than)\b")
_FOR_THE_FIRST_TIME = re.compile(r"\bfirst\s(?:time|year\b(?!\sof)|fell|rose|went|[a-z]+ed\b)")


def moved_cell(case: Case) -> Mention | None:
    """The cell that a claim of a rise or a fall ends on: by its figure, or else by its words and its period."""
    if values := [figure.value for figure in case.said.figures]:
        return next((cell for cell in cells_of(case) if [cell.figure.value] == values and values[0] > 0), None)
    if not (moved := _MOVED.search(case.text)) or "," in case.text[moved.end() :]:
        return None
    periods = periods_in(case.text)
    subject = {term for term in terms_of(case.text[: moved.start()]) if term.isalpha()}
    series = {}
    for cell in cells_of(case):
        when, what = period_and_measure(cell.passage, cell.figure)
        # House prices are not house price growth, nor arrests for burglary burglaries.
        known = case.source.identity_terms.union(what, terms_of(cell.passage.lead))
        if when and what - {"number"} <= case.terms and not subject.isdisjoint(what) and subject <= known:
            series[when] = cell
    in_time = [when for when in series if periods in ({when}, set())]
    return series[max(in_time)] if in_time else None


def with_the_trend(case: Case, cell: Mention) -> Case:
    """For a claim that something rose or fell to this cell, the model is told what it was in the period before."""
    if not (trend := _trend(case, cell)):
        return case
    _, aid, row = trend
    return case.aided(aid, row, working=aid)


def compare(case: Case) -> Iterator[Objection]:
    yield from _the_other_way(case)
    yield from _not_the_first(case)


def _trend(case: Case, cell: Mention) -> tuple[str, str, Passage] | None:
    """Which way the cell moved, a sentence that says so, and the row of the period before."""
    if not (_MOVED_TO.search(case.text) or _MOVED.search(case.text)) or _OVER_A_LONGER_TIME.search(case.text):
        return None
    if not (earlier := _earlier(case, cell)):
        return None
    (before, row), now = earlier[-1], cell.figure
    change = before.value - now.value if is_a_rank(cell) else now.value - before.value
    way = "rose" if change > 0 else "fell" if change < 0 else "did not change"
    return way, f"It {way} from {before.text} to {now.text}.", row


def _the_other_way(case: Case) -> Iterator[Objection]:
    """A rise to a cell that is below the one before it, or a fall to one above."""
    moved = _MOVED_STRAIGHT_TO.search(case.text) or _MOVED.search(case.text)
    if not moved or not case.addressed or case.confirmable:
        return
    own = None if case.said.is_negated else moved_cell(case)
    if (
        own
        and not is_a_rank(own)
        and (trend := _trend(case, own))
        and trend[0] == ("fell" if fold(moved["way"]) in RISES else "rose")
    ):
        way, working, row = trend
        edit = Edit(Span(*moved.span("way")), way, (own.passage, row), working=working)
        yield case.disproved(edit)


def _not_the_first(case: Case) -> Iterator[Objection]:
    """A mark said to be passed for the first time, which an earlier period had passed already."""
    marks = [figure for figure in case.said.figures if figure.bound in (Bound.OVER, Bound.UNDER)]
    years = [date.year for date in case.said.dates if date.year]
    first = _FOR_THE_FIRST_TIME.search(case.text)
    if not first or len(marks) != 1 or len(years) != 1 or _OVER_A_LONGER_TIME.search(case.text):
        return
    own = next((cell for cell in cells_of(case) if years[0] in period_and_measure(cell.passage, cell.figure)[0]), None)
    for figure, row in _earlier(case, own) if own else ():
        if agreement(marks[0], figure) is Agreement.FAIR:
            year = period_and_measure(row, figure)[0][0]
            explanation = f"The claim says “first”; the source appears to give {figure.text} as early as {year}."
            kind, values = DeviationType.SOURCE_CONTRADICTION, (str(years[0]), str(year))
            yield case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, [row], values=values)
            return


def _earlier(case: Case, cell: Mention) -> list[tuple[Figure, Passage]]:
    """The cells of the same measure in earlier periods, oldest first."""
    period, measure = period_and_measure(cell.passage, cell.figure)
    series = {}
    for row in table_of(case, cell.passage):
        for figure in row.figures:
            when, what = period_and_measure(row, figure)
            if what == measure and when and when < period:
                series[when] = figure, row
    return [series[when] for when in sorted(series)]
