"""A source cut into passages and indexed by term."""

import math
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from hashlib import sha256
from itertools import islice

from verification.engine.document import BlockKind, Document, Span
from verification.engine.finding import Excerpt
from verification.engine.lexicon.cues import RETRACTIONS, REVISIONS
from verification.engine.passages.cutting import cut
from verification.engine.passages.passage import Passage
from verification.engine.sheets.sheets import Sheets
from verification.engine.values.figure import Bound, Figure
from verification.engine.words import cue, terms_of

LONGEST_EXCERPT = 1200
SENTENCES_IN_AN_EXCERPT = 3
MOST_MENTIONS = 20
LONGEST_TITLE, LONGEST_TITLE_WORDS = 200, 25
# How far off a passage's figure may be and still be worth reading: for a plain figure, and for "more than 800".
NEAR, NEAR_ENOUGH = Decimal("0.05"), Decimal("0.15")
# Reading figures is slow. Past this many passages with numbers, a figure is found only by its digits.
MOST_PASSAGES_SIZED = 3000
_REVISION = re.compile(rf"(?<!trading ){cue(REVISIONS, RETRACTIONS).pattern}", re.IGNORECASE)


def rarity(holders: int, passages: int) -> float:
    """The weight of a term that so many of the passages have."""
    return math.log(1 + (passages + 1) / (holders + 0.5))


class Passages:
    """Never changed once made, so threads may share one."""

    def __init__(self, document: Document, *, sheets: Sheets | None = None, near: str = "") -> None:
        self.document = document
        self.sheets = sheets or Sheets(document)
        self._passages = cut(self.sheets.abridged(near))
        self._by_term: dict[str, list[Passage]] = defaultdict(list)
        for passage in self._passages:
            for term in passage.terms:
                self._by_term[term].append(passage)

    def __len__(self) -> int:
        return len(self._passages)

    def __iter__(self) -> Iterator[Passage]:
        return iter(self._passages)

    def __getitem__(self, position: int) -> Passage:
        return self._passages[position]

    def narrowed(self, text: str) -> "Passages":
        """Of a very long table, only the rows near one claim are cut into passages."""
        return Passages(self.document, sheets=self.sheets, near=text) if self.sheets.are_long else self

    def having(self, term: str) -> Sequence[Passage]:
        return self._by_term.get(term, ())

    def mentioning(self, terms: Iterable[str]) -> list[Passage]:
        """The first few passages with each of the terms, which are enough to learn who someone is."""
        return list(dict.fromkeys(passage for term in terms for passage in self.having(term)[:MOST_MENTIONS]))

    def with_about(self, figure: Figure) -> list[Passage]:
        """The passages that have nearly this figure, in any unit of its kind."""
        sizes = self._by_size.get(figure.unit.measure, [])
        size = abs(figure.value * figure.unit.size)
        reach = NEAR if figure.bound is Bound.EXACT else NEAR_ENOUGH
        start, end = (bisect(sizes, (size * factor, 0)) for factor in (1 - reach, 1 + reach))
        return [self._passages[position] for position in sorted({position for _, position in sizes[start:end]})]

    def rarity(self, holders: int) -> float:
        return rarity(holders, len(self))

    @cached_property
    def _by_size(self) -> dict[str, list[tuple[Decimal, int]]]:
        sizes = defaultdict(list)
        numbered = (passage for passage in self._passages if any(term[0].isdigit() for term in passage.terms))
        for passage in islice(numbered, MOST_PASSAGES_SIZED):
            for figure in passage.figures:
                sizes[figure.unit.measure].append((abs(figure.value * figure.unit.size), passage.position))
        return {measure: sorted(found) for measure, found in sizes.items()}

    def around(self, passage: Passage, before: int = 1, after: int = 1) -> list[Passage]:
        return self._passages[max(0, passage.position - before) : passage.position + after + 1]

    def with_lead_in(self, passage: Passage) -> list[Passage]:
        """The passage, after the sentence before it if it leans on that."""
        return self.around(passage, 1, 0) if passage.leans_back else [passage]

    @cached_property
    def title(self) -> str:
        """What the source is about: its title, or a short first line that is no sentence."""
        if (title := self.document.metadata.title) and not self.document.borrowed_title:
            return title[:LONGEST_TITLE]
        first = self._passages[0] if self._passages else None
        is_a_line = first and first.span == first.block.span and first.length <= LONGEST_TITLE_WORDS
        return first.text if first and is_a_line and not first.text.rstrip('"”').endswith(".") else ""

    @cached_property
    def title_terms(self) -> frozenset[str]:
        return frozenset(terms_of(self.title))

    @cached_property
    def identity_terms(self) -> frozenset[str]:
        """The terms by which the source says what it is and who issued it."""
        metadata = self.document.metadata
        opening = (passage.text for passage in self._passages[:3] if passage.length <= LONGEST_TITLE_WORDS)
        return frozenset(terms_of(" ".join((self.title, metadata.publisher or "", *metadata.authors, *opening))))

    @cached_property
    def notices(self) -> list[Passage]:
        """The passages that announce a revision or a correction."""
        return [p for p in self._passages if p.block.kind is BlockKind.CORRECTION or _REVISION.search(p.text)]

    @cached_property
    def digest(self) -> str:
        """Of all that a finding can depend on."""
        document = self.document
        whole = f"{document.metadata}{document.transcribed}{document.borrowed_title}{document.text}"
        return sha256(whole.encode(errors="replace")).hexdigest()

    @property
    def in_english(self) -> bool:
        return (self.document.metadata.language or "en").lower().startswith("en")

    def mentions(self, term: str) -> bool:
        return term in self._by_term or term in self.identity_terms

    @property
    def introduction(self) -> list[str]:
        """The publisher and the title, to be read before any passage."""
        publisher = self.document.metadata.publisher or ""
        return [line for line in ("" if publisher in self.title else publisher, self.title) if line]

    def excerpt(self, main: Passage, *others: Passage, longest: int = LONGEST_EXCERPT) -> Excerpt:
        """The main passage, widened to those of the others that stand close enough."""
        shown = [main]
        for other in others:
            first, *_, last = sorted([*shown, other], key=lambda passage: passage.position)
            is_close = last.position - first.position < SENTENCES_IN_AN_EXCERPT
            if is_close and last.span.end - first.span.start <= longest and other.heading == main.heading:
                shown = [first, last]
        span = Span(shown[0].span.start, min(shown[-1].span.end, shown[0].span.start + longest))
        return Excerpt(span.of(self.document.text), span, main.block.page, main.heading)
