"""A name, month or day that the model reads past. One wrong word hardly moves its verdict on a long sentence."""

from collections.abc import Iterator

from verification.engine.claims.people import person_named
from verification.engine.compare.case import MENDED, Case, Objection
from verification.engine.compare.pointing import IN_DOUBT
from verification.engine.document import Span
from verification.engine.finding import Stance
from verification.engine.values.relative_dates import WEEKDAY

# The model is this sure of a name that the source lacks when it knows it for another word, as English for British.
KNOWN = 0.98


def compare(case: Case) -> Iterator[Objection]:
    if not case.supported:
        return
    bars = dict.fromkeys(_other_forenames(case), MENDED) | dict.fromkeys(_values(case), IN_DOUBT)
    for span, bar in bars.items():
        if not case.restates(span) and case.doubt_of(span) > bar:
            words = span.of(case.text)
            explanation = f"The source does not appear to have “{words}” in this connection."
            yield case.unsupported(Stance.SILENT, explanation, case.evidence, (words, None), span=span)


def _other_forenames(case: Case) -> Iterator[Span]:
    """The model doubts "Bill" for William less than "Marian" for Miriam."""
    for name in case.said.names:
        first, last = name.words[0], name.words[-1]
        if len(name.words) == 2 and not case.mentions(first.term) and person_named(name, case.said):
            given = (other for source in case.sources for p in source.mentioning({last.term}) for other in p.names)
            if any(len(other.words) > 1 and other.words[-1].term == last.term for other in given):
                yield first.span


def _values(case: Case) -> Iterator[Span]:
    """A source may well go without a forename, or spell out an acronym."""
    for name in case.said.names:
        last = name.words[-1]
        if not (name.doubtful or last.text.isupper() or case.mentions(last.term) or case.reading.entailment > KNOWN):
            yield name.span
    yield from (date.span for date in case.said.dates if date.month and not date.day)
    yield from (Span(*day.span()) for day in WEEKDAY.finditer(case.text))
