"""A figure: a number with its unit, its precision and the direction in which it was rounded."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum
from typing import Self

from verification.engine.document import Span
from verification.engine.lexicon import numbers as lexicon
from verification.engine.values.numbers import NUMBER, read_number, write_number
from verification.engine.values.units import COUNT, MULTIPLE, Unit
from verification.engine.words import any_of, term_of


class Bound(Enum):
    """Each value holds the words that announce it."""

    EXACT = frozenset[str]()
    ABOUT = lexicon.ABOUT
    NEARLY = lexicon.NEARLY
    JUST_OVER = lexicon.JUST_OVER
    OVER = lexicon.OVER
    AT_LEAST = lexicon.AT_LEAST
    UNDER = lexicon.UNDER
    UP_TO = lexicon.UP_TO


BOUNDS = {phrase: bound for bound in Bound for phrase in bound.value}
BOUNDS_AFTER = dict.fromkeys(lexicon.OR_MORE, Bound.AT_LEAST) | dict.fromkeys(lexicon.OR_LESS, Bound.UP_TO)
_MARK = re.compile(r"(?:just |well )?(?:above|below)\b")
# As in "an hour and a half" and "6 feet 2 inches".
_IN_PIECES = re.compile(r"half|quarter|\d\s[a-z]+\s(?:and\s)?\d")
_WRITTEN = re.compile(
    rf"(?:{any_of(BOUNDS)}\s)?(?P<before>\D*?)(?P<number>{NUMBER})(?P<after>.*?)(?:\s{any_of(BOUNDS_AFTER)})?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Per:
    """What a figure is given for each of, as in "$200 per resident" and "64,000 copies a day"."""

    what: str
    span: Span


@dataclass(frozen=True, slots=True)
class Figure:
    """`step` is the place of its last written digit, and `upper` the top of a range or the other side of a score.

    "A third" and "doubled" are `loose`. `noun` is the word after it, which often says what is counted.
    """

    text: str
    span: Span
    value: Decimal
    step: Decimal = Decimal(1)
    unit: Unit = COUNT
    bound: Bound = Bound.EXACT
    upper: Decimal | None = None
    loose: bool = False
    noun: str = ""
    per: Per | None = None

    @property
    def is_bare(self) -> bool:
        """With no unit and no plural after it, its unit may stand elsewhere, such as in a header."""
        return self.unit == COUNT and not self.noun.endswith("s")

    @property
    def is_a_mark(self) -> bool:
        """To fall "below 1,000" is to end there, and to fall "more than 1,000" is to move so far."""
        return bool(_MARK.match(self.text))

    @property
    def is_a_threshold(self) -> bool:
        """ "Aged 60 or over" draws a line, where "at least 60 died" is a count so far."""
        return self.text.lower().endswith(tuple(BOUNDS_AFTER))

    @property
    def is_distinctive(self) -> bool:
        """An amount of money to three digits or more is seldom in two texts by chance."""
        return self.unit.family == "money" and len(self.value.normalize().as_tuple().digits) >= 3

    def counts_the_same_as(self, other: "Figure") -> bool:
        return bool(self.noun) and term_of(self.noun) == term_of(other.noun)

    def at(self, text: str, start: int, end: int) -> Self:
        return replace(self, text=text[start:end], span=Span(start, end))

    def with_value(self, value: Decimal) -> Self:
        """Another value, exact, written in this figure's unit and at its scale."""
        return replace(self, text=self._write(value), value=value, bound=Bound.EXACT, upper=None, loose=False)

    def _write(self, value: Decimal) -> str:
        if self.unit == MULTIPLE:
            return f"{write_number(value)} times"
        written = None if self.loose or self.upper else _WRITTEN.fullmatch(self.text)
        if not written or not self.value or _IN_PIECES.search(self.text):
            return f"{write_number(value)}{self.unit.suffix}"
        digits = write_number(abs(value * read_number(written["number"]).value / self.value))
        return f"{written['before']}{digits}{written['after']}"
