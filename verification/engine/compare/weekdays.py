"""Days of the week, and "last week", which a source's own date turns into days of the calendar."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from verification.engine.compare.case import SURE, Case, Objection
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import Severity, Stance
from verification.engine.lexicon.calendar import WEEKDAYS
from verification.engine.passages.passage import Passage
from verification.engine.values.dates import Date
from verification.engine.values.relative_dates import WEEKDAY, find_relative_dates
from verification.engine.values.weekdays import weekday_beside, weekdays_of
from verification.engine.words import terms_of

MOST_TRIALS = 2
_WEEK = re.compile(r"\b(?P<which>last|this|next) week\b", re.IGNORECASE)
_WEEKS_ON = {"last": -1, "this": 0, "next": 1}


def restate(case: Case) -> Case:
    """Tells the model that the source's "yesterday" or "3 March" is the claim's Tuesday, and when "last week" was."""
    for claimed in _claimed(case):
        same = ((given, passage) for given, day, passage in _days_given(case) if day == claimed[0])
        if claimed[0] not in case.premise and (found := next(same, None)):
            aid = f"{found[0].text[0].upper()}{found[0].text[1:]} is {claimed[0]}."
            case = case.aided(aid, found[1], working=f"By the calendar, “{found[0].text}” is a {claimed[0]}.")
    best, published = case.passages[0], case.source.document.metadata.published
    if published and (week := _WEEK.search(best.text)):
        monday = published + timedelta(days=-published.weekday(), weeks=_WEEKS_ON[week["which"].lower()])
        ends = [Date("", Span(0, 0), day.year, day.month, day.day) for day in (monday, monday + timedelta(days=6))]
        for period in (period for period in case.said.dates if all(end.covers(period) for end in ends)):
            working = f"By the source’s own date, “{week[0]}” was in {period.text}."
            case = case.aided(f"{week[0].capitalize()} was in {period.text}.", best, working=working)
    return case


def compare(case: Case) -> Iterator[Objection]:
    """The model hardly notices one wrong day in a long sentence, so a day must be in the passages."""
    for dated in case.said.dates if case.addressed else ():
        yield from _not_its_day(case, dated)
    given = list(_days_given(case))
    for claimed in _claimed(case) if case.addressed else ():
        if claimed[0] in case.premise or any(day == claimed[0] for _, day, _ in given):
            continue
        span = Span(*claimed.span())
        others = {day: passage for _, day, passage in reversed(given) if day not in case.text}
        rivals = [Edit(span, day, (passage,)) for day, passage in others.items() if _tells_of(case, span, passage)]
        if rival := next((edit for edit in rivals[:MOST_TRIALS] if case.mended_by(edit)), None):
            yield case.misquotation(rival, Severity.MEDIUM)
        elif not _is_its_own_day(case, claimed[0]):
            explanation = f"The source does not appear to give the day “{claimed[0]}”."
            yield case.unsupported(Stance.SILENT, explanation, case.evidence, (claimed[0], None))


def _not_its_day(case: Case, dated: Date) -> Iterator[Objection]:
    """The source has the date, and either it or the calendar gives that another day."""
    if not (dated.day and (ours := weekday_beside(case.text, dated))):
        return
    edits = []
    for passage in case.passages:
        for given in (given for given in passage.dates if given.day and not given.conflicts_with(dated)):
            if stated := weekday_beside(passage.text, given):
                days, working = [stated.name], ""
            else:
                days = weekdays_of(replace(given, year=given.year or dated.year))
                working = f"By the calendar, “{given.text}” is a {' or a '.join(days)}."
            if not days or ours.name in days:
                return
            edits.append(Edit(ours.span, days[0], (passage,), working=working))
    yield from (case.misquotation(edit, Severity.MEDIUM) for edit in edits[:1])


def _tells_of(case: Case, day: Span, passage: Passage) -> bool:
    """A sentence may date two events, so the passage must have some of the words that stand by the claim's day."""
    before, after = terms_of(case.text[: day.start]), terms_of(case.text[day.end :])
    return passage in case.passages[:2] and not passage.terms.isdisjoint([*before[-2:], *after[:1]])


def _claimed(case: Case) -> list[re.Match[str]]:
    """Not a day that comes with its date, nor one in a name such as The Sunday Times."""
    days = WEEKDAY.finditer(case.text)
    taken = [*(given.span for given in case.said.dates), *(Span(n.span.start - 1, n.span.end) for n in case.said.names)]
    return [day for day in days if not any(span.start <= day.end() <= span.end for span in taken)]


def _days_given(case: Case) -> Iterator[tuple[Date, str, Passage]]:
    """Each day that the passages name or imply, best passage first."""
    published = case.source.document.metadata.published
    for passage in case.passages:
        for named in WEEKDAY.finditer(passage.text):
            yield Date(named[0], Span(*named.span())), named[0], passage
        for given in (*passage.dates, *(find_relative_dates(passage.text, published) if published else ())):
            if not WEEKDAY.fullmatch(given.text) and (day := _weekday(given, published)):
                yield given, day, passage


def _weekday(given: Date, published: date | None) -> str | None:
    return next(iter(weekdays_of(replace(given, year=given.year or (published.year if published else None)))), None)


def _is_its_own_day(case: Case, day: str) -> bool:
    """A report gives its day once, at the top, and a statement is made on the day that it is dated."""
    published = case.source.document.metadata.published
    heading = ((given, line.text) for line in case.source.around(case.source[0], 0, 1) for given in line.dates)
    is_dated_so = bool(published and WEEKDAYS[published.weekday()] == day) or any(
        day in weekdays_of(given) or ((stated := weekday_beside(text, given)) and stated.name == day)
        for given, text in heading
    )
    return (is_dated_so or case.source.mentions(day.lower())) and case.reading.entailment > SURE
