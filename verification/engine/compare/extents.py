"""A figure that the source gives as an increment, a rate, a lowest price or a mixed count, stated as the whole."""

import re
from collections.abc import Iterator

from verification.engine.analysis import NEGATION, analyse
from verification.engine.clauses import PHRASE_BREAK
from verification.engine.compare.case import Case, Objection
from verification.engine.compare.counterparts import given_once
from verification.engine.document import Span
from verification.engine.finding import Severity
from verification.engine.lexicon import numbers as lexicon
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.values.units import COUNT, PERCENT
from verification.engine.words import any_of, cue, term_of, terms_of

REACH = 30
_ADDED = re.compile(rf"\b{any_of(lexicon.INCREMENTS)}\s$")
_NEW = re.compile(r"\s(?:new|more)\b")
_ABOUT_A_CHANGE = cue(lexicon.INCREMENTS, lexicon.RISES, ["new", "latest", "on"])
_RUNNING_TOTAL = re.compile(r"\b(?:(?:taking|bringing)\s(?:[\w'’]+\s){1,3}?(?:total|toll)|on top of)\b")
_RECURS = cue(lexicon.RECURRING)
_ANNUAL_RATE = re.compile(r"\bannual(?:i[sz]ed)?\s(?:rate|pace)(?:\sof\s)?")
_ANNUALISED = re.compile(rf"{_ANNUAL_RATE.pattern}|\b[Aa]nnuali[sz]ed\b")
_STARTING = re.compile(r"\b(?:start(?:s|ing)?\s(?:at|from)|(?:costs?|priced|available)\sfrom)\s$")
_EITHER = re.compile(
    rf"\b(?P<one>[a-z]+)(?:,\s[a-z]+ed)?\sor\s(?!{any_of(lexicon.OR_BEYOND)}\b|(?:\w+\s)?(?P=one)\b)(?P<other>[a-z]+)\b"
)
_APART = re.compile(rf"{PHRASE_BREAK.pattern}|\d|\b(?:as|by|to|for|from)\b")
_UP_TO_A_MONTH = re.compile(
    r"\b(?:year|quarter|\w+\s(?:months|weeks))\s(?:to|ending|ended)\s(?:in\s|\d+\s)?(?P<month>[A-Z]\w+)"
)
_A_FLOW = cue(lexicon.FLOWS)
_A_LONGER_PERIOD = cue(["year", "annual", "quarter", "months", "weeks", "half"])
_AT_THE_LEAST = cue(["from", "start", "starts", "starting", "cheapest", "least", "little", "low", "minimum"])


def compare(case: Case) -> Iterator[Objection]:
    for ours, theirs, passage in given_once(case):
        spans = (
            read(case.text, theirs, passage)
            for read in (_increment, _rate, _annualised, _starting_price, _either, _many_months)
        )
        if (span := next(filter(None, spans), None)) and case.supported:
            given = span.of(passage.text).strip()
            explanation = f"The claim gives “{ours.text}” as the whole amount; the source appears to say “{given}”."
            yield case.omission(explanation, [passage], (ours.text, given), severity=Severity.HIGH)


def _increment(claim: str, figure: Figure, passage: Passage) -> Span | None:
    """The 12 of "another 12, taking the toll to 87". A claim that names a day may mean only that day's."""
    if _ABOUT_A_CHANGE.search(claim) or not _RUNNING_TOTAL.search(passage.text, figure.span.end):
        return None
    if added := _just_before(_ADDED, figure, passage):
        return added
    new = _NEW.match(passage.text, figure.span.end)
    return Span(figure.span.start, new.end()) if new else None


def _rate(claim: str, figure: Figure, passage: Passage) -> Span | None:
    if not figure.per or figure.per.what not in lexicon.PAY_PERIODS or figure.unit.family != "money":
        return None
    if _RECURS.search(claim) or analyse(claim).dates:
        return None
    return Span(figure.span.start, figure.per.span.end)


def _annualised(claim: str, figure: Figure, passage: Passage) -> Span | None:
    """A quarter's growth at an annual rate is four times the quarter's own."""
    text, start, end = passage.text, figure.span.start, figure.span.end + REACH
    # Among several figures, a bare "annualised" belongs to the nearest.
    reach = 2 * REACH if len(passage.figures) == 1 else len("annualised rate of ")
    rate = _ANNUAL_RATE.search(text, max(0, start - REACH), end) or _ANNUALISED.search(text, max(0, start - reach), end)
    if not rate or "quarter" not in claim or re.search(r"annual|\brate\b|\bpace\b|\byear", claim):
        return None
    return Span(min(rate.start(), figure.span.start), max(rate.end(), figure.span.end))


def _starting_price(claim: str, figure: Figure, passage: Passage) -> Span | None:
    is_a_price = figure.unit.family == "money" and not _AT_THE_LEAST.search(claim)
    return _just_before(_STARTING, figure, passage) if is_a_price else None


def _either(claim: str, figure: Figure, passage: Passage) -> Span | None:
    """Of 40 "killed or injured", not all were killed. What was destroyed was at least damaged."""
    either = _EITHER.search(passage.text, max(0, figure.span.start - REACH), figure.span.end + 2 * REACH)
    if not either or figure.unit not in (COUNT, PERCENT) or " or " in claim:
        return None
    between = passage.text[min(either.end(), figure.span.end) : max(either.start(), figure.span.start)]
    named = [word for word in either.groups() if term_of(word) in terms_of(claim.replace(" died", " killed"))]
    if len(named) != 1 or named == ["damaged"] or _APART.search(between) or NEGATION.search(claim):
        return None
    return Span(min(either.start(), figure.span.start), max(either.end(), figure.span.end))


def _many_months(claim: str, figure: Figure, passage: Passage) -> Span | None:
    """The total for the year to June is not June's, though the year's rise in prices is June's rate."""
    period = _UP_TO_A_MONTH.search(passage.text)
    if not period or figure.unit == PERCENT or not _A_FLOW.search(claim) or _A_LONGER_PERIOD.search(claim):
        return None
    whole = Span(min(period.start(), figure.span.start), max(period.end(), figure.span.end))
    return whole if f" in {period['month']}" in claim else None


def _just_before(pattern: re.Pattern[str], figure: Figure, passage: Passage) -> Span | None:
    match = pattern.search(passage.text, max(0, figure.span.start - REACH), figure.span.start)
    return Span(match.start(), figure.span.end) if match else None
