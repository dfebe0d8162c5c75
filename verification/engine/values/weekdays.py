"""The day of the week that is written beside a date, and the one that the calendar gives it."""

import calendar
import re
from dataclasses import dataclass

from verification.engine.clauses import DASH
from verification.engine.document import Span
from verification.engine.lexicon.calendar import WEEKDAYS
from verification.engine.values.dates import Date
from verification.engine.words import any_of

_DAY = rf"\b(?P<day>{any_of([*WEEKDAYS, *(day[:3] for day in WEEKDAYS), 'Tues', 'Weds', 'Thur', 'Thurs'])})\b"
_BEFORE = re.compile(rf"{_DAY}\.?(?:\s(?:morning|afternoon|evening|night))?(?:,?\s(?:the\s)?|\s\(|{DASH})$")
_OPENING = re.compile(_DAY)
_AFTER = re.compile(
    rf"(?:,?\s(?:which\s)?(?:was|is|fell\son|falls\son)\s|,\s|\s(?=\()|{DASH})(?:\(?a\s|\(){_DAY}(?!\s[A-Z])"
)
_SEVERAL_DAYS = re.compile(r"\b\d\d?(?:[a-z]{2})?\s?(?:[-–]|and|to)\s?\d\d?\b")
# Before this, Britain and its colonies kept another calendar.
_GREGORIAN = 1753


@dataclass(frozen=True, slots=True)
class Weekday:
    name: str
    span: Span


def weekday_beside(text: str, date: Date) -> Weekday | None:
    if _SEVERAL_DAYS.search(date.text) and not date.text[:4].isdigit():
        return None
    start, end = date.span.start, date.span.end
    if not (found := _OPENING.match(text, start) or _BEFORE.search(text, 0, start) or _AFTER.match(text, end)):
        return None
    return Weekday(next(day for day in WEEKDAYS if day.startswith(found["day"][:3])), Span(*found.span("day")))


def weekdays_of(date: Date) -> list[str]:
    """One for each way to read the date. None without a year, or for a day that its month does not have."""
    return [
        WEEKDAYS[calendar.weekday(year, month, day)]
        for year, month, day in (reading.parts for reading in date.readings)
        if year and month and day and year >= _GREGORIAN and day <= calendar.monthrange(year, month)[1]
    ]
