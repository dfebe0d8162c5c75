"""Figures given as amounts: "$4.7bn", "3.5 lakh", "half a million", "38 per 100,000"."""

import re
from dataclasses import replace
from decimal import Decimal

from verification.engine.document import Span
from verification.engine.lexicon.numbers import DISPUTES, PEOPLE, SCALE_ABBREVIATIONS, SCALES
from verification.engine.lexicon.units import CURRENCY_PREFIXES, PERIODS
from verification.engine.values.figure import BOUNDS_AFTER, Bound, Figure, Per
from verification.engine.values.numbers import FRACTION, NUMBER, Number, read_fraction, read_number
from verification.engine.values.units import COUNT, UNIT, UNITS, Unit
from verification.engine.words import any_of, fold, plain, term_of

NEARBY = 50
FEW = 10
_SCALES = SCALES | SCALE_ABBREVIATIONS
_PERIOD = r"(?:hour|day|week|fortnight|month|year|decade|century)"
_WORD = r"[^\W\d]{1,30}"

AMOUNT = (
    rf"(?P<minus>(?<![^\s(])[-−]|(?<!plus[\s-]or[\s-])minus\s)?(?:(?P<currency>{any_of(CURRENCY_PREFIXES)})\s?)?"
    rf"(?:(?P<portion>{FRACTION})(?:\sof)?[\s-](?:an?|one)|(?P<number>{NUMBER})|(?P<article>an?)(?=\s{_PERIOD}\b))"
    r"\+?(?P<half>[\s-]and[\s-]a[\s-]half)?"
    rf"(?:[\s-]?(?P<scale>{any_of(SCALES)})\b|\s?(?P<short>{any_of(SCALE_ABBREVIATIONS)})\b(?![/²³]))?"
    rf"(?:\s(?:extra|more|further|additional|full|whole)(?=\s{_PERIOD}s\b))?"
    rf"(?P<unit>{UNIT})?(?P<half_more>\sand\sa\shalf)?(?![^\W_]|['’]s)"
)
# Not so in "under 5 or over 65".
_BOUND_AFTER = re.compile(rf"\s({any_of(BOUNDS_AFTER)})\b(?!\s(?:than|\W?{NUMBER})\b)")
_COUNTS_DIGITS = re.compile(r"-figure\b|\sfigure\s(?:sum|salary|fee)")
# "Nine days longer than a year ago" compares with last year, and is no span of over a year.
_THAN_THEN = re.compile(r"\w+er\sthan\sa\s(?:week|month|year)\s(?:ago|earlier|before)\b")
_RATE = re.compile(rf"(?:\s{_WORD}){{0,3}}?\s(?:per|for\severy|in\severy)\s(?P<base>{NUMBER}|million|thousand)\b")
_PER = re.compile(
    rf"(?:\s{_WORD})??(?P<per>(?:\sper\s|\san?\s(?={_PERIOD}|head|semester|term|season|quarter|night)|/)(?P<what>{_WORD}))\b"
    r"(?!\s(?:ago|earlier|later|before|after))"
)
_NOUN = re.compile(rf"[\s-](?:(?:new|more|fewer|other|extra|additional)\s)?({_WORD})")
_DIMENSION = re.compile(
    r"\b(?:long|high|tall|deep|wide|away|length|height|depth|width|distance|sea level|metres|feet)\b"
)
_WEIGHT = re.compile(r"weigh|pounds of|\bkilo|\bkg\b")
_LENGTH_OF_TIME = re.compile(r"\b(?:for|after|of|in|is|was|last|lasts|lasted|spent|took|takes|waited|aged)\s$")
_SPREAD = re.compile(r"\b(?:spreads?|split|scattered|divided|shared|extends?|stretch(?:es)?)\s$", re.IGNORECASE)
_DISPUTE = re.compile(rf"\b{any_of(DISPUTES)}\s(?:with\s[^,;]{{1,50}})?$")
_NAME_AND_HYPHEN = re.compile(r"[A-Z][A-Za-z]*-$")


def read_amount(match: re.Match[str], blank: Figure) -> Figure | None:
    """None for a number that is no amount, as in "one of them", "twice a year" and "COVID-19"."""
    text, (start, end) = match.string, match.span()
    before = text[max(0, start - 12) : start]
    unit, scale = _unit_and_scale(match)
    if _is_only_a_word(match) or _NAME_AND_HYPHEN.search(before):
        return None
    number = _number(match).scaled(scale)
    if blank.bound is Bound.EXACT and (after := _BOUND_AFTER.match(text, end)):
        end = after.end()
        blank = replace(blank.at(text, start, end), bound=BOUNDS_AFTER[plain(after[1])])
    noun = fold(word[1]) if (word := _NOUN.match(text, end)) and term_of(word[1]) else ""
    figure = replace(
        blank, value=-number.value if match["minus"] else number.value, step=number.step, unit=unit, noun=noun
    )
    is_a_span = _SPREAD.search(before) or (unit.measure == "duration" and not _LENGTH_OF_TIME.search(before))
    if plain(match["bound"]) == "over" and (is_a_span or (abs(number.value) < FEW and _DISPUTE.search(text, 0, start))):
        # "Repaid over 30 years" is not more than 30, nor "a fight over two seats" more than two.
        return replace(figure.at(text, match.end("bound") + 1, end), bound=Bound.EXACT)
    if unit == COUNT and (rate := _RATE.match(text, end)):
        base = _SCALES.get(rate["base"]) or read_number(rate["base"]).value or 1
        return replace(figure.at(text, start, rate.end()), unit=Unit("rate", 1 / Decimal(base)))
    if per := _PER.match(text, end):
        return replace(figure, per=Per(_one_name_for(fold(per["what"])), Span(*per.span("per"))))
    return figure


def _one_name_for(what: str) -> str:
    return "person" if what in PEOPLE else PERIODS.get(what, what)


def _unit_and_scale(match: re.Match[str]) -> tuple[Unit, int]:
    """Settles "5m" and "10 pounds" by the words around them."""
    around = match.string[max(0, match.start() - NEARBY) : match.end() + NEARBY]
    unit = UNITS.get(plain(match["currency"] or match["unit"]), COUNT)
    if match["short"] == "m" and unit == COUNT and _DIMENSION.search(around):
        return UNITS["m"], 1
    if unit.measure == "pound" and not match["currency"] and _WEIGHT.search(around):
        unit = UNITS["lb"]
    return unit, _SCALES.get(plain(match["scale"] or match["short"]), 1)


def _is_only_a_word(match: re.Match[str]) -> bool:
    if _COUNTS_DIGITS.match(match.string, match.end()):
        return True
    if match["article"] and _THAN_THEN.match(match.string, match.start()):
        return True
    if match["article"]:
        return not (match["bound"] or match["half_more"] or plain(match["unit"]) in ("decade", "century", "fortnight"))
    return plain(match[0]).endswith(("one", "one point")) and plain(match["number"]) == "one"


def _number(match: re.Match[str]) -> Number:
    if match["portion"]:
        return Number(read_fraction(match["portion"]), Decimal("0.05"))
    number = read_number(match["number"] or "one")
    return Number(number.value + Decimal("0.5"), Decimal("0.1")) if match["half"] or match["half_more"] else number
