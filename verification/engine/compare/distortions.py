"""A quiet slip in a claim that has all its words from the source: a part's figure for the whole, or "to" for "by"."""

from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.pointing import NEAR_THE_WORST, phrases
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
    odds = [(each, place) for place, each in words if not any(map(place.overlaps, checked))]
    bar = DISTORTS_A_SHORT_SOURCE if sum(map(len, case.sources)) <= SHORT_SOURCE else DISTORTS
    if not odds or (worst := max(odds))[0] <= bar:
        return
    suspects = (place for each, place in odds if each >= worst[0] - NEAR_THE_WORST)
    if span := next((phrase for phrase in phrases(case.said, suspects) if phrase.overlaps(worst[1])), None):
        said = span.of(case.text)
        explanation = f"The claim says “{said}”; the source may not mean quite that."
        yield case.unsupported(Stance.SILENT, explanation, case.evidence, (said, None), span=span)
