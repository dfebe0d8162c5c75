"""One row of a table said to have more or less than another, which the model can only guess at."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from verification.engine.compare.case import NEGATION, Case, Edit, Objection
from verification.engine.compare.cells import cells_of, is_a_rank, period_and_measure
from verification.engine.compare.counterparts import Mention, clause_of
from verification.engine.document import Span
from verification.engine.lexicon.numbers import FALLS, MORE_AND_LESS, RATES, RELATIVE_MEASURES, RISES
from verification.engine.passages.passage import Passage
from verification.engine.values.dates import find_dates
from verification.engine.values.figures import find_figures
from verification.engine.words import cue, plain, terms_of

# Words of the claim that the table may lack, such as the "patients" who waited.
MOST_UNKNOWN = 1
_OPPOSITES = MORE_AND_LESS | {less: more for more, less in MORE_AND_LESS.items()} | {"fewer": "more"}
_COMPARATIVE = cue(_OPPOSITES)
_ANOTHER_MEASURE = frozenset(terms_of(" ".join(RISES | FALLS | RATES | RELATIVE_MEASURES)))


@dataclass(frozen=True, slots=True)
class _Comparison:
    """`word` is the claim's comparative, and `first` the cell that it says this of."""

    word: Span
    first: Mention
    second: Mention
    holds: bool

    @property
    def working(self) -> str:
        first, second = (f"{cell.figure.text} for {cell.passage.label}" for cell in (self.first, self.second))
        return f"It gives {first} and {second}."


def restate(case: Case) -> Case:
    """The model reads the two cells alone, and is told which is the greater."""
    found = _comparison(case)
    if not found or not found.holds:
        return case
    first, second = found.first.passage, found.second.passage
    cells = {
        cell.passage: f"{clause_of(cell.figure, cell.passage).rstrip('.')}." for cell in (found.first, found.second)
    }
    prose = (passage for passage in case.passages if not passage.is_row)
    alone = replace(case, passages=(first, second, *prose)).rewritten(cells)
    aid = f"That is {found.word.of(case.text)} for {first.label} than for {second.label}."
    return alone.aided(aid, alone.passages[1], working=found.working)


def compare(case: Case) -> Iterator[Objection]:
    if (found := _comparison(case)) and not found.holds:
        opposite = _OPPOSITES[plain(found.word.of(case.text))]
        edit = Edit(found.word, opposite, (found.first.passage, found.second.passage), working=found.working)
        yield case.disproved(edit)


def _comparison(case: Case) -> _Comparison | None:
    before, _, after = case.text.partition(" than ")
    words = list(_COMPARATIVE.finditer(before))
    if len(words) != 1 or " than " in after or NEGATION.search(case.text) or find_figures(case.text):
        return None
    cells = list(cells_of(case))
    first, second = (_cell(case, _row_named(side, cells), cells) for side in (before, after))
    if not first or not second or first.figure.value == second.figure.value or is_a_rank(first):
        return None
    if first.passage.heading != second.passage.heading or not _has_the_measure(case, words[0][0], first, second):
        return None
    says_more = plain(words[0][0]) in MORE_AND_LESS
    return _Comparison(Span(*words[0].span()), first, second, says_more == (first.figure.value > second.figure.value))


def _row_named(words: str, cells: list[Mention]) -> Passage | None:
    terms = set(terms_of(words))
    rows = {
        cell.passage for cell in cells if terms_of(cell.passage.label) and terms >= set(terms_of(cell.passage.label))
    }
    return rows.pop() if len(rows) == 1 else None


def _cell(case: Case, row: Passage | None, cells: list[Mention]) -> Mention | None:
    """The row's only cell in the claim's period with the most of the claim's words in its header."""
    periods = {tuple(part or 0 for part in date.parts) for date in find_dates(case.text)}
    matches = {}
    for cell in (cell for cell in cells if cell.passage == row):
        period, measure = period_and_measure(cell.passage, cell.figure)
        if not period or periods in ({period}, set()):
            matches[cell] = len(measure & case.terms)
    best = [cell for cell, count in matches.items() if count == max(matches.values())]
    return best[0] if len(best) == 1 else None


def _has_the_measure(case: Case, comparative: str, *cells: Mention) -> bool:
    """Admissions are not the admission rate, nor their growth."""
    measures = [period_and_measure(cell.passage, cell.figure)[1] for cell in cells]
    columns = [measure.difference(terms_of(cell.passage.label)) for measure, cell in zip(measures, cells, strict=True)]
    known = case.source.identity_terms.union(*measures, terms_of(f"{cells[0].passage.lead} {comparative}"))
    dated = {term for cell in cells for term in cell.passage.terms if term.isdigit()}
    unknown = case.terms - known - dated
    is_plain = len(unknown) <= MOST_UNKNOWN and unknown.isdisjoint(_ANOTHER_MEASURE) and all(map(str.isalpha, unknown))
    is_named = not columns[0] or not columns[0].isdisjoint(case.terms)
    return is_plain and is_named and columns[0] == columns[1] and cells[0].figure.unit == cells[1].figure.unit
