"""A claim as a question put to one table, with an account of which of its words the table explains."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from verification.engine.analysis import analyse
from verification.engine.document import Span
from verification.engine.lexicon import sheets as lexicon
from verification.engine.lexicon.numbers import MOVEMENTS
from verification.engine.sheets.sheet import Column, Sheet, key_of, terms_in, with_capital_months
from verification.engine.values.figure import Figure
from verification.engine.values.units import COUNT
from verification.engine.words import Word, fold, term_of

LINKS, MONEY_LINKS, ROWS = map(terms_in, (lexicon.LINKS, lexicon.MONEY_LINKS, lexicon.ROWS))
_SUMS = terms_in(lexicon.SUMS)
_DERIVED = terms_in(lexicon.DERIVED | lexicon.ASKING | MOVEMENTS)
_THAT_TIME = re.compile(r"that (?:day|week|month|season|year|period|time)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Doubt:
    """A reason why other rows may be meant. Unless it `is_grave`, a claim that agrees with the result settles it."""

    reason: str
    is_grave: bool = False


class Wording:
    """Each word is used at most once. A word that is never used may change the question, so it is kept in view."""

    def __init__(self, text: str, sheet: Sheet) -> None:
        self.said = analyse(with_capital_months(text))
        self.text, self.sheet = self.said.text, sheet
        self.doubts: list[Doubt] = []
        self._used = [figure.span for figure in self.said.figures if self._is_in_a_heading(figure)]

    def copy(self) -> "Wording":
        """For trying one question without spoiling the next."""
        other = Wording(self.text, self.sheet)
        other.doubts, other._used = list(self.doubts), list(self._used)
        return other

    def use(self, *spans: Span) -> None:
        self._used += spans

    def is_free(self, span: Span) -> bool:
        return not any(map(span.overlaps, self._used))

    def key(self, word: Word) -> str:
        return key_of(word.text) if word.span.start or len(word.text) > 1 else word.term

    @property
    def words(self) -> list[Word]:
        """Those not yet used that have a meaning of their own."""
        return [word for word in self.said.words if self.key(word) and self.is_free(word.span)]

    @property
    def terms(self) -> frozenset[str]:
        return frozenset(word.term for word in self.words)

    @property
    def figures(self) -> list[Figure]:
        return [figure for figure in self.said.figures if self.is_free(figure.span)]

    def find(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return next((match for match in pattern.finditer(self.text) if self.is_free(Span(*match.span()))), None)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := self.find(pattern):
            self.use(Span(*match.span()))
        return match

    def take_terms(self, terms: Collection[str]) -> None:
        self.use(*(word.span for word in self.words if word.term in terms))

    def word_before(self, span: Span) -> str:
        """Leaving out "the"."""
        before = (fold(word.text) for word in reversed(self.said.words) if word.span.end <= span.start)
        return next((word for word in before if word != "the"), "")

    def best_named(self, columns: Iterable[Column], terms: Collection[str]) -> Column | None:
        """The one column whose header has the most of those terms, and then the fewest others."""
        named, subject = (column for column in columns if not column.terms.isdisjoint(terms)), self.sheet.subject_terms
        fits = {
            c: (len((c.terms | subject).intersection(terms)), -len(c.needed_terms.difference(terms))) for c in named
        }
        best = [column for column, fit in fits.items() if fit == max(fits.values())]
        return best[0] if len(best) == 1 else None

    def measure(self, columns: Iterable[Column], figure: Figure | None) -> Column | None:
        """The column of numbers that the claim is about: by its header, or else as the only one of money."""
        is_money = figure.unit.family == "money" if figure else bool(self.terms & MONEY_LINKS)
        fitting = [column for column in columns if column.is_a_measure and (not figure or may_hold(column, figure))]
        terms = self.terms | terms_in([figure.text] if figure and figure.unit != COUNT else [])
        money = [column for column in fitting if column.may_be_money and is_money]
        return self.best_named(fitting, terms - _SUMS) or (money[0] if len(money) == 1 else None)

    def take_measure(self, column: Column) -> None:
        known = self.said.terms | self.sheet.subject_terms | LINKS | (MONEY_LINKS if column.may_be_money else set())
        if not column.needed_terms <= known:
            self.doubts.append(Doubt(f"The claim does not name the column “{column.header}” in full.", is_grave=True))
        self.take_terms(column.terms | (MONEY_LINKS if column.may_be_money else set()))

    @property
    def asks_for_more(self) -> bool:
        """Whether an unused word, such as "before", "rate" or a number, asks for something else than was worked out."""
        others = _DERIVED.union(*(column.needed_terms for column in self.sheet.columns if column.is_a_measure))
        if self.figures or any(word.term in others or word.term[:1].isdigit() for word in self.unexplained):
            return True
        words = (word for word in self.said.words if self.is_free(word.span))
        return any(fold(word.text) in lexicon.LOGIC or _THAT_TIME.match(self.text, word.span.start) for word in words)

    def may_mean_another_column(self, used: Collection[Column]) -> bool:
        """As "directed by Lee" does, where Lee is under "written by"."""
        labels = [column for column in self.sheet.columns if column.holds_words]
        is_named = any(column.terms & self.terms for column in labels if column not in used)
        return is_named and any(not column.terms & self.said.terms for column in labels if column in used)

    @property
    def unexplained(self) -> list[Word]:
        labels = (column.terms for column in self.sheet.columns if not column.is_a_measure)
        money = (MONEY_LINKS for column in self.sheet.columns if column.is_a_measure and column.may_be_money)
        known = self.sheet.subject_terms.union(LINKS, ROWS, *labels, *money)
        return [word for word in self.words if word.term not in known or self._is_part_of_a_name(word)]

    def _is_in_a_heading(self, figure: Figure) -> bool:
        """As the 1 of "Tier 1 events" is."""
        before = self.word_before(figure.span)
        name = re.compile(rf"\b{re.escape(before)} {re.escape(figure.text)}(?![.,]?\d)", re.IGNORECASE)
        return bool(term_of(before) and name.search(self.sheet.reader.heading))

    def _is_part_of_a_name(self, word: Word) -> bool:
        """As in "Lake City", unless that is what the table's rows are."""
        own = self.sheet.subject_terms.union(*(column.terms for column in self.sheet.columns if column.holds_words))
        return word.term in LINKS - own and word.text[0].isupper() and word.span.start > 0


def may_hold(column: Column, figure: Figure) -> bool:
    if figure.unit == COUNT:
        return column.unit.family not in ("money", "percent") or column.unit.measure == "points"
    is_bare = column.unit == COUNT and (figure.unit.family != "money" or column.may_be_money)
    return is_bare or column.unit.may_measure_as(figure.unit)
