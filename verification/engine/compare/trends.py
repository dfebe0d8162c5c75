"""A table's cell beside the same measure in earlier periods."""

import re
from collections.abc import Iterator

from verification.engine.compare.agreement import Agreement, agreement
from verification.engine.compare.case import NEGATION, Case, Edit, Objection
from verification.engine.compare.counterparts import Mention, clause_of, mentions
from verification.engine.document import BlockKind, Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.numbers import FALLS, MOVEMENTS, RISES
from verification.engine.passages.passage import Passage
from verification.engine.values.dates import find_dates
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.figures import find_figures
from verification.engine.words import any_of, fold, terms_of

MOST_ROWS = 200
_MOVED_TO = re.compile(rf"\b{any_of(RISES | FALLS)}\b.{{0,60}}\bto\s", re.IGNORECASE)
# A deficit improves, and a rank rises, by getting smaller.
_PLAIN_WAYS = (RISES | FALLS) - {"improved", "advanced"}
_MOVED_STRAIGHT_TO = re.compile(rf"\b(?P<way>{any_of(_PLAIN_WAYS)})\s(?:[a-z]+ly\s)?to\s", re.IGNORECASE)
_MOVED = re.compile(rf"\b(?P<way>{any_of(MOVEMENTS)})(?=(?:\s[a-z]+ly|\sagain)?(?:[,.]|$|\s(?:in|last|this)\s))")
_RANK = re.compile(r"\b(?:rank|rankings?|position|place)\b", re.IGNORECASE)
_OVER_A_LONGER_TIME = re.compile(r"\b(?:since|from|between|years|decades?|months)\b")
_FOR_THE_FIRST_TIME = re.compile(r"\bfirst\s(?:time|year\b(?!\sof)|fell|rose|went|[a-z]+ed\b)")


def table_of(case: Case, row: Passage) -> list[Passage]:
    return [other for other in case.source.around(row, MOST_ROWS, MOST_ROWS) if other.heading == row.heading]


def moved_cell(case: Case) -> Mention | None:
    """The cell that a claim of a rise or a fall ends on: by its figure, or else by its words and its period."""
    values = [figure.value for figure in find_figures(case.text)]
    if values:
        return next((cell for cell in _cells(case) if [cell.figure.value] == values and values[0] > 0), None)
    if case.passages[0].block.kind is not BlockKind.TABLE_ROW:
        return None
    years = {date.year for date in find_dates(case.text)}
    dated = [(cell, *_read(cell.passage, cell.figure)) for cell in _cells(case)]
    named = max((len(case.terms & measure) for _, _, measure in dated), default=0)
    best = [(cell, when, what) for cell, when, what in dated if len(case.terms & what) == named > 0]
    if len({frozenset(what) for _, _, what in best}) != 1:
        return None
    in_time = [(when, cell) for cell, when, _ in best if when and years in ({when[0]}, set())]
    return max(in_time, key=lambda found: found[0])[1] if in_time else None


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
    change = before.value - now.value if _is_a_rank(cell) else now.value - before.value
    way = "rose" if change > 0 else "fell" if change < 0 else "did not change"
    return way, f"It {way} from {before.text} to {now.text}.", row


def _is_a_rank(cell: Mention) -> bool:
    """Third is higher than ninth."""
    return bool(_RANK.search(f"{cell.passage.lead} {clause_of(cell.figure, cell.passage)}"))


def _the_other_way(case: Case) -> Iterator[Objection]:
    """A rise to a cell that is below the one before it, or a fall to one above."""
    moved = _MOVED_STRAIGHT_TO.search(case.text) or _MOVED.search(case.text)
    if not moved or _RANK.search(case.passages[0].text) or not case.addressed or case.confirmable:
        return
    own = None if NEGATION.search(case.text) else moved_cell(case)
    if own and (trend := _trend(case, own)) and trend[0] == ("fell" if fold(moved["way"]) in RISES else "rose"):
        way, working, row = trend
        edit = Edit(Span(*moved.span("way")), way, (own.passage, row), working=working)
        yield case.misquotation(edit, Severity.CRITICAL, kind=DeviationType.SOURCE_CONTRADICTION, fixable=False)


def _cells(case: Case) -> Iterator[Mention]:
    return (cell for cell in mentions(case) if cell.passage.block.kind is BlockKind.TABLE_ROW)


def _not_the_first(case: Case) -> Iterator[Objection]:
    """A mark said to be passed for the first time, which an earlier period had passed already."""
    marks = [figure for figure in find_figures(case.text) if figure.bound in (Bound.OVER, Bound.UNDER)]
    years = [date.year for date in find_dates(case.text) if date.year]
    first = _FOR_THE_FIRST_TIME.search(case.text)
    if not first or len(marks) != 1 or len(years) != 1 or _OVER_A_LONGER_TIME.search(case.text):
        return
    own = next((cell for cell in _cells(case) if years[0] in _read(cell.passage, cell.figure)[0]), None)
    for figure, row in _earlier(case, own) if own else ():
        if agreement(marks[0], figure) is Agreement.FAIR:
            year = _read(row, figure)[0][0]
            explanation = f"The claim says “first”; the source appears to give {figure.text} as early as {year}."
            kind, values = DeviationType.SOURCE_CONTRADICTION, (str(years[0]), str(year))
            yield case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, [row], values=values)
            return


def _earlier(case: Case, cell: Mention) -> list[tuple[Figure, Passage]]:
    """The cells of the same measure in earlier periods, oldest first."""
    period, measure = _read(cell.passage, cell.figure)
    series = {}
    for row in table_of(case, cell.passage):
        for figure in row.figures:
            when, what = _read(row, figure)
            if what == measure and when and when < period:
                series[when] = figure, row
    return [series[when] for when in sorted(series)]


def _read(row: Passage, figure: Figure) -> tuple[tuple[int, ...], set[str]]:
    """A cell's period, and the words of its row's label and its column's header."""
    label, _, _ = row.text.rpartition(": ")
    cell = row.text[: figure.span.start].rpartition("; ")[2] + row.text[figure.span.end :].partition("; ")[0]
    dates = find_dates(cell)
    period = tuple(part or 0 for part in dates[0].parts) if dates else ()
    return period, {term for term in terms_of(f"{label} {cell}") if term.isalpha()}
