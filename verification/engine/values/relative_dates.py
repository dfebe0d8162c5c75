"""Dates given from where the writer stood: "Tuesday", "yesterday", "last year"."""

import re
from datetime import date

from verification.engine.document import Span
from verification.engine.lexicon.calendar import WEEKDAYS
from verification.engine.values.dates import Date
from verification.engine.words import any_of

WEEKDAY = re.compile(rf"\b{any_of(WEEKDAYS)}\b")
_RELATIVE = re.compile(
    rf"{WEEKDAY.pattern}|\b(?i:today|tonight|yesterday|tomorrow|(?:last|this|next) (?:year|month))\b"
)
_TO_COME = re.compile(r"\b(?:will|next|(?:is|are) (?:set|due|scheduled|expected))\b[^,;]*$")
_DAYS_ON = {"yesterday": -1, "tomorrow": 1}


def find_relative_dates(text: str, published: date) -> list[Date]:
    """A weekday is the latest one, unless its clause tells of what is to come."""
    return [Date(match[0], Span(*match.span()), *_resolve(match, published)) for match in _RELATIVE.finditer(text)]


def _resolve(words: re.Match[str], published: date) -> tuple[int, int | None, int | None]:
    which, _, period = words[0].lower().partition(" ")
    step = {"last": -1, "next": 1}.get(which, 0)
    if period == "year":
        return published.year + step, None, None
    if period == "month":
        year, month = divmod(published.year * 12 + published.month - 1 + step, 12)
        return year, month + 1, None
    days_on = _DAYS_ON.get(which, 0)
    if words[0] in WEEKDAYS:
        ahead = WEEKDAYS.index(words[0]) - published.weekday()
        days_on = ahead % 7 if _TO_COME.search(words.string[: words.start()]) else -(-ahead % 7)
    day = date.fromordinal(min(max(1, published.toordinal() + days_on), date.max.toordinal()))
    return day.year, day.month, day.day
