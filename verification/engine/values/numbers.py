"""Bare numbers, in digits or in words."""

import re
from dataclasses import dataclass
from decimal import Decimal

from verification.engine.lexicon.numbers import CARDINALS, DENOMINATORS, SCALES
from verification.engine.words import any_of, plain

_CARDINAL = any_of(CARDINALS)
_SCALE = any_of(SCALES)
DIGITS = r"(?:\d{1,3}(?:[,\u202f\u2009]\d{2,3}){0,5}[,\u202f\u2009]\d{3}(?!\d)|\d{1,18})(?:\.\d{1,9})?"
_TO_NINETY_NINE = rf"{_CARDINAL}\b(?:(?<=ty)[\s-]{_CARDINAL}\b)?"
IN_WORDS = rf"(?:a(?=\s{_SCALE}\b)|{_TO_NINETY_NINE})(?:\s{_SCALE}\b(?:\s(?:and\s)?{_TO_NINETY_NINE})?){{0,4}}"
NUMBER = rf"(?:{DIGITS}|{IN_WORDS})"
FRACTION = rf"(?:(?:a|{_CARDINAL})[\s-]{any_of(DENOMINATORS)}s?|half)\b"


@dataclass(frozen=True, slots=True)
class Number:
    """`step` is the place of the last digit written: 0.1 for "2.4", 100,000 for "2.4 million"."""

    value: Decimal
    step: Decimal

    def scaled(self, scale: int) -> "Number":
        return Number(self.value * scale, self.step * scale)


def read_number(text: str) -> Number:
    """The value of text that matches NUMBER."""
    if text[0].isdigit():
        digits = re.sub(r"[^\d.]", "", text)
        return Number(Decimal(digits), Decimal(1).scaleb(-len(digits.partition(".")[2])))
    words = re.findall(r"[a-z]+", plain(text))
    return Number(Decimal(_add_up(words)), Decimal(SCALES[words[-1]] if SCALES.get(words[-1], 0) >= 1000 else 1))


def read_fraction(text: str) -> Decimal:
    """The value of text that matches FRACTION."""
    *numerator, denominator = re.findall(r"[a-z]+", plain(text))
    return Decimal(CARDINALS.get("".join(numerator), 1)) / DENOMINATORS[denominator.removesuffix("s")]


def write_number(value: Decimal) -> str:
    """For the working: whole numbers in full, others to three significant digits."""
    places = 0 if abs(value) >= 100 or not value else 2 - value.adjusted()
    digits = f"{value:,.{places}f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _add_up(words: list[str]) -> int:
    total = group = 0
    for word in words:
        if word in CARDINALS:
            group += CARDINALS[word]
        elif SCALES.get(word, 0) >= 1000:
            total, group = total + (group or 1) * SCALES[word], 0
        elif word in SCALES:
            group = (group or 1) * SCALES[word]
    return total + group
