"""Finds the passages of a source that bear on a claim."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from verification.engine.analysis import analyse
from verification.engine.document import Span
from verification.engine.passages.index import Passages
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Bound
from verification.engine.values.units import COUNT
from verification.engine.words import find_words, terms_of

# On cited pages, 100 words were judged as well as 150 or 220, in two thirds of the time. A longer claim has more
# facts to find: on real articles, 130 words hold 93% of the best evidence where 100 hold 87%.
FEWEST_WORDS, MOST_WORDS = 100, 190
SHORT_CLAIM, FOR_EACH_WORD = 18, 3
READ_WHOLE = 110
SHORTLIST = 40
# A passage in the same paragraph as the best one is this much likelier to be about the same thing.
SAME_PARAGRAPH = 1.5
# A row has the terms of the paragraph above its table, and must not take the place of that paragraph's sentences.
INTRODUCED_ONLY = 0.5
# What a term is still worth once a chosen passage has it, and what one from the draft's previous sentence is worth.
REPEAT_WEIGHT = 0.3
CONTEXT_WEIGHT = 0.15
CONTEXT_CHARACTERS = 200
# A passage must add this share of what the best one gives.
WEAKEST_GAIN = 0.05
# A passage of this many words needs twice the matches of a very short one.
LENGTH_PENALTY = 150
WITH_NEIGHBOURS = 3
# The outcome of a thing is often told a few sentences on, in other words.
PARAGRAPH_REACH = 3
# With fewer words than this, as when only a heading matches, what follows is read too.
TOO_LITTLE = 30
BARE_TITLE_WORDS = 10


def word_budget(text: str) -> int:
    return min(MOST_WORDS, FEWEST_WORDS + FOR_EACH_WORD * max(0, len(text.split()) - SHORT_CLAIM))


def dilution(passage: Passage) -> float:
    return 1 + passage.length / LENGTH_PENALTY


def locate(text: str, source: Passages, *, context: str = "") -> list[Passage]:
    """The passages to read, best first."""
    selection = _Selection(source, word_budget(text))
    selection.choose_by_terms(*_terms(text, context, source))
    if chosen := selection.chosen:
        selection.add(_surroundings(chosen[0], source))
        if sum(passage.length for passage in chosen) < TOO_LITTLE:
            selection.add(source.around(chosen[-1], 0, PARAGRAPH_REACH))
    if len(source) <= READ_WHOLE and sum(passage.length for passage in source) <= READ_WHOLE:
        chosen += [passage for passage in source if passage not in chosen]
    # The title is read in any case, and is seldom the passage to show.
    return sorted(
        chosen,
        key=lambda passage: passage.text == source.title and passage.length < BARE_TITLE_WORDS and not passage.position,
    )


def matching_words(claim_text: str, passage_text: str) -> list[Span]:
    """The words of a passage that the claim also has, for highlighting."""
    terms = set(terms_of(claim_text))
    return [word.span for word in find_words(passage_text) if word.term in terms]


def _surroundings(best: Passage, source: Passages) -> list[Passage]:
    """The sentence before it and those after it in its paragraph, nearest first."""
    near = [passage for passage in source.around(best, 1, PARAGRAPH_REACH) if passage.block == best.block]
    return sorted(near, key=lambda passage: (abs(passage.position - best.position), -passage.position))


def sought(text: str, source: Passages) -> dict[str, Sequence[Passage]]:
    """Each thing to look for, and the passages that have it."""
    holders = {term: source.having(term) for term in sorted(analyse(text).terms)}
    for figure in analyse(text).figures:
        # "4.1 million" should find 4,125,000, and "three decades" 30 years.
        if figure.bound not in (Bound.UNDER, Bound.UP_TO) and (figure.unit != COUNT or figure.value >= 100):
            holders[f"about {figure.text}"] = [p for p in source.with_about(figure) if figure.text not in p.text]
    return holders


def _terms(text: str, context: str, source: Passages) -> tuple[dict[str, float], dict[str, Sequence[Passage]]]:
    """The weight of each thing to look for, and the passages that have it."""
    own = sought(text, source)
    holders = {term: source.having(term) for term in terms_of(context[-CONTEXT_CHARACTERS:])} | own
    shares = {term: 1 if term in own else CONTEXT_WEIGHT for term in holders}
    return {term: share * source.rarity(len(holders[term])) for term, share in shares.items()}, holders


class _Selection:
    """Passages chosen so far, within the budget of words."""

    def __init__(self, source: Passages, budget: int) -> None:
        self._source = source
        self._budget = budget
        self.chosen: list[Passage] = []

    def choose_by_terms(self, weights: dict[str, float], holders: Mapping[str, Sequence[Passage]]) -> None:
        """Each passage is chosen for what it adds to those before it."""
        shortlist = self._shortlist(weights, holders)

        def gain(position: int) -> float:
            passage = self._source[position]
            nearness = SAME_PARAGRAPH if self.chosen and passage.block == self.chosen[0].block else 1
            share = INTRODUCED_ONLY if _matches_only_by_its_introduction(passage, shortlist[position]) else 1
            return share * nearness * sum(weights[term] for term in shortlist[position]) / dilution(passage)

        floor = WEAKEST_GAIN * max(map(gain, shortlist), default=0)
        while shortlist and gain(best := max(shortlist, key=gain)) >= floor:
            terms, passage = shortlist.pop(best), self._source[best]
            if self._fits(passage):
                self.chosen.append(passage)
                weights.update({term: weights[term] * REPEAT_WEIGHT for term in terms})
                self.add(self._leaning(passage) if len(self.chosen) <= WITH_NEIGHBOURS else ())

    def add(self, passages: Iterable[Passage]) -> None:
        for passage in passages:
            if self._fits(passage):
                self.chosen.append(passage)

    def _shortlist(self, weights: dict[str, float], holders: Mapping[str, Sequence[Passage]]) -> dict[int, list[str]]:
        found = defaultdict(list)
        for term, passages in holders.items():
            for passage in passages:
                found[passage.position].append(term)
        best = heapq.nlargest(
            SHORTLIST, sorted(found), key=lambda position: sum(map(weights.__getitem__, found[position]))
        )
        return {position: found[position] for position in best}

    def _fits(self, passage: Passage) -> bool:
        # Pages repeat their headlines, and once is enough.
        is_new = all(
            (passage.lead, passage.text.strip("#. ")) != (other.lead, other.text.strip("#. ")) for other in self.chosen
        )
        length = passage.length + sum(other.length for other in self.chosen)
        return is_new and (length <= self._budget or not self.chosen)

    def _leaning(self, passage: Passage) -> list[Passage]:
        """The sentence that this one leans on, and the one that leans on it or answers it."""
        pairs = pairwise(self._source.around(passage))
        tied = ((first, second) for first, second in pairs if second.leans_back or _is_put_to(first, second))
        return [other for pair in tied for other in pair if other is not passage]


def _matches_only_by_its_introduction(row: Passage, terms: list[str]) -> bool:
    return row.is_row and ". " in row.lead and set(terms_of(row.text)).isdisjoint(terms)


def _is_put_to(question: Passage, answer: Passage) -> bool:
    return question.text.endswith("?") and question.speaker != answer.speaker
