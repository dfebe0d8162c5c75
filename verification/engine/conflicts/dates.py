"""A date against the calendar: a day that its month does not have, and a weekday that is not its own."""

import calendar
import re
from collections.abc import Iterator

from verification.engine.conflicts.clash import Kind, Slip
from verification.engine.conflicts.lines import Line
from verification.engine.lexicon.calendar import MONTHS
from verification.engine.values.weekdays import weekday_beside, weekdays_of
from verification.engine.words import any_of

_MONTH = any_of(MONTHS)
_PAST_ANY_MONTH = re.compile(
    rf"\b(?:{_MONTH}\s3[2-9](?:st|nd|rd|th|,\s\d{{4}})|(?:(?<=on\s)3[2-9]|3[2-9](?:nd|rd|th))\s(?:of\s)?{_MONTH})\b"
)
_LEAP_YEAR = 2000


def check(line: Line) -> Iterator[Slip]:
    for words in _PAST_ANY_MONTH.findall(line.text):
        yield Slip(Kind.NO_SUCH_DATE, words, f"There is no {words}: no month has more than 31 days.")
    for date in line.said.dates:
        if not (date.month and date.day):
            continue
        days = calendar.monthrange(date.year or _LEAP_YEAR, date.month)[1]
        if date.day > days:
            month = f"{MONTHS[date.month - 1]} {date.year or ''}".strip()
            yield Slip(Kind.NO_SUCH_DATE, date.text, f"There is no {date.text}: {month} ends at day {days}.")
        elif (named := weekday_beside(line.text, date)) and (true := weekdays_of(date)) and named.name not in true:
            day = f"{date.day} {MONTHS[date.month - 1]} {date.year}"
            yield Slip(Kind.WEEKDAY, date.text, f"By the calendar, {day} is a {true[0]}, not a {named.name}.")
