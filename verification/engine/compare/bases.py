"""An amount for each person, where the source gives it for each household; or a rate given as a total."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import LIKELY, Case, Objection
from verification.engine.compare.counterparts import given_once
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.numbers import AVERAGES, BASES, RATES, SHARED
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.values.units import COUNT
from verification.engine.words import any_of, cue, replaced, terms_of

_KINDS = {noun: kind for kind, nouns in BASES.items() for noun in nouns}
_BASIS = re.compile(rf"\b(?:per|each|every)\s(?:[\w-]+\s)??(?P<noun>{any_of(_KINDS)})\b", re.IGNORECASE)
_JUST_AFTER = re.compile(rf"(?:\s[a-z]+){{0,3}}?(?P<basis>\sper\s(?P<noun>{any_of(_KINDS)}))\b")
_ABOUT_RATES = cue(RATES)
_RATE = re.compile(r"\b(?:per|for every|in every)\s(?:\d|capita|head|thousand|million)", re.IGNORECASE)
_AVERAGE = cue(AVERAGES)
_EACH = re.compile(r"(?:^Each|^Every|\beach|\bapiece)\b(?!\s(?:day|week|month|quarter|year|other)\b)")
_SHARED = cue(SHARED)
_SHARED_JUST_AFTER = re.compile(rf",?(?:\s[a-z]+){{0,3}}?\s{any_of(SHARED)}\b")


def restate(case: Case) -> Case:
    """The model compares whichever numbers it sees first, so a claim about rates is read without the totals."""
    if not _ABOUT_RATES.search(case.text) or case.said.figures or not any(_RATE.search(p.text) for p in case.passages):
        return case
    return case.rewritten(
        {passage: _without_totals(passage) for passage in case.passages if _RATE.search(passage.text)}
    )


def _without_totals(passage: Passage) -> str:
    """In a table's row, a rate is a cell whose header has "per"."""
    text = passage.text
    for figure in reversed(passage.figures):
        if figure.unit == COUNT and not _RATE.search(text[: figure.span.end].rpartition("; ")[2][-40:]):
            text = replaced(text, figure.span, "some")
    return text


def compare(case: Case) -> Iterator[Objection]:
    for ours, theirs, passage in given_once(case):
        if objection := _shared_not_each(case, theirs, passage):
            yield objection
            return
        basis = _BASIS.search(case.text)
        edit = _other_basis(basis, passage) if basis else _dropped_basis(case, ours, theirs, passage)
        if edit and case.support_for(edit) > LIKELY:
            yield case.misquotation(edit, Severity.HIGH)
            return


def _shared_not_each(case: Case, theirs: Figure, passage: Passage) -> Objection | None:
    each, shared = _EACH.search(case.text), _SHARED_JUST_AFTER.match(passage.text, theirs.span.end)
    if not each or not shared or theirs.unit.family != "money" or not case.addressed:
        return None
    if _SHARED.search(case.text) or each[0].lower() in passage.text.lower().split():
        return None
    given = passage.text[theirs.span.start : shared.end()]
    explanation = f"The claim says “{each[0]}”; the source appears to give the amount for a group: “{given}”."
    kind = DeviationType.MISQUOTATION
    return case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, [passage], values=(each[0], given))


def _other_basis(claimed: re.Match[str], passage: Passage) -> Edit | None:
    given = [match["noun"] for match in _BASIS.finditer(passage.text)]
    if given and _KINDS.get(claimed["noun"].lower()) not in {_KINDS.get(noun.lower()) for noun in given}:
        return Edit(Span(*claimed.span("noun")), given[0], (passage,))
    return None


def _dropped_basis(case: Case, ours: Figure, theirs: Figure, passage: Passage) -> Edit | None:
    """Not so "Households will get $450", whose subject is the basis."""
    given = _JUST_AFTER.match(passage.text, theirs.span.end)
    if (
        not given
        or _AVERAGE.search(case.text)
        or case.terms.intersection(terms_of(" ".join(BASES[_KINDS[given["noun"]]])))
    ):
        return None
    return Edit(ours.span, ours.text + given["basis"], (passage,))
