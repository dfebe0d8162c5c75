"""Dates as precise as the text gives them, and times of day."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from verification.engine.document import Span
from verification.engine.lexicon.calendar import MONTHS, NAMED_DAYS, ORDINALS, TIME_PREPOSITIONS, WEEKDAYS
from verification.engine.lexicon.numbers import SCALES
from verification.engine.values.units import UNITS
from verification.engine.words import any_of, comes_after, fold, plain

_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(MONTHS, start=1)}
_MONTH = rf"(?:{any_of([*MONTHS, *map(str.upper, MONTHS)])}|{any_of(['Sept', *(name[:3] for name in MONTHS)])}\b\.?)"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_YEAR = r"(?:1\d|20)\d\d"
_THEN_YEAR = rf"(?:\s?,?\s(?:of\s)?(?P<year>{_YEAR}))?"
_THEN_UNIT = rf"\s(?!second|century)(?=[^\W\d]){any_of([*SCALES, *UNITS])}\b"
_FORMS = [
    re.compile(rf"(?<![\w$£€.,/])(?:{any_of(WEEKDAYS)},?\s(?=\d\d?\D|[A-Z]))?{form}(?![\w%]|[.,:]\d)")
    for form in (
        rf"(?P<year>{_YEAR})-(?P<month>0[1-9]|1[0-2])-(?P<day>{_DAY})(?:T[\d:.+Z-]{{2,20}})?",
        rf"(?P<day>{_DAY})[/.](?P<month>{_DAY})[/.](?P<year>{_YEAR})",
        rf"(?P<day>{_DAY})(?:st|nd|rd|th)?(?:\s?(?:[-–]|and|to)\s?{_DAY}(?:st|nd|rd|th)?)?\s(?:of\s)?(?P<month>{_MONTH}){_THEN_YEAR}",
        rf"(?P<day>(?i:{any_of(ORDINALS)}))\sof\s(?P<month>{_MONTH}){_THEN_YEAR}",
        rf"(?P<month>{_MONTH})\s(?:the\s)?(?P<day>{_DAY})(?:st|nd|rd|th)?(?:[-–]{_DAY})?{_THEN_YEAR}",
        rf"(?P<named>(?i:{any_of(NAMED_DAYS)})){_THEN_YEAR}",
        rf"(?P<month>{_MONTH})\s?,?\s(?:of\s)?(?P<year>{_YEAR})",
        rf"(?P<month>{any_of(MONTHS)})",
        rf"(?:FY\s?)?(?P<year>{_YEAR})(?:[-–/]\d\d(?!\d))?(?!{_THEN_UNIT})",
    )
]
_TIME = re.compile(
    r"(?<![\w$£€.,:])(?:(?P<hour>[01]?\d|2[0-3])(?:[.:](?P<minute>[0-5]\d))?\s?(?P<half>[ap])(?:m\b|\.m\b\.?)"
    r"|(?P<clock_hour>[01]?\d|2[0-3]):(?P<clock_minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?!\d)"
    r"|(?P<four_digits>(?:0\d|(?<=at\s)(?!\d\d00\shours)(?:1\d|2[0-3]))[0-5]\d)\s?(?:hours|hrs)\b"
    r"|(?P<named>noon|midday|midnight)\b)",
    re.IGNORECASE,
)
_AFTER_PREPOSITION = re.compile(rf"\b{any_of(TIME_PREPOSITIONS)}[\s-]$", re.IGNORECASE)
_AFTER_DETERMINER = re.compile(r"(?:\b(?:the|its|our|your)|['’]s)\s$", re.IGNORECASE)
_PLURAL = re.compile(r"\s(?:people|men|women|children|(?!was|has|its|his|as|is|this)[a-z]+s)\b")
# Earlier than this, four digits are a year only after a word such as "in".
_MODERN = 1700


@dataclass(frozen=True, slots=True)
class Date:
    text: str
    span: Span
    year: int | None = None
    month: int | None = None
    day: int | None = None

    @property
    def parts(self) -> tuple[int | None, int | None, int | None]:
        return self.year, self.month, self.day

    @property
    def with_preposition(self) -> str:
        return f"{'on' if self.day else 'in'} {self.text}"

    @property
    def readings(self) -> tuple["Date", ...]:
        """07/04/2021 is in April or in July, by the writer's country."""
        is_ambiguous = self.day and self.day <= 12 and self.day != self.month and re.match(r"\d\d?[/.]", self.text)
        return (self, replace(self, month=self.day, day=self.month)) if is_ambiguous else (self,)

    def covers(self, other: "Date") -> bool:
        """Whether this gives all that the other does: 2 April 2019 covers April 2019."""
        return all(theirs in (None, ours) for ours, theirs in zip(self.parts, other.parts, strict=True))

    def is_as_precise_as(self, other: "Date") -> bool:
        return bool(self.day if other.day else self.month if other.month else self.year)

    def conflicts_with(self, other: "Date") -> bool:
        return any(a and b and a != b for a, b in zip(self.parts, other.parts, strict=True))


@dataclass(frozen=True, slots=True)
class Time:
    text: str
    span: Span
    minutes: int
    seconds: int = 0


def find_dates(text: str) -> list[Date]:
    dates: list[Date] = []
    taken = bytearray(len(text))
    for date in _candidates(text):
        start, end = date.span.start, date.span.end
        if not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            dates.append(date)
    return sorted(dates, key=lambda date: date.span)


def find_times(text: str) -> list[Time]:
    return [Time(m[0], Span(*m.span()), _minutes(m), int(m["second"] or 0)) for m in _TIME.finditer(text)]


def _candidates(text: str) -> Iterator[Date]:
    for form in _FORMS:
        for match in form.finditer(text):
            parts = match.groupdict()
            year, month, day = (_number(parts.get(name)) for name in ("year", "month", "day"))
            month, day = NAMED_DAYS.get(plain(parts.get("named")), (month, day))
            if month and day and month > 12:
                month, day = day, month
            date = Date(match[0], Span(*match.span()), year, month, day)
            if any(date.parts) and (month or 0) <= 12 and _is_used_as_a_date(text, date):
                yield date


def _is_used_as_a_date(text: str, date: Date) -> bool:
    """Not so "Theresa May", "1348 metres up" or "2000 people"."""
    before = text[max(0, date.span.start - 10) : date.span.start]
    if _AFTER_PREPOSITION.search(before):
        return True
    if date.year and not date.month:
        is_a_count = _PLURAL.match(text, date.span.end) and not _AFTER_DETERMINER.search(before)
        return date.year >= _MODERN and not is_a_count
    return date.text not in ("May", "March", "August") or comes_after(text, date.span.start, "that")


def _number(part: str | None) -> int | None:
    if not part:
        return None
    return int(part) if part.isdecimal() else ORDINALS.get(fold(part)) or _MONTH_NUMBERS.get(fold(part)[:3])


def _minutes(match: re.Match[str]) -> int:
    if match["named"]:
        return 0 if fold(match["named"]) == "midnight" else 12 * 60
    if digits := match["four_digits"]:
        return int(digits[:2]) * 60 + int(digits[2:])
    if match["half"]:
        return (int(match["hour"]) % 12 + (12 if match["half"] in "pP" else 0)) * 60 + int(match["minute"] or 0)
    return int(match["clock_hour"]) * 60 + int(match["clock_minute"])
