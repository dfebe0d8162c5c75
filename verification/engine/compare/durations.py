"""Ages and lengths of time that a source implies by two dates or two times of day."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import permutations

from verification.engine.compare.case import Case
from verification.engine.compare.counterparts import Counterpart
from verification.engine.compare.edits import Edit
from verification.engine.compare.superlatives import SUPERLATIVE
from verification.engine.passages.passage import Passage
from verification.engine.values.dates import Date, Time
from verification.engine.values.figure import Figure
from verification.engine.values.units import COUNT, DAY, MONTH, SECOND, YEAR, Unit
from verification.engine.words import comes_after

MOST_MOMENTS = 8
OLDEST = 120
# Past this, two times of day are more likely in the other order.
LONGEST_HOURS = 18
_AGE = re.compile(r"(?:\b(?:was|is|aged?|age of|at|turned|to be)|,) $")
_DAYS_BEFORE_MONTH = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334)


def elapsed(case: Case, claimed: Figure) -> Iterator[Counterpart]:
    is_age = (
        claimed.unit == COUNT and not claimed.noun and _AGE.search(case.text[: claimed.span.start][-10:]) is not None
    )
    if claimed.unit.measure != "duration" and not (is_age and claimed.value < OLDEST):
        return
    moments: list[tuple[Date | Time, Passage]] = [
        (date, passage) for passage in case.passages for date in passage.dates
    ]
    moments += [(time, passage) for passage in case.passages for time in passage.said.times]
    yield from _on_a_stopwatch(case, claimed)
    # "The highest in four years" counts from a record that may be none of these dates.
    is_a_record = comes_after(case.text, claimed.span.start, "in", "for") and SUPERLATIVE.search(case.text)
    for (start, first), (end, second) in permutations(moments[:MOST_MOMENTS], 2):
        lengths = _between(start, end, YEAR if is_age else claimed.unit)
        if lengths := [length for length in lengths if length > 0 and (not is_age or length == int(length))]:
            figure = claimed.with_value(min(lengths, key=lambda length: abs(length - claimed.value)))
            words = claimed.text if figure.value == claimed.value else figure.text
            working = f"From {start.text} to {end.text} is {words}{' years' if is_age else ''}."
            closeness = (case.closeness(first, start.span) + case.closeness(second, end.span)) / 2
            edit = Edit(claimed.span, words, tuple(dict.fromkeys((first, second))), aid=working, working=working)
            telling = not is_a_record or comes_after(first.text, start.span.start, "since")
            yield Counterpart(figure, edit, closeness, derived=True, telling=telling)


def _on_a_stopwatch(case: Case, claimed: Figure) -> Iterator[Counterpart]:
    """A result of 2:19:42 is written as a time of day is."""
    for passage in case.passages if claimed.unit == SECOND else ():
        for time in (time for time in passage.said.times if time.text.count(":") == 2):
            given = replace(claimed.with_value(Decimal(60 * time.minutes + time.seconds)), text=time.text)
            yield Counterpart(given, Edit(claimed.span, time.text, (passage,)), case.closeness(passage, time.span))


def _between(start: Date | Time, end: Date | Time, unit: Unit) -> list[Decimal]:
    """The lengths that the two moments allow."""
    if isinstance(start, Time) and isinstance(end, Time) and unit.size < DAY.size:
        seconds = (60 * (end.minutes - start.minutes) + end.seconds - start.seconds) % (24 * 3600)
        return [SECOND.convert(Decimal(seconds), unit)] if seconds < LONGEST_HOURS * 3600 else []
    if isinstance(start, Date) and isinstance(end, Date) and unit.size >= DAY.size:
        return _between_dates(start, end, unit)
    return []


def _between_dates(start: Date, end: Date, unit: Unit) -> list[Decimal]:
    if unit.size >= YEAR.size and not (start.year and end.year):
        return []
    years = end.year - start.year if start.year and end.year else 0
    if not (start.month and end.month):
        # Without months, the last year may not be complete.
        return [YEAR.convert(Decimal(whole), unit) for whole in (years, years - 1)] if unit.size >= YEAR.size else []
    if unit.size >= MONTH.size:
        months = 12 * years + end.month - start.month - bool(start.day and end.day and end.day < start.day)
        exact = MONTH.convert(Decimal(months), unit)
        return [Decimal(int(exact)), exact] if unit == YEAR else [exact]
    if not (start.day and end.day):
        return []
    days = 365 * years + _DAYS_BEFORE_MONTH[end.month - 1] + end.day - _DAYS_BEFORE_MONTH[start.month - 1] - start.day
    # A span of days may count both its ends.
    return [DAY.convert(Decimal(whole), unit) for whole in (days, days + 1) if days > 0]
