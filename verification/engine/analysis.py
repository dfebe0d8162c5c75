"""What a sentence holds, worked out once for every rule that reads it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from verification.engine.document import Span
from verification.engine.lexicon.cues import NEGATIONS
from verification.engine.tokens import Tokens, find_tokens
from verification.engine.values.dates import Date, Time, find_dates, find_times
from verification.engine.values.figure import Figure
from verification.engine.values.figures import find_figures
from verification.engine.values.names import Name, Title, find_names, find_titles
from verification.engine.values.quotations import Quotation, find_quotations
from verification.engine.words import Word, cue, find_words, terms_of

NEGATION = cue(NEGATIONS)
# The claims of a long feature, and the passages read for them.
REMEMBERED = 4_096


@dataclass(frozen=True)
class Analysis:
    """Each part is found when it is first asked for."""

    text: str

    @cached_property
    def words(self) -> list[Word]:
        return find_words(self.text)

    @cached_property
    def tokens(self) -> Tokens:
        return find_tokens(self.text)

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms_of(self.text))

    @cached_property
    def figures(self) -> list[Figure]:
        return find_figures(self.text)

    @cached_property
    def dates(self) -> list[Date]:
        return find_dates(self.text)

    @cached_property
    def times(self) -> list[Time]:
        return find_times(self.text)

    @property
    def quantities(self) -> list[Span]:
        """Where its figures, dates and times stand."""
        return [*(f.span for f in self.figures), *(d.span for d in self.dates), *(t.span for t in self.times)]

    @cached_property
    def names(self) -> list[Name]:
        return find_names(self.text)

    @cached_property
    def titles(self) -> list[Title]:
        return find_titles(self.text)

    @cached_property
    def quotations(self) -> list[Quotation]:
        return find_quotations(self.text)

    @cached_property
    def is_negated(self) -> bool:
        return bool(NEGATION.search(self.text))


@lru_cache(maxsize=REMEMBERED)
def analyse(text: str) -> Analysis:
    return Analysis(text)
