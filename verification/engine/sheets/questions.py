"""Puts a claim to each table of a source."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from verification.engine.analysis import analyse
from verification.engine.document import Span
from verification.engine.sheets.answer import Answer
from verification.engine.sheets.cells import beyond_the_model, look_up
from verification.engine.sheets.comparisons import comparison
from verification.engine.sheets.conditions import named_rows
from verification.engine.sheets.rankings import ranking
from verification.engine.sheets.sheet import Sheet
from verification.engine.sheets.tallies import tally
from verification.engine.sheets.wording import LINKS, MONEY_LINKS, ROWS, Doubt, Wording

# With more words than this that the table does not explain, a claim is about something else.
MOST_UNEXPLAINED = 3
# A quick first test, which also counts months and the words that ask the question.
MOST_FOREIGN = MOST_UNEXPLAINED + 3
FEWEST_ROWS = 2

_OF_ANY_TABLE = LINKS | MONEY_LINKS | ROWS


@dataclass(frozen=True)
class Worked:
    """`unexplained` are the claim's words that the table does not have."""

    sheet: Sheet
    answer: Answer
    doubts: Sequence[Doubt]
    unexplained: Sequence[Span]


def work_out(text: str, sheets: Iterable[Sheet]) -> Worked | None:
    """From the table that explains the most of the claim. Another that explains as much must agree."""
    if analyse(text).quotations or analyse(text).is_negated:
        return None
    found = [worked for sheet in sheets if (worked := _from(text, sheet))]
    fewest = min((len(worked.unexplained) for worked in found), default=0)
    best = [worked for worked in found if len(worked.unexplained) == fewest]
    return best[0] if len({worked.answer.result for worked in best}) == 1 else None


def unread_rows(text: str, sheet: Sheet) -> Worked | None:
    """For a claim that the table could not answer: why the model's yes is not enough, if it is not."""
    claim = Wording(text, sheet)
    answer = beyond_the_model(claim, named_rows(claim)) if any(sheet.table.headers) else None
    return Worked(sheet, answer, (), ()) if answer else None


def _from(text: str, sheet: Sheet) -> Worked | None:
    if len(sheet) < FEWEST_ROWS or not any(sheet.table.headers):
        return None
    if len(sheet.lacking(analyse(text).terms - _OF_ANY_TABLE)) > MOST_FOREIGN:
        return None
    start = Wording(text, sheet)
    named = named_rows(start)
    for ask in (ranking, comparison, look_up, tally):
        claim = start.copy()
        answer = ask(claim, named)
        words = claim.unexplained
        if answer and not claim.asks_for_more and len(words) <= MOST_UNEXPLAINED:
            return Worked(sheet, answer, list(dict.fromkeys(claim.doubts)), [word.span for word in words])
    return None
