"""Which of two events came first, where the source dates them both."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from verification.engine.claims import grammar
from verification.engine.claims.tokens import tokenise
from verification.engine.compare.case import NEGATION, SURE, Case, Edit, Objection
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity
from verification.engine.passages.passage import Passage
from verification.engine.values.dates import find_dates, find_times
from verification.engine.values.relative_dates import WEEKDAY
from verification.engine.words import cue, terms_of

MOST_TRIALS = 2
REACH = 20
# In years, months, days and minutes.
NEAR = (0, 6, 15, 6 * 60)
_LOOKS_BACK = cue(["had", "last", "previous", "earlier", "back in", "before", "after", "following", "since"])
_ORDER = re.compile(r",?(?:\s(?:shortly|soon|just|only|long|well))?\s(?P<word>before|after)\s")


@dataclass(frozen=True, slots=True)
class _Moment:
    """`parts` are a year, a month, a day and a minute, each missing where the source does not give it."""

    words: str
    parts: tuple[int | None, ...]
    passage: Passage
    span: Span

    def precedes(self, other: "_Moment") -> bool:
        for at, (ours, theirs) in enumerate(zip(self.parts, other.parts, strict=True)):
            if ours is not None and theirs is not None and ours != theirs:
                if at == 0 or None not in (self.parts[at - 1], other.parts[at - 1]):
                    return ours < theirs
                # With no year, November may be the one before March. It must be near, and told as what came next.
                return 0 < theirs - ours <= NEAR[at] and self._leads_on_to(other)
        return False

    def _leads_on_to(self, other: "_Moment") -> bool:
        is_above = (self.passage.position, self.span) < (other.passage.position, other.span)
        return is_above and not _LOOKS_BACK.search(other.passage.text, 0, other.span.end + REACH)


def compare(case: Case) -> Iterator[Objection]:
    link = _ORDER.search(case.text)
    if not link or NEGATION.search(case.text) or not case.addressed:
        return
    events = case.text[: link.start()], case.text[link.end() :].rstrip(".")
    if not all(grammar.read_clause(tokenise(event)) and not find_dates(event) for event in events):
        return
    first, second = events if link["word"] == "before" else reversed(events)
    if times := _times_out_of_order(case, first, second):
        of_first, of_second = times
        working = f"It appears to have “{second}” {of_second.words}, and “{first}” {of_first.words}."
        other_word = "after" if link["word"] == "before" else "before"
        edit = Edit(Span(*link.span("word")), other_word, (of_second.passage, of_first.passage), working=working)
        yield case.misquotation(edit, Severity.HIGH, kind=DeviationType.SOURCE_CONTRADICTION, fixable=False)


def _times_out_of_order(case: Case, first: str, second: str) -> tuple[_Moment, _Moment] | None:
    """When each event happened, if the one that the claim puts first came second."""
    moments = _moments(case)
    of_first = _time_of(case, first, [one for one in moments if any(other.precedes(one) for other in moments)])
    of_second = of_first and _time_of(case, second, [one for one in moments if one.precedes(of_first)])
    if not (of_first and of_second):
        return None
    # Either may have happened more than once.
    first_also_sooner = _time_of(case, first, [one for one in moments if not of_second.precedes(one)])
    second_also_later = _time_of(case, second, [one for one in moments if not one.precedes(of_first)])
    return None if first_also_sooner or second_also_later else (of_first, of_second)


def _moments(case: Case) -> list[_Moment]:
    """Times of day are in order only if the passages tell of one day."""
    dates = ((date, passage) for passage in case.passages for date in passage.dates if len(date.readings) == 1)
    found = [_Moment(date.with_preposition, (*date.parts, None), passage, date.span) for date, passage in dates]
    days = {moment.parts for moment in found if moment.parts[2]}
    if len(days) > 1 or len(set(WEEKDAY.findall(case.premise))) > 1:
        return found
    times = ((time, passage) for passage in case.passages for time in find_times(passage.text))
    return found + [_Moment(f"at {time.text}", (None, None, None, time.minutes), p, time.span) for time, p in times]


def _time_of(case: Case, event: str, moments: list[_Moment]) -> _Moment | None:
    alone = replace(case, claim=replace(case.claim, text=event), edits=())
    near = [moment for moment in moments if not moment.passage.terms.isdisjoint(terms_of(event))]
    near.sort(key=lambda moment: -alone.closeness(moment.passage, moment.span))
    return next((moment for moment in near[:MOST_TRIALS] if _happened(case, event, moment)), None)


def _happened(case: Case, event: str, moment: _Moment) -> bool:
    return case.reader.entailment(case.premise, f"{event[0].upper()}{event[1:]} {moment.words}.") > SURE
