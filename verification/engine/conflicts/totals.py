"""Parts against their total, and shares that come to more than the whole."""

import re
from collections.abc import Iterator
from decimal import Decimal

from verification.engine.clauses import DASH
from verification.engine.conflicts.arithmetic import are_alike, fits, total, written
from verification.engine.conflicts.clash import Kind, Slip
from verification.engine.conflicts.lines import AMOUNT, PERCENTAGE, Line, gap, pattern
from verification.engine.lexicon.conflicts import (
    BREAKDOWNS,
    DOWNWARD,
    IN_ALL,
    LAST_PARTS,
    POTS,
    SHARED_OUT,
    SIDES,
    SOME_ONLY,
    SUMS,
    UPWARD,
)
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.numbers import write_number
from verification.engine.values.units import PERCENT
from verification.engine.words import any_of, cue, terms_of

_TOTAL = rf"(?P<total>{AMOUNT})"
_NEXT = rf"{gap(50, ',')}(?:[,;]\s|,?\s(?:and|plus)\s){gap(25, ',')}{AMOUNT}"
# Atomic: each link can be matched in two ways, and a long list would be tried in all of them.
_PARTS = rf"(?P<parts>{AMOUNT}(?>{_NEXT})+)"
_LAST = r"(?![^.]*⟦n)"
_ALL_PARTS = [
    pattern(form)
    for form in (
        rf"{_TOTAL}{gap(60)}(?::\s|\s\(|{DASH}|\s{any_of(BREAKDOWNS)}:?\s){_PARTS}{_LAST}",
        rf"{_PARTS}{gap(60)}(?:\.\s{gap(15)})?\b{any_of(SUMS)}\s{_TOTAL}",
        rf"{_PARTS}{gap(50)}(?:,\s|{DASH})(?:or\s|for\s)?{_TOTAL}(?:\s[a-z]+)?\s{any_of(IN_ALL)}\b",
    )
]
_SOME_PARTS = [
    pattern(form)
    for form in (
        rf"\bof\s{gap(20, ',')}{_TOTAL}{gap(50, ',')},\s{_PARTS}",
        rf"{_TOTAL}{gap(50)}(?:\.\s|\s)(?:(?:it|that|this)\s)?"
        rf"(?:includ\w+|with|of\s(?:which|whom|them|these|those|that),?)\s{_PARTS}",
        rf"{_TOTAL}{gap(30, ',')},\s(?P<parts>{AMOUNT}(?:\s[a-z]+,\s{AMOUNT})*\s[a-z]+,?\sand\s{AMOUNT})\s[a-z]+[,.]"
        rf"{_LAST}",
        rf"{_TOTAL}\s{gap(25, ',')}\b{any_of(POTS)}\b{gap(30, ',')}{_PARTS}",
        rf"\bthe\s{_TOTAL}{gap(25, ',')}\s(?:are|were)\s{_PARTS}",
        rf"{_TOTAL}{gap(60)}\.\s(?={AMOUNT}\s(?:were|are|was|is|went|goes|came|comes|will)\s){_PARTS}",
    )
]
_NO_SUM = pattern(r"\b(?:each|apiece|of\s(?:them|whom|which)|up\sfrom|down\sfrom|compared|respectively|already)\b")
_ONE_MORE = pattern(r"(?:,|\band)\s(?:an?|one|the|his|her|their)\s(?!total|combined|grand|remaining|other|further|⟦)")
_ANOTHER_GROUP = pattern(
    rf"\b(?:among|from|compared|than|versus|last|ago|respectively)\b|{PERCENTAGE}.*⟦d.*{PERCENTAGE}"
)
_OF_A_GROUP = pattern(rf"{PERCENTAGE}\s(?:of|in)\s(?!favou?r)(?:the\s)?(\w+)")
_SOME_ONLY, _LAST_PART, _SHARED_OUT = cue(SOME_ONLY), cue(LAST_PARTS), cue(SHARED_OUT)
_A_CHANGE = cue((UPWARD | DOWNWARD) - {"up", "down", "more"})
_SIDES = [(cue(one), cue(other)) for one, other in SIDES]
_THE_REST = pattern(r"\bthe\s(?:remaining|other)\s⟦")
# A thing may be a car and be red, but it is for one purpose and in one place.
_PLACED = pattern(rf"{AMOUNT}\s(?:(?:were|are|was|went|came)\s)?(?:for|from|in|to)\b")
# Parts that come this near to their total were meant to be all of it.
_NEARLY_ALL = Decimal("0.8")
# Shares that come to more than this answer more than one question.
_MOST_OF_ONE_WHOLE = 135


def check(line: Line) -> Iterator[Slip]:
    if len(line.said.figures) > 1 and not _NO_SUM.search(line.shape):
        yield from _parts(line)
        yield from _shares(line)


def _parts(line: Line) -> Iterator[Slip]:
    matches = (match for form in (*_ALL_PARTS, *_SOME_PARTS) if (match := form.search(line.shape)))
    match = max(matches, key=lambda match: len(match["parts"]), default=None)
    if not match:
        return
    whole, parts = line.figure(match["total"]), line.figures_in(match["parts"])
    if not are_alike(whole, *parts) or len({part.per is None for part in parts}) > 1:
        return
    if fits(whole, result := total(parts, whole.unit)):
        return
    listing = line.shape[match.start("parts") :]
    is_open = _SOME_ONLY.search(line.shape) or _ONE_MORE.search(listing) or any(_is_a_floor(part) for part in parts)
    if match.re in _ALL_PARTS:
        is_wrong = result.value > whole.value or not is_open
    else:
        are_apart = (
            whole.unit.family == "money" or _are_exclusive(listing) or len(_PLACED.findall(listing)) == len(parts)
        )
        seem_all = _THE_REST.search(listing) or (not is_open and result.value >= whole.value * _NEARLY_ALL)
        are_parts = are_apart and all(part.value <= whole.value for part in parts)
        is_wrong = are_parts and (result.value > whole.value or bool(seem_all))
    if is_wrong:
        yield Slip(Kind.TOTAL, whole.text, f"{_added(parts)} = {written(result, whole)}, not {whole.text}.")


def _shares(line: Line) -> Iterator[Slip]:
    shares = [figure for figure in line.said.figures if figure.unit == PERCENT and not figure.upper]
    if len(shares) < 2 or _ANOTHER_GROUP.search(line.shape) or _A_CHANGE.search(line.text):
        return
    first, *others = re.split(rf"(?={PERCENTAGE})", line.shape)[1:]
    is_one_group = {group for part in others for group in _OF_A_GROUP.findall(part)} <= set(_OF_A_GROUP.findall(first))
    is_one_whole = is_one_group and (_are_exclusive(first + "".join(others)) or _SHARED_OUT.search(line.text))
    result = total(shares, PERCENT)
    if is_one_whole and result.low > 100 and result.value <= _MOST_OF_ONE_WHOLE:
        working = f"{_added(shares)} = {write_number(result.value)}%"
        yield Slip(Kind.TOTAL, shares[0].text, f"{working}, which is more than the whole.")


def _are_exclusive(listing: str) -> bool:
    """Those who back a levy cannot oppose it, but they can oppose a toll."""
    for one, other in _SIDES:
        if len(found := list(other.finditer(listing))) == 1 and one.search(listing):
            opposed = re.split(r"[,.⟦]|\band\b", listing[found[0].end() :])[0]
            return set(terms_of(opposed)) <= {*terms_of(listing[: found[0].start()]), *terms_of("plan idea proposal")}
    return bool(_LAST_PART.search(listing))


def _is_a_floor(figure: Figure) -> bool:
    return figure.bound in (Bound.OVER, Bound.AT_LEAST)


def _added(parts: list[Figure]) -> str:
    return " + ".join(part.with_value(part.value).text for part in parts)
