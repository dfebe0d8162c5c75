"""One thing given for its neighbour: revenue for profit, visits for people, or guilty for liable."""

import re
from collections.abc import Iterator
from itertools import permutations

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.counterparts import clause_of, given_once
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import Severity
from verification.engine.lexicon.groups import GUILT, MEASURES, NOT_PEOPLE, PEOPLE, SHORT_OF_GUILT
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.words import cue

# How many words after a figure may say what it measures.
REACH = 2
_NON_PROFIT = re.compile(r"\b(?:non|for)[- ]profit")
_NEIGHBOURS = [pair for family in MEASURES for pair in permutations(map(cue, family), 2)]
_GUILT, _SHORT_OF_GUILT = cue(GUILT), cue(SHORT_OF_GUILT)


def compare(case: Case) -> Iterator[Objection]:
    yield from _guilt_for_less(case)
    for ours, theirs, passage in given_once(case):
        edits = (_swapped(case, theirs, passage, *pair) for pair in _NEIGHBOURS)
        edit = next(filter(None, edits), None) or _things_for_people(case, ours, theirs, passage)
        if edit and case.supported and case.rests_on(passage):
            yield case.about_another(edit)
            return


def _guilt_for_less(case: Case) -> Iterator[Objection]:
    ours = _GUILT.search(case.text)
    if not ours or _GUILT.search(case.premise) or _SHORT_OF_GUILT.search(case.text) or not case.addressed:
        return
    for passage in case.passages[:3]:
        if theirs := _SHORT_OF_GUILT.search(passage.text):
            yield case.misquotation(Edit(Span(*ours.span()), theirs[0], (passage,)), Severity.HIGH, fixable=False)
            return


def _swapped(
    case: Case, figure: Figure, passage: Passage, measure: re.Pattern[str], neighbour: re.Pattern[str]
) -> Edit | None:
    if not (ours := measure.search(case.text)) or neighbour.search(case.text):
        return None
    context = case.source.with_lead_in(passage)
    before, _, after = _NON_PROFIT.sub("", clause_of(figure, passage)).partition(figure.text)
    theirs = neighbour.search(f"{before}{figure.text}{' '.join(after.split(' ')[: REACH + 1])}")
    if not theirs or any(measure.search(f"{near.lead} {near.text}") for near in context):
        return None
    return Edit(Span(*ours.span()), theirs[0], (passage,))


def _things_for_people(case: Case, ours: Figure, theirs: Figure, passage: Passage) -> Edit | None:
    nouns = {ours.noun, theirs.noun}
    said = re.compile(rf"\b{re.escape(ours.noun)}\b").search(case.text, ours.span.end)
    return Edit(Span(*said.span()), theirs.noun, (passage,)) if said and nouns & NOT_PEOPLE and nouns & PEOPLE else None
