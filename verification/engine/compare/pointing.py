"""From the model's doubt about each word to the few words that a checker would underline."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from verification.engine.analysis import Analysis
from verification.engine.document import Span
from verification.engine.lexicon.calendar import TIME_PREPOSITIONS
from verification.engine.words import Word, terms_of

# A word is in doubt from these log-odds, or when it is this near to the worst word's.
IN_DOUBT, NEAR_THE_WORST = -0.5, 0.5
# Doubt runs on over so many small words.
LONGEST_BRIDGE = 2


@dataclass(frozen=True, slots=True)
class Doubt:
    """The log-odds that the passages lack a word of the claim, and that they have something else in its place."""

    span: Span
    unsupported: float
    contradicted: float


def doubted_phrases(claim: Analysis, doubts: Sequence[Doubt]) -> list[Span]:
    """At least one, in order."""
    worst = max((doubt.unsupported for doubt in doubts), default=0)
    doubted = (doubt for doubt in doubts if doubt.unsupported >= min(IN_DOUBT, worst - NEAR_THE_WORST))
    # Doubt spills over onto the small words around the one that is at fault.
    spans = [doubt.span for doubt in doubted if doubt.unsupported == worst or terms_of(doubt.span.of(claim.text))]
    return phrases(claim, spans) or [Span(0, len(claim.text))]


def clashing_phrase(claim: Analysis, doubts: Sequence[Doubt]) -> Span | None:
    """The words that the passages most surely give otherwise."""
    return worst_phrase(claim, [(doubt.span, doubt.contradicted) for doubt in doubts])


def worst_phrase(claim: Analysis, odds: Sequence[tuple[Span, float]]) -> Span | None:
    """The word with the highest log-odds, and those beside it that are nearly as high."""
    if not odds:
        return None
    worst, highest = max(odds, key=lambda word: word[1])
    spans = [span for span, each in odds if each >= highest - NEAR_THE_WORST]
    return next((phrase for phrase in phrases(claim, spans) if phrase.overlaps(worst)), None)


def phrases(claim: Analysis, spans: Iterable[Span]) -> list[Span]:
    """Whole words, and whole figures, dates and titles. Near neighbours are joined."""
    values = [*claim.quantities, *(title.span for title in claim.titles)]
    marked = list(spans)
    marked += [value for value in values if any(value.overlaps(span) for span in marked)]
    runs: list[Span] = []
    between: list[Word] = []
    for word in claim.words:
        if not any(word.span.overlaps(span) for span in marked):
            between.append(word)
            continue
        if runs and len(between) <= LONGEST_BRIDGE and not any(small.term for small in between):
            runs[-1] = Span(runs[-1].start, word.span.end)
        else:
            runs.append(word.span)
        between = []
    return runs


def with_its_preposition(claim: Analysis, span: Span) -> Span:
    """ "On Friday" is a part of a claim, as "Friday" alone is not."""
    before = next((word for word in claim.words if word.span.end + 1 == span.start), None)
    return (
        Span(before.span.start, span.end)
        if before and before.text.lower() in {*TIME_PREPOSITIONS, "on", "at"}
        else span
    )


def the_rest(claim: Analysis, lacking: Sequence[Span]) -> tuple[Span, ...]:
    """The stretches of the claim outside those spans."""
    rest: list[Span] = []
    is_running = False
    for word in claim.words:
        if any(word.span.overlaps(span) for span in lacking):
            is_running = False
        else:
            rest.append(Span(rest.pop().start, word.span.end) if is_running else word.span)
            is_running = True
    return tuple(rest)
