"""All the sources of a story, searched as one."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from verification.engine.finding import NearPassage
from verification.engine.passages.by_meaning import UNRELATED, Foreign, likeness
from verification.engine.passages.index import Passages, rarity
from verification.engine.passages.locate import REPEAT_WEIGHT, dilution, sought, word_budget
from verification.engine.passages.passage import Passage
from verification.engine.seams import Embedder
from verification.errors import ModelUnavailable

NEAREST = 3
LONGEST_SHOWN = 700
# Of each source, this many passages compete. No source needs more to fill the places shown.
SHORTLIST = 6
# So many of the best by their words are ranked again, with this weight on their meaning. Embedding the whole pile
# found no more on real articles, and would keep the first verdict waiting.
BY_MEANING, MEANING = 12, 0.5
# Under this share of a claim's weight, a passage has only a common word or two of it.
FAINT = 0.08
# A source joins another's passages only to bring this share of the claim's weight.
WORTH_JOINING = 0.04
# Passages of several sources must also say who and what each is about.
JOINT_ALLOWANCE = 1.2


@dataclass(frozen=True, slots=True)
class Hit:
    """`terms` are those of the claim's that the passage has."""

    source: str
    passage: Passage
    terms: frozenset[str]
    score: float


class Search:
    """One claim's search of the pile. A term weighs more the fewer passages of the whole pile have it."""

    def __init__(self, text: str, pile: Mapping[str, Passages]) -> None:
        self._text = text
        self._pile = pile
        holders = {key: sought(text, source) for key, source in pile.items() if source.in_english}
        size = sum(len(pile[key]) for key in holders)
        counts: dict[str, int] = defaultdict(int)
        for found in holders.values():
            for term, passages in found.items():
                counts[term] += len(passages)
        # A figure's near misses add to a passage's score, but a claim is whole without them.
        total = sum(rarity(count, size) for term, count in counts.items() if " " not in term) or 1
        self._weights = {term: rarity(count, size) / total for term, count in counts.items()}
        hits = (hit for key, found in holders.items() for hit in self._hits(key, found))
        self.hits = sorted(hits, key=lambda hit: -hit.score)

    def nearest(
        self, embedder: Embedder | None, *, without: Collection[str] = (), foreign: Foreign
    ) -> list[NearPassage]:
        """Each with the sentences beside it that add to it. Copies of one passage are shown once."""
        hits = [hit for hit in self.hits if hit.score >= FAINT and hit.source not in without][:BY_MEANING]
        if embedder and (foreign or len(hits) > 1):
            with suppress(ModelUnavailable):
                likenesses = [likeness(self._text, hit.passage.text, embedder) for hit in hits]
                hits = [replace(h, score=h.score + MEANING * alike) for h, alike in zip(hits, likenesses, strict=True)]
        hits += (
            Hit(key, passage, frozenset(self._weights), (1 + MEANING) * (score - UNRELATED))
            for key, scores in foreign.items()
            for passage, score in scores.items()
            if score > UNRELATED and key not in without
        )
        hits.sort(key=lambda hit: -hit.score)
        shown: list[NearPassage] = []
        for hit in hits:
            if len(shown) == NEAREST:
                break
            is_shown = any(
                near.source == hit.source and near.excerpt.span.overlaps(hit.passage.span) for near in shown
            ) or any(hit.passage.text in near.excerpt.text for near in shown)
            if not is_shown:
                shown.append(self._widened(hit))
        return shown

    def sources(self) -> list[str]:
        """The keys of the sources that have anything of the claim, by how much their best passages have."""
        best: dict[str, list[Hit]] = defaultdict(list)
        for hit in self.hits:
            best[hit.source].append(hit)
        shares = {key: hits[0].score + self.share([hit.passage for hit in hits[:3]]) for key, hits in best.items()}
        return sorted(shares, key=lambda key: -shares[key])

    def share(self, passages: Sequence[Passage]) -> float:
        """How much of the claim's weight the passages have between them."""
        return sum(weight for term, weight in self._weights.items() if any(term in p.terms for p in passages))

    def together(self, located: Mapping[str, Sequence[Passage]]) -> dict[str, list[Passage]]:
        """Of the passages located in several sources, those that best cover the claim between them."""
        weights, words = dict(self._weights), JOINT_ALLOWANCE * word_budget(self._text)
        waiting = [(key, passage) for key, passages in located.items() for passage in passages]
        chosen: dict[str, list[Passage]] = defaultdict(list)

        def gain(candidate: tuple[str, Passage]) -> float:
            passage = candidate[1]
            return sum(weight for term, weight in weights.items() if term in passage.terms) / dilution(passage)

        while waiting:
            key, passage = best = max(waiting, key=gain)
            waiting.remove(best)
            so_far = [passage for passages in chosen.values() for passage in passages]
            if key not in chosen and chosen and self.share([*so_far, passage]) - self.share(so_far) < WORTH_JOINING:
                continue
            for added in reversed(self._pile[key].with_lead_in(passage)):
                if added not in chosen.get(key, ()) and (added.length <= words or not chosen):
                    chosen[key].append(added)
                    words -= added.length
                    weights.update({term: weights[term] * REPEAT_WEIGHT for term in added.terms & weights.keys()})
                elif added is passage:
                    break
        return dict(chosen)

    def _hits(self, key: str, holders: Mapping[str, Sequence[Passage]]) -> Iterator[Hit]:
        source, found = self._pile[key], defaultdict(list)
        for term, passages in holders.items():
            for passage in passages:
                found[passage.position].append(term)
        scores = {
            position: sum(map(self._weights.__getitem__, terms)) / dilution(source[position])
            for position, terms in sorted(found.items())
        }
        for position in heapq.nlargest(SHORTLIST, scores, key=scores.__getitem__):
            yield Hit(key, source[position], frozenset(found[position]), scores[position])

    def _widened(self, hit: Hit) -> NearPassage:
        source, passage = self._pile[hit.source], hit.passage
        lacking = self._weights.keys() - hit.terms
        beside = [
            other
            for other in source.around(passage)
            if not (other.is_row or passage.is_row) and (lacking & other.terms or other in source.with_lead_in(passage))
        ]
        return NearPassage(hit.source, source.excerpt(passage, *beside, longest=LONGEST_SHOWN))
