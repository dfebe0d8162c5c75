"""Dates and times of day, as precisely as the claim gives them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from verification.engine.analysis import analyse
from verification.engine.compare.case import SAME_STATEMENT, SURE, Case, Objection
from verification.engine.compare.datelines import without_the_day_of_saying
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import Severity, Stance
from verification.engine.lexicon.calendar import MONTHS, ONE_TIME_EVENTS
from verification.engine.passages.passage import Passage
from verification.engine.values.dates import Date
from verification.engine.values.relative_dates import WEEKDAY, find_relative_dates
from verification.engine.values.units import COUNT
from verification.engine.words import cue

MOST_DATES = 4
MOST_TRIALS = 2
MOST_MENTIONS = 50
# "After 1921" is a limit and not a date. The model can compare those.
_LIMIT = re.compile(r"\b(?:before|after|prior to|earlier than|later than)\s$", re.IGNORECASE)
_DECADE = re.compile(r"(?<=\bthe )(?P<tens>(?:1\d|20)\d)0s\b")
_EVENT = cue(ONE_TIME_EVENTS)
_DEADLINE = re.compile(
    r"\b(?:must|requires?|required|aims?|pledged|promised|target|due|will|until)\b.*\bby\s(?:the\s\w+\sof\s)?$"
)


def restate(case: Case) -> Case:
    """Tells the model that two forms are one date, and what the source's "Tuesday" and "last year" were."""
    dates = case.said.dates
    case = case.edited(*filter(None, (without_the_day_of_saying(case, date) for date in dates)))
    case = case.edited(*filter(None, (_done_sooner(case, date) for date in dates)))
    for claimed in _claimed(case):
        if any(claimed.text in passage.text for passage in case.passages):
            continue
        for given, passage in _given(case):
            is_relative = given.span not in [date.span for date in passage.dates]
            is_the_same = any(given.parts == reading.parts for reading in claimed.readings)
            if is_the_same or (is_relative and given.covers(claimed)):
                is_so = f"is in {claimed.text}" if given.day and not claimed.day else f"is {claimed.text}"
                aid = f"{given.text[0].upper()}{given.text[1:]} {is_so}."
                words = given.text if len(claimed.readings) > 1 else claimed.text
                working = f"By the source’s own date, “{given.text}” {is_so}." if is_relative else ""
                case = case.edited(Edit(claimed.span, words, (passage,), aid, working))
                break
    return _with_decades(case.edited(*_same_times(case)))


def _same_times(case: Case) -> Iterator[Edit]:
    """The model does not see that 17:30 is 5.30 pm."""
    best = case.passages[0]
    given = {(time.minutes, time.seconds): time for time in best.said.times}
    for ours in case.said.times:
        if (theirs := given.get((ours.minutes, ours.seconds))) and theirs.text != ours.text:
            yield Edit(ours.span, theirs.text, (best,))


def _with_decades(case: Case) -> Case:
    best, decade = case.passages[0], _DECADE.search(case.text)
    years = [str(d.year) for d in best.dates if decade and d.year and d.year // 10 == int(decade["tens"])]
    if not decade or not years:
        return case
    aid = f"The {decade[0]} include {' and '.join(years)}."
    return case.aided(aid, best, working=aid)


def compare(case: Case) -> Iterator[Objection]:
    if not case.addressed:
        return
    for claimed in _claimed(case):
        rival = _proven_rival(case, claimed)
        if rival and not _is_another_period(case, claimed):
            yield case.misquotation(rival, Severity.MEDIUM)
        elif other := rival or _other_year(case, claimed):
            yield case.about_another(other)
        elif not case.contradicted and not _is_given(case, claimed):
            yield _not_given(case, claimed)
    if case.contradicted and (rival := next((e for e in _other_times(case) if case.support_for(e) > SURE), None)):
        yield case.misquotation(rival, Severity.MEDIUM)


def _claimed(case: Case) -> list[Date]:
    dates = [date for date in case.said.dates[:MOST_DATES] if not without_the_day_of_saying(case, date)]
    return [d for d in dates if not _LIMIT.search(case.text[: d.span.start][-14:]) and not _done_sooner(case, d)]


def _done_sooner(case: Case, claimed: Date) -> Edit | None:
    """What closed in 2018 "had closed by 2020". A figure for 2018 may have changed since."""
    best, by = case.passages[0], Span(claimed.span.start - len("by "), claimed.span.end)
    if not by.of(case.text).lower().startswith("by ") or " had " not in case.text or case.said.figures:
        return None
    if len(best.dates) != 1:  # It may have reopened at another.
        return None
    [given] = best.dates
    shared = [pair for pair in zip(given.parts, claimed.parts, strict=True) if all(pair)]
    is_sooner = [theirs for theirs, _ in shared] < [ours for _, ours in shared]
    if not is_sooner or bool(given.year) != bool(claimed.year):
        return None
    return Edit(by, given.with_preposition, (best,))


def _given(case: Case) -> list[tuple[Date, Passage]]:
    """The passages' dates in each way that they can be read, closest to the claim's words first."""
    published = case.source.document.metadata.published
    found = [
        (reading, passage)
        for passage in case.passages
        for date in (*passage.dates, *(find_relative_dates(passage.text, published) if published else ()))
        for reading in date.readings
    ]
    return sorted(found, key=lambda pair: -case.closeness(pair[1], pair[0].span))


def _proven_rival(case: Case, claimed: Date) -> Edit | None:
    """The source's own date for this place in the claim, if it is not the claim's."""
    given = [(date, passage) for date, passage in _given(case) if date.is_as_precise_as(claimed)]
    fitting = [date.span for date, _ in given if not all(map(date.conflicts_with, claimed.readings))]
    if fitting and case.supported:
        given = given[: [date.span for date, _ in given].index(fitting[0])]
    elif case.reading.neutral > SURE and (fitting or case.share_in(case.passages[:3]) < SAME_STATEMENT):
        return None
    own = [date.parts for date in case.said.dates]
    rivals: dict[str, Edit] = {}
    for date, passage in given:
        if date.span not in fitting and date.parts not in own and date in passage.dates and not _is_dateline(passage):
            words = _in_the_style_of(claimed, date)
            rivals.setdefault(words, Edit(claimed.span, words, (passage,)))
    trials = list(rivals.values())[:MOST_TRIALS]
    return next((edit for edit in trials if case.support_for(edit) > case.bar_for_rivals), None)


def _is_dateline(passage: Passage) -> bool:
    """A line with little but a date says when the page was written, not when anything happened."""
    return sum(not term[0].isdigit() for term in passage.terms) <= 4 and not passage.text.endswith(".")


def _in_the_style_of(claimed: Date, given: Date) -> str:
    """The source's date, no more precise than the claim's, and with any year that only the claim has."""
    if not given.month or not claimed.month:
        return str(given.year)
    if not claimed.day:
        return f"{MONTHS[given.month - 1]} {(given.year or claimed.year) if claimed.year else ''}".strip()
    if claimed.year and not given.year:
        return f"{given.text}{',' if given.text[-1].isdigit() else ''} {claimed.year}"
    return given.text


def _is_another_period(case: Case, claimed: Date) -> bool:
    """A figure for another year says nothing of this one. Only an event or a deadline has a single date."""
    is_one_date = _EVENT.search(case.text) or _DEADLINE.search(case.text, 0, claimed.span.start)
    if claimed.month or case.source.having(str(claimed.year)) or is_one_date:
        return False
    return not case.contradicted or any(f.value > 100 or f.unit != COUNT for f in case.said.figures)


def _other_year(case: Case, claimed: Date) -> Edit | None:
    """The source has the claim's very figure, but for another year."""
    best, values = case.passages[0], {figure.value for figure in case.said.figures}
    year = next((date.year for date in best.dates if date.year), None)
    if year and case.contradicted and _is_another_period(case, claimed) and values & {f.value for f in best.figures}:
        return Edit(claimed.span, str(year), (best,))
    return None


def _is_given(case: Case, claimed: Date) -> bool:
    """A source may give a day in one place, and its year in another or as its date of publication."""
    dates = [date for date, _ in _given(case)] + analyse(case.source.title).dates
    for part in (claimed.year, claimed.day):
        dates += [date for passage in case.source.having(str(part))[:MOST_MENTIONS] for date in passage.dates]
    if published := case.source.document.metadata.published:
        dates.append(replace(claimed, year=published.year, month=published.month, day=published.day))
    elif case.supported and any(WEEKDAY.search(passage.text) for passage in case.passages):
        dates.append(replace(claimed, year=None))  # "On Tuesday" may be the day, and nothing says that it is not.
    if any(date.month == claimed.month for date in dates) and _has_the_bare_day(case.passages[0], claimed):
        dates.append(replace(claimed, year=None))
    has_day = not claimed.day or any(date.parts[1:] == ours.parts[1:] for date in dates for ours in claimed.readings)
    return has_day and _has_the_year(case, claimed, dates)


def _has_the_bare_day(passage: Passage, claimed: Date) -> bool:
    """A report on July says "on the 18th"."""
    has_another_month = any(date.month not in (None, claimed.month) for date in passage.dates)
    return not has_another_month and bool(re.search(rf"\bon the {claimed.day}(?:st|nd|rd|th)(?! of)\b", passage.text))


def _has_the_year(case: Case, claimed: Date, dates: list[Date]) -> bool:
    if not claimed.year:
        return True
    # A page from December that says "in June" means the next year.
    has_bare_month = any(claimed.month and date.month == claimed.month and not date.year for date in dates)
    years = (claimed.year, claimed.year - 1) if has_bare_month else (claimed.year,)
    return any(case.source.mentions(str(year)) for year in years) or any(date.year in years for date in dates)


def _not_given(case: Case, claimed: Date) -> Objection:
    for given, passage in _given(case):
        if claimed.covers(given):
            explanation = f"The claim says “{claimed.text}”; the source appears to say only “{given.text}”."
            return case.unsupported(Stance.SILENT, explanation, [passage], (claimed.text, given.text))
    explanation = f"The source does not appear to give the date “{claimed.text}”."
    return case.unsupported(Stance.SILENT, explanation, case.evidence, (claimed.text, None))


def _other_times(case: Case) -> Iterator[Edit]:
    for passage in case.passages[:2]:
        for ours in case.said.times[:MOST_TRIALS]:
            others = [theirs for theirs in passage.said.times if theirs.minutes != ours.minutes]
            yield from (Edit(ours.span, theirs.text, (passage,)) for theirs in others[:MOST_TRIALS])
