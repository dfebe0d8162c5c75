"""Whether a claim's figure is a fair way to give a source's."""

from decimal import Decimal
from enum import Enum, auto

from verification.engine.values.figure import Bound, Figure
from verification.engine.values.units import COUNT, MULTIPLE, PERCENT, SCORE, UNITS, Unit

# How far a figure may be from the truth, as a share of itself. These follow newsroom style guides, not a measurement.
ROUNDED_LAST_DIGIT = Decimal("0.08")  # "3 percent" may stand for 2.8, but "2 million" not for 2.4 million
ROUNDED_TO_ZEROS = Decimal("0.025")  # "41,000" may stand for 41,300
CONVERTED = Decimal("0.01")
IN_WORDS = Decimal("0.07")  # "a third", "doubled"
IN_WORDS_POINTS = Decimal("2.5")  # but "half" is not 46%
APPROXIMATE = Decimal("0.12")  # "about", "nearly", "just over"
APPROXIMATE_POINTS = Decimal(5)
ROUNDED_COUNT, SMALL_COUNTS = Decimal("0.007"), 1000  # "900" may stand for 897
HIGHEST_RATE = 20
LARGE_COUNT = 100

_QUARTER_POINTS = (Decimal("0.25"), Decimal("0.75"))
_INFINITY = Decimal("Infinity")
_ABOVE = {Bound.OVER, Bound.JUST_OVER, Bound.AT_LEAST}
_BELOW = {Bound.UNDER, Bound.NEARLY, Bound.UP_TO}
_LIMITS = {Bound.OVER, Bound.AT_LEAST, Bound.UNDER, Bound.UP_TO}


class Agreement(Enum):
    FAIR = auto()
    TOO_COARSE = auto()
    DIFFERENT = auto()


def agreement(claimed: Figure, given: Figure) -> Agreement:
    if not _same_measure(claimed, given):
        return Agreement.DIFFERENT
    if claimed.unit == SCORE:
        return Agreement.FAIR if (claimed.value, claimed.upper) == (given.value, given.upper) else Agreement.DIFFERENT
    value = in_terms_of(claimed, given, given.value)
    if claimed.upper or given.upper:
        return _of_ranges(claimed, given)
    if claimed.is_a_threshold or given.is_a_threshold:
        is_the_same_side = len({claimed.bound, given.bound} - {Bound.EXACT, Bound.ABOUT}) == 1
        is_the_same_line = abs(value - claimed.value) <= CONVERTED * abs(value) * (claimed.unit != given.unit)
        return Agreement.FAIR if is_the_same_side and is_the_same_line else Agreement.DIFFERENT
    if value == claimed.value:
        return _of_bounds(claimed, given)
    if claimed.bound is given.bound is Bound.EXACT and _is_never_rounded(claimed, given):
        return Agreement.DIFFERENT
    low, high = _accepted(claimed, converted=claimed.unit != given.unit)
    if low <= value <= high and not _open_on_the_wrong_side(claimed.bound, given.bound):
        return Agreement.TOO_COARSE if _moves_a_limit(claimed, given, value) else Agreement.FAIR
    least, most = (in_terms_of(claimed, given, end) for end in _accepted(given, converted=False))
    return Agreement.TOO_COARSE if least < high and low < most and _may_hide(claimed, given) else Agreement.DIFFERENT


def _moves_a_limit(claimed: Figure, given: Figure, value: Decimal) -> bool:
    """Over 65 is over 60, but a rebate for those over 65 is none for those over 60. Large counts are seldom limits."""
    if claimed.unit == COUNT and claimed.value >= LARGE_COUNT:
        return False
    is_rounded = abs(value - claimed.value) <= _slack(claimed, converted=claimed.unit != given.unit)
    return claimed.bound in _LIMITS and given.bound in _LIMITS and not is_rounded


def _is_never_rounded(claimed: Figure, given: Figure) -> bool:
    """Without an "about", 143 dead are not 140, and an interest rate of 5.25% is not 5%."""
    if claimed.loose or claimed.unit != given.unit or claimed.per or given.per:
        return False
    if given.unit == PERCENT:
        return given.value < HIGHEST_RATE and given.value % 1 in _QUARTER_POINTS and claimed.step == 1
    is_small_count = given.unit == COUNT and given.value % 1 == 0 and claimed.value < SMALL_COUNTS
    return is_small_count and abs(given.value - claimed.value) > ROUNDED_COUNT * claimed.value


def in_terms_of(claimed: Figure, given: Figure, value: Decimal) -> Decimal:
    """A value of the source's, in the claim's unit and for the claim's period."""
    if claimed.unit.measure == given.unit.measure:
        value = given.unit.convert(value, claimed.unit)
    theirs, ours = _period(given), _period(claimed)
    return value * ours.size / theirs.size if theirs and ours and theirs != ours else value


def _period(figure: Figure) -> Unit | None:
    unit = UNITS.get(figure.per.what) if figure.per else None
    return unit if unit and unit.measure == "duration" else None


def _same_measure(claimed: Figure, given: Figure) -> bool:
    if claimed.per and given.per and claimed.per.what != given.per.what and not (_period(claimed) and _period(given)):
        return False
    return claimed.unit.may_measure_as(given.unit) or lacks_only_its_unit(claimed, given)


def lacks_only_its_unit(claimed: Figure, given: Figure) -> bool:
    """Whether one is a bare number, such as a table's cell or an age, that may be in the other's unit."""
    bare, other = (given, claimed) if given.is_bare else (claimed, given)
    if not bare.is_bare or other.unit.family in ("count", "multiple", "score"):
        return False
    if other.unit.family == "duration":
        return claimed.value == given.value and (other.noun in ("old", "olds", "age") or other.step < 1)
    return claimed.value == given.value or (bare is given and not bare.noun and other.unit.family != "percent")


def _of_bounds(claimed: Figure, given: Figure) -> Agreement:
    """For one number with a different word before it."""
    bounds = {claimed.bound, given.bound}
    if bounds & _ABOVE and bounds & _BELOW:
        return Agreement.DIFFERENT
    if claimed.bound in (Bound.OVER, Bound.UNDER) and given.bound in (Bound.EXACT, Bound.ABOUT):
        is_rounded = given.bound is Bound.ABOUT or _slack(given, converted=False) > 1
        # Talks may break down "over 11 officers".
        may_be_no_bound = claimed.unit == COUNT and claimed.text.startswith("over ") and claimed.value % 5
        return Agreement.TOO_COARSE if is_rounded or may_be_no_bound else Agreement.DIFFERENT
    return Agreement.FAIR


def _of_ranges(claimed: Figure, given: Figure) -> Agreement:
    least, most = (in_terms_of(claimed, given, end) for end in (given.value, given.upper or given.value))
    if claimed.upper:
        slack = _slack(claimed, converted=claimed.unit != given.unit)
        ends_match = abs(claimed.value - least) <= slack and abs(claimed.upper - most) <= slack
        inside = not given.upper and claimed.value <= least <= claimed.upper
        return Agreement.FAIR if ends_match else Agreement.TOO_COARSE if inside else Agreement.DIFFERENT
    low, high = _accepted(claimed, converted=False)
    if (low <= least and most <= high) or (claimed.bound is Bound.UP_TO and claimed.value == most):
        return Agreement.FAIR
    return Agreement.TOO_COARSE if least <= high and low <= most else Agreement.DIFFERENT


def _accepted(figure: Figure, *, converted: bool) -> tuple[Decimal, Decimal]:
    """The least and the most that the truth may be."""
    value, slack = figure.value, _slack(figure, converted=converted)
    # The more digits a figure gives, the less "about" can excuse.
    digits_allow = max(3 * _last_digit(figure), abs(value) * ROUNDED_TO_ZEROS)
    wide = abs(value) * APPROXIMATE if figure.loose else min(abs(value) * APPROXIMATE, digits_allow)
    wide = max(slack, min(wide, APPROXIMATE_POINTS) if figure.unit == PERCENT else wide)
    return {
        Bound.EXACT: (value - slack, value + slack),
        Bound.ABOUT: (value - wide, value + wide),
        Bound.NEARLY: (value - wide, value),
        Bound.JUST_OVER: (value, value + wide),
        Bound.OVER: (value, _INFINITY),
        Bound.AT_LEAST: (value, _INFINITY),
        Bound.UNDER: (-_INFINITY, value),
        Bound.UP_TO: (value - wide, value + slack),
    }[figure.bound]


def _slack(figure: Figure, *, converted: bool) -> Decimal:
    size = abs(figure.value)
    if figure.loose:
        return size * IN_WORDS if figure.unit == MULTIPLE else min(size * IN_WORDS, IN_WORDS_POINTS)
    zeros = _last_digit(figure) if size >= 100 else 0
    return max(
        min(figure.step / 2, size * ROUNDED_LAST_DIGIT),
        min(zeros / Decimal(2), size * ROUNDED_TO_ZEROS),
        size * CONVERTED if converted else Decimal(0),
    )


def _last_digit(figure: Figure) -> Decimal:
    """The place of the last digit that is not a trailing zero."""
    return Decimal(1).scaleb(int(figure.value.normalize().as_tuple().exponent))


def _open_on_the_wrong_side(claimed: Bound, given: Bound) -> bool:
    """ "Fewer than 300" does not give "more than 200"."""
    return (claimed in _ABOVE and given in (Bound.UNDER, Bound.UP_TO)) or (
        claimed is Bound.UNDER and given in (Bound.OVER, Bound.AT_LEAST)
    )


def _may_hide(claimed: Figure, given: Figure) -> bool:
    """Whether the source is vague enough to hide the claim's value."""
    low, high = _accepted(given, converted=False)
    return given.bound is not Bound.EXACT or in_terms_of(claimed, given, low) < claimed.value < in_terms_of(
        claimed, given, high
    )
