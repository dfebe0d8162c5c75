"""Finds the passage that bears on one word of a claim, by the words that stand near it."""

from collections import defaultdict

from verification.engine.analysis import Analysis
from verification.engine.compare.case import Case
from verification.engine.document import Span
from verification.engine.passages.locate import dilution
from verification.engine.passages.passage import Passage
from verification.engine.values.relative_dates import WEEKDAY
from verification.engine.words import terms_of

# Each term between a neighbour and the word leaves it this share of its weight, down to a floor.
FADING, FLOOR = 0.7, 0.15
# The weight of neighbours that a passage must have: about two rare words that stand close by.
SAME_PLACE = 3.5


def in_its_place(case: Case, suspect: Span) -> Passage | None:
    """The passage with most of the word's neighbours, unless it has the word too, or no value to set against it."""
    words = [word for word in case.said.words if word.term]
    own = [at for at, word in enumerate(words) if word.span.overlaps(suspect)]
    terms = set(terms_of(suspect.of(case.text)))
    apart = sorted(((abs(at - own[0]), word.term) for at, word in enumerate(words)), reverse=True) if own else []
    scores: dict[Passage, float] = defaultdict(float)
    for term, distance in {term: distance for distance, term in apart if term not in terms}.items():
        holders = case.source.having(term)
        weight = case.source.rarity(len(holders)) * (FLOOR + (1 - FLOOR) * FADING ** (distance - 1))
        for passage in holders:
            scores[passage] += weight / dilution(passage)
    best = max(scores, key=scores.__getitem__, default=None)
    if not best or scores[best] < SAME_PLACE or best.is_row or terms <= best.terms:
        return None
    # The model also finds a contradiction in a value that the passage only lacks.
    return best if _kinds_of_value(case.said, suspect) <= _kinds_of_value(best.said, Span(0, len(best.text))) else None


def _kinds_of_value(said: Analysis, within: Span) -> set[str]:
    places = {
        "figure": [figure.span for figure in said.figures],
        "date": [date.span for date in said.dates],
        "time": [time.span for time in said.times],
        "day": [Span(*day.span()) for day in WEEKDAY.finditer(said.text)],
    }
    return {kind for kind, spans in places.items() if any(map(within.overlaps, spans))}
