"""A percentage or a fraction against the part and the whole that it is given with."""

import re
from collections.abc import Iterator
from dataclasses import replace

from verification.engine.clauses import DASH
from verification.engine.conflicts.arithmetic import are_alike, fits, worked
from verification.engine.conflicts.clash import Kind, Slip
from verification.engine.conflicts.lines import AMOUNT, PERCENTAGE, Line, gap, pattern
from verification.engine.lexicon.conflicts import DOWNWARD, UPWARD
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.numbers import write_number
from verification.engine.words import any_of, terms_of

_PART, _WHOLE, _SHARE = rf"(?P<part>{AMOUNT})", rf"(?P<whole>{AMOUNT})", rf"(?P<share>{PERCENTAGE})"
_THAT_IS = (
    rf"(?:(?:,\s|\s\(|{DASH}|\.\s(?=th))(?:(?:or|that\sis|that['’]s|which\sis|equal\sto|an?\s(?:[a-z]+\s)?"
    rf"(?:rate|share)\sof|an?\sturnout\sof|just|only)\s){{0,2}}|\sor\s)"
)
_OF = rf"(?:\s[a-z]+){{0,2}}\s(?:out\s)?of\s{gap(25, ',')}"
_ENDS_THERE = r"(?=(?:\s[a-z]+){0,3}(?:[,.)—–]|\s[-–—]|$))"
_FORMS = [
    pattern(form)
    for form in (
        rf"{_PART}{_OF}{_WHOLE}{gap(60)}{_THAT_IS}{_SHARE}",
        rf"{_SHARE}{gap(50)}{_THAT_IS}{_PART}{_OF}{_WHOLE}",
        rf"{_PART}{gap(25, ',')}{_THAT_IS}{_SHARE}[,)]?\sof\s{gap(25, ',')}{_WHOLE}",
        rf"{_PART}{gap(25, ',')}\s(?:is|was|represents?|makes?\sup|made\sup|accounts?\sfor)\s{_SHARE}\sof\s"
        rf"{gap(25, ',')}{_WHOLE}",
        rf"{_SHARE}\sof\s{gap(25, ',')}{_WHOLE}{gap(40)}{_THAT_IS}{_PART}{_ENDS_THERE}",
        rf"{_WHOLE}{gap(70)}(?:\.\s{gap(20)})?{_PART}{gap(45, ',')}{_THAT_IS}{_SHARE}(?=[,.)—–]|\s[-–—]|\sof\s|$)",
        rf"\bof\s{gap(15, ',')}{_WHOLE}{gap(50)}{_SHARE}{gap(30, ',')}{_THAT_IS}{_PART}{_ENDS_THERE}",
    )
]
_TWO_WAYS = pattern(
    rf"(?P<one>{PERCENTAGE}){gap(45, ',')}(?:(?:,\s|{DASH})or\s|\s\(|{DASH})(?P<other>{PERCENTAGE})"
    rf"(?=[,.)—–]|\s[-–—]|$)"
)
_IN_DIGITS = re.compile(r"\d\s(?:out\sof|in)\s(?!10\b)\d\d")
_WAY = any_of((UPWARD | DOWNWARD) - {"up"})
_A_CHANGE = pattern(rf"\b(?:(?:{_WAY}|up)\s(?:by\s|to\s)?⟦|by\s⟦|(?:from|to|compared\swith|than)\s⟦n)|⟦p\d+⟧\s{_WAY}\b")
_OF_WHAT = pattern(r"[,)]?\sof\s(?P<what>[^⟦,.)—–]*)(?P<figure>⟦n)?")
_PART_OF_IT = pattern(r"\bof\s(?:(?:\S+\s){0,2}⟦n|them|these|those|whom|which)")
_THE_WHOLE = frozenset(terms_of("total whole respondents workforce staff population membership"))


def check(line: Line) -> Iterator[Slip]:
    yield from _given_two_ways(line)
    match = next((match for form in _FORMS if (match := form.search(line.shape))), None)
    if not match or _A_CHANGE.search(line.shape):
        return
    part, whole, share = (line.figure(match[name]) for name in ("part", "whole", "share"))
    if not are_alike(part, whole) or part.value > whole.value or not _is_of_the_whole(line, match):
        return
    result = worked(part, whole.unit).over(worked(whole)).times(100)
    if not fits(_leniently(share), result):
        working = f"{part.text} ÷ {whole.text} = {write_number(result.value)}%"
        yield Slip(Kind.SHARE, share.text, f"The draft says “{share.text}”, but {working}.")


def _is_of_the_whole(line: Line, match: re.Match[str]) -> bool:
    """Not so in "has 900 staff in Leeds and will cut 300 jobs, or 2% of its workforce"."""
    part, whole = line.figure(match["part"]), line.figure(match["whole"])
    if (of := _OF_WHAT.match(line.shape, match.end("share"))) and match.start("share") > match.start("whole"):
        return set(terms_of(of["what"])) <= _THE_WHOLE.union(terms_of(line.shape[: match.start("share")]))
    is_tied = _PART_OF_IT.search(line.shape) or part.counts_the_same_as(whole) or not part.noun.endswith("s")
    return bool(is_tied) or whole.unit.family == "money"


def _given_two_ways(line: Line) -> Iterator[Slip]:
    """As in "one in five, or 25%" and "45 out of 300 (20%)"."""
    for match in _TWO_WAYS.finditer(line.shape):
        exact, words = sorted((line.figure(match["one"]), line.figure(match["other"])), key=lambda f: f.loose)
        if exact.loose or not words.loose or exact.upper:
            continue
        counted = worked(replace(words, loose=False))
        if not (fits(exact, counted) if _IN_DIGITS.search(words.text) else fits(_leniently(words), worked(exact))):
            working = f"“{words.text}” is {write_number(words.value)}%"
            yield Slip(Kind.SHARE, exact.text, f"The draft says “{exact.text}”, but {working}.")


def _leniently(share: Figure) -> Figure:
    return replace(share, bound=Bound.ABOUT) if share.loose and share.bound is Bound.EXACT else share
