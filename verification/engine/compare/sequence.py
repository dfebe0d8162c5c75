"""Which of two events came first, by the source's dates or by its own "before" and "after"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from verification.engine.analysis import analyse
from verification.engine.claims import grammar
from verification.engine.compare.case import LIKELY, SURE, Case, Objection
from verification.engine.compare.edits import Edit
from verification.engine.compare.pointing import IN_DOUBT
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.syntax import NEXT_IN_TIME
from verification.engine.passages.passage import Passage
from verification.engine.tokens import extent
from verification.engine.values.relative_dates import WEEKDAY
from verification.engine.words import any_of, cue, terms_of

MOST_TRIALS = 2
REACH = 20
# In years, months, days and minutes.
NEAR = (0, 6, 15, 6 * 60)
_LOOKS_BACK = cue(["had", "last", "previous", "earlier", "back in", "before", "after", "following", "since"])
_AND_THEN = re.compile(rf",?\s(?P<word>and {any_of(NEXT_IN_TIME)})\s")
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
    if case.said.is_negated or not case.addressed:
        return
    if link := _ORDER.search(case.text):
        yield from _before_or_after(case, link)
    elif link := _AND_THEN.search(case.text):
        yield from _one_and_then_another(case, link)


def _one_and_then_another(case: Case, link: re.Match[str]) -> Iterator[Objection]:
    first = case.text[: link.start()]
    if not (clause := grammar.read_clause(analyse(first).tokens)) or case.said.dates:
        return
    second = f"{extent(clause.subject).of(first)} {case.text[link.end() :].rstrip('.')}"
    if times := _times_out_of_order(case, first, second):
        yield _out_of_order(case, Edit(Span(*link.span("word")), "and earlier"), (first, second), times)


def _out_of_order(case: Case, turned: Edit, events: tuple[str, str], times: tuple[_Moment, _Moment]) -> Objection:
    (first, second), (of_first, of_second) = events, times
    working = f"It appears to have “{second}” {of_second.words}, and “{first}” {of_first.words}."
    edit = replace(turned, passages=(of_second.passage, of_first.passage), working=working)
    return case.misquotation(edit, Severity.HIGH, kind=DeviationType.SOURCE_CONTRADICTION, fixable=False)


def _before_or_after(case: Case, link: re.Match[str]) -> Iterator[Objection]:
    events = case.text[: link.start()], case.text[link.end() :].rstrip(".")
    first, second = events if link["word"] == "before" else reversed(events)
    turned = Edit(Span(*link.span("word")), "after" if link["word"] == "before" else "before", case.passages[:1])
    are_clauses = all(grammar.read_clause(analyse(event).tokens) and not analyse(event).dates for event in events)
    if are_clauses and (times := _times_out_of_order(case, first, second)):
        yield _out_of_order(case, turned, (first, second), times)
    elif case.supported and _is_told_the_other_way(case, first, second):
        yield case.misquotation(turned, Severity.HIGH, kind=DeviationType.SOURCE_CONTRADICTION, fixable=False)
    elif case.supported and not _ORDER.search(case.passages[0].text) and _is_a_guess(case, link["word"], turned):
        explanation = "The source appears to have both things, but not which came first."
        yield case.unsupported(Stance.SILENT, explanation, case.evidence, (link["word"], None), span=turned.span)


def _is_told_the_other_way(case: Case, first: str, second: str) -> bool:
    """The source's own "before" or "after" has the claim's later event on its earlier side, and the reverse."""
    text = case.passages[0].text
    if len(links := list(_ORDER.finditer(text))) != 1 or not links[0].start():
        return False
    sides = [set(terms_of(side)) for side in (text[: links[0].start()], text[links[0].end() :])]
    sooner, later = sides if links[0]["word"] == "before" else reversed(sides)
    ours = [set(terms_of(event)) for event in (first, second)]
    is_turned = all(
        mine & theirs - other for mine, theirs, other in ((ours[0], later, sooner), (ours[1], sooner, later))
    )
    return is_turned and not (ours[0] & sooner - later or ours[1] & later - sooner)


def _is_a_guess(case: Case, word: str, turned: Edit) -> bool:
    """The model passes either order. News tells of one thing "after" another so often that this needs its doubt too."""
    return (word == "before" or case.doubt_of(turned.span) > IN_DOUBT) and case.support_for(turned) > LIKELY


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
    times = ((time, passage) for passage in case.passages for time in passage.said.times)
    return found + [_Moment(f"at {time.text}", (None, None, None, time.minutes), p, time.span) for time, p in times]


def _time_of(case: Case, event: str, moments: list[_Moment]) -> _Moment | None:
    alone = replace(case, claim=replace(case.claim, text=event), edits=())
    near = [moment for moment in moments if not moment.passage.terms.isdisjoint(terms_of(event))]
    near.sort(key=lambda moment: -alone.closeness(moment.passage, moment.span))
    return next((moment for moment in near[:MOST_TRIALS] if _happened(case, event, moment)), None)


def _happened(case: Case, event: str, moment: _Moment) -> bool:
    return case.reader.entailment(case.premise, f"{event[0].upper()}{event[1:]} {moment.words}.") > SURE
