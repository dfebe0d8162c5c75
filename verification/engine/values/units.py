"""What a figure counts in."""

from dataclasses import dataclass
from decimal import Decimal

from verification.engine.lexicon.units import CELSIUS, CURRENCIES, FAHRENHEIT, MEASURES, SHARED_NAMES
from verification.engine.words import any_of


@dataclass(frozen=True, slots=True)
class Unit:
    """`size` and `zero` place it on the scale of its measure's first unit."""

    measure: str
    size: Decimal = Decimal(1)
    zero: Decimal = Decimal(0)

    @property
    def family(self) -> str:
        """Units of one family get mistaken for each other: percent for points, a rate for a total."""
        if self.measure in CURRENCIES:
            return "money"
        return {"points": "percent", "rate": "count"}.get(self.measure, self.measure)

    @property
    def suffix(self) -> str:
        """How to write it after a number."""
        if self.measure == "percent":
            return "%"
        spellings = sorted(spelling for spelling, unit in UNITS.items() if unit == self)
        return f" {max(spellings, key=len)}" if spellings else ""

    def may_measure_as(self, other: "Unit") -> bool:
        """Plain "kroner" may be Norway's or Denmark's."""
        return (
            self.measure == other.measure
            or other.measure in SHARED_NAMES.get(self.measure, ())
            or self.measure in SHARED_NAMES.get(other.measure, ())
        )

    def convert(self, value: Decimal, to: "Unit") -> Decimal:
        return value if self == to else (value - self.zero) * self.size / to.size + to.zero


COUNT = Unit("count")
MULTIPLE = Unit("multiple")
SCORE = Unit("score")

UNITS = {
    spelling: Unit(measure, Decimal(size))
    for measure, sizes in (MEASURES | CURRENCIES).items()
    for size, spellings in sizes.items()
    for spelling in spellings
}
UNITS |= dict.fromkeys(CELSIUS, Unit("temperature"))
UNITS |= dict.fromkeys(FAHRENHEIT, Unit("temperature", Decimal(5) / 9, Decimal(32)))

# A single letter is a unit only in its usual case, and "p" only with no space: 5g, 40C, 50p.
_SPELT_OUT = any_of(spelling for spelling in UNITS if len(spelling) > 1 or not spelling.isalpha())
UNIT = rf"(?:[\s-]?{_SPELT_OUT}|\s?(?-i:[mgCF])|(?-i:p))(?![^\W\d_])"

PERCENT, POINTS = UNITS["%"], UNITS["pp"]
SECOND, DAY, MONTH, YEAR = UNITS["second"], UNITS["day"], UNITS["month"], UNITS["year"]


def is_on_the_clock(unit: Unit) -> bool:
    return unit.measure == "duration" and unit.size < DAY.size
