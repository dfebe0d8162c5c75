"""A quiet slip in a claim that has all its words from the source: a part's figure for the whole, or "to" for "by"."""

from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.pointing import NEAR_THE_WORST, phrases
from verification.engine.finding import Stance

# In log-odds. Each error that this stops costs about one true claim, which goes to a person.
DISTORTS = -2.0


def compare(case: Case) -> Iterator[Objection]:
    words = zip(case.places, case.reading.distorted, strict=False) if case.confirmable else ()
    odds = [(each, place) for place, each in words if not any(map(place.overlaps, case.verbatim))]
    if not odds or (worst := max(odds))[0] <= DISTORTS:
        return
    suspects = (place for each, place in odds if each >= worst[0] - NEAR_THE_WORST)
    if span := next((phrase for phrase in phrases(case.said, suspects) if phrase.overlaps(worst[1])), None):
        said = span.of(case.text)
        explanation = f"The claim says “{said}”; the source may not mean quite that."
        yield case.unsupported(Stance.SILENT, explanation, case.evidence, (said, None), span=span)
