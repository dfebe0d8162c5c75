"""A quiet slip in a claim that has all its words from the source: a part's figure for the whole, or "to" for "by"."""

from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.pointing import worst_phrase
from verification.engine.compare.support import SHORT_SOURCE
from verification.engine.finding import Stance

# In log-odds. With a short source, the lower bar would stop far more true claims than errors.
DISTORTS, DISTORTS_A_SHORT_SOURCE = -1.0, 0.0


def compare(case: Case) -> Iterator[Objection]:
    # The branch has learnt from prose alone.
    if case.passages[0].is_row or not case.confirmable:
        return
    words = zip(case.places, case.reading.distorted, strict=False)
    # Code has checked a quotation to the letter, and a figure or a date that it put in the source's terms.
    checked = [*case.verbatim, *(edit.span for edit in case.edits if edit.passages)]
    odds = [(place, each) for place, each in words if not any(map(place.overlaps, checked))]
    bar = DISTORTS_A_SHORT_SOURCE if case.source_size <= SHORT_SOURCE else DISTORTS
    if any(each > bar for _, each in odds) and (span := worst_phrase(case.said, odds)):
        said = span.of(case.text)
        explanation = f"The claim says “{said}”; the source may not mean quite that."
        yield case.unsupported(Stance.SILENT, explanation, case.evidence, (said, None), span=span)
