"""A measurement against the same one in another unit, as in "60 mph (97 km/h)"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from verification.engine.clauses import DASH
from verification.engine.conflicts.clash import Kind, Slip
from verification.engine.conflicts.lines import AMOUNT, Line, pattern
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.numbers import write_number
from verification.engine.values.units import COUNT, UNITS

_PAIR = pattern(
    rf"(?P<first>{AMOUNT})(?:[\s-](?!and|or|to)[a-z]+){{0,2}}?"
    rf"(?:\s\((?:or\s)?(?={AMOUNT}(?:\s[a-z]+)?\))|(?P<or>,\s|{DASH})or\s)"
    rf"(?P<second>{AMOUNT})"
)
# Units that only their place in a conversion makes plain.
_SHORT_FORMS = [
    (re.compile(short), full)
    for short, full in (
        (r"(?<=\d)\s?ins?(?=\)|\s\(\d)", " inches"),
        (r"(?<=\d)\sdegrees(?=\s\([^)]{1,20}(?:C|Celsius)\))", "F"),
        (r"(?<=\d)\sdegrees(?=\s\([^)]{1,20}(?:F|Fahrenheit)\))", "C"),
    )
]
_IN_STONES = re.compile(r"\d\s?st(?:ones?)?\b")
# Both sides of a conversion are rounded, and often to a round number: "1,000 feet (300 metres)".
_ROUNDED, _HEDGED = Decimal("0.04"), Decimal("0.1")
_IMPERIAL_GALLON = Decimal("1.20095")
# These have always been within this factor of each other, so a wider gap is a slip such as "billion" for "million".
_NEAR_CURRENCIES, _WIDEST_RATE = {"dollar", "euro", "pound"}, 5


def check(line: Line) -> Iterator[Slip]:
    line = Line(_spelt_out(line.text))
    for match in () if _IN_STONES.search(line.text) else _PAIR.finditer(line.shape):
        one, other = line.figure(match["first"]), line.figure(match["second"])
        first, second = _read_beside(one, other), _read_beside(other, one)
        if first.unit == second.unit or first.upper or second.upper or not (first.value and second.value):
            continue
        measures, rate = {first.unit.measure, second.unit.measure}, abs(second.value / first.value)
        if len(measures) == 1 and not (match["or"] and "duration" in measures) and not _converts(first, second):
            right = write_number(first.unit.convert(first.value, second.unit)) + second.unit.suffix
            yield Slip(Kind.CONVERSION, second.text, f"{first.text} converts to {right}, not {second.text}.")
        elif len(measures) == 2 and measures <= _NEAR_CURRENCIES and max(rate, 1 / rate) > _WIDEST_RATE:
            working = f"that would be a rate of {write_number(max(rate, 1 / rate))} to one"
            yield Slip(Kind.CONVERSION, second.text, f"{first.text} cannot be {second.text}: {working}.")


def _spelt_out(text: str) -> str:
    for short, full in _SHORT_FORMS:
        text = short.sub(full, text)
    return text


def _read_beside(figure: Figure, other: Figure) -> Figure:
    """Beside a length "9m" is metres, and beside a weight "pounds" are no money."""
    if other.unit.measure == "length" and figure.unit == COUNT and re.search(r"\d\s?m$", figure.text):
        return replace(figure, value=figure.value / 10**6, step=figure.step / 10**6, unit=UNITS["m"])
    if other.unit.measure == "mass" and figure.unit.measure == "pound" and "pound" in figure.text:
        return replace(figure, unit=UNITS["lb"])
    return figure


def _converts(first: Figure, second: Figure) -> bool:
    scale = first.unit.size / second.unit.size
    readings = [first.unit.convert(first.value, second.unit)]
    share = _ROUNDED if first.bound is second.bound is Bound.EXACT else _HEDGED
    slack = max(abs(readings[0]) * share, second.step / 2, min(first.step * scale / 2, abs(readings[0]) * _HEDGED))
    if first.unit.measure == "temperature":
        # A rise of 2C is one of 3.6F.
        readings, slack = [*readings, first.value * scale], Decimal("1.5")
    if UNITS["gallon"] in (first.unit, second.unit):
        readings.append(readings[0] * _IMPERIAL_GALLON ** (1 if first.unit == UNITS["gallon"] else -1))
    return any(abs(reading - second.value) <= slack for reading in readings)
