"""One set of rows against another: "Elm had more fires than Oak", or "eight more"."""

import re
from collections.abc import Sequence

from verification.engine.document import Span
from verification.engine.lexicon import sheets as lexicon
from verification.engine.sheets.answer import (
    Answer,
    Operation,
    agrees,
    these_rows,
    written,
)
from verification.engine.sheets.conditions import Condition, in_words, rows_meeting
from verification.engine.sheets.doubts import doubt_the_period, doubt_the_rows
from verification.engine.sheets.wording import Doubt, Wording
from verification.engine.sheets.yardsticks import yardstick
from verification.engine.words import any_of, plain

_COMPARISON = re.compile(
    rf"\b(?P<word>{any_of(lexicon.MORE | lexicon.LESS)})\b(?!\sthan\s\W?\d).*?\b(?P<than>than)\b", re.IGNORECASE
)


def comparison(claim: Wording, named: Sequence[Condition]) -> Answer | None:
    if not (match := _COMPARISON.search(claim.text)):
        return None
    word, span, than = plain(match["word"]), Span(*match.span("word")), Span(*match.span("than"))
    pairs = [(a, b) for b in named for a in named if a.span < than < b.span and a.column is b.column]
    gap = next((figure for figure in claim.figures if figure.span.end + 1 == span.start), None)
    if len(pairs) != 1 or (gap and gap.unit.family in ("percent", "multiple")):
        return None
    claim.use(span, than, *([gap.span] if gap else []))
    field = [each for each in named if each not in pairs[0]]
    sides = [rows_meeting(claim.sheet, [*field, side]) for side in pairs[0]]
    measure, is_grouped = yardstick(claim, named, gap, word), max(map(len, sides)) > 1
    if not measure or not all(sides) or not (measure.column or is_grouped):
        return None
    if claim.may_mean_another_column({each.column for each in named}):
        return None
    first, second = map(measure.of, sides)
    if first is None or second is None or min(first, second) < 0:  # A loss of 9 is both larger and lower than one of 5.
        return None
    rows = [*sides[0], *sides[1]]
    if is_grouped and measure.is_of_one_row:
        claim.doubts.append(Doubt("The claim does not say which of their rows it compares.", is_grave=True))
    doubt_the_rows(claim, measure.column, rows, measure.operation if is_grouped else Operation.HIGHEST)
    doubt_the_period(claim, named, rows)
    values = (
        f"{written(value, measure.column)} in the {these_rows(side, [condition])}"
        for value, side, condition in zip((first, second), sides, pairs[0], strict=True)
    )
    working = f"By {measure.name(is_grouped=is_grouped)}{in_words(field)}, the table gives {', and '.join(values)}."
    lead = first - second if word in lexicon.MORE else second - first
    if lead <= 0:
        return Answer(False, span, "more" if first > second else "less" if lead else "the same", working, rows)
    holds = not gap or agrees(gap, lead, measure.column)
    return Answer(holds, gap.span if gap else span, written(lead, measure.column), working, rows, is_a_figure=bool(gap))
