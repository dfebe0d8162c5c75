"""Which few sources of the pile are read for a claim, and which of their passages. No entailer is asked."""

import heapq
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from verification.engine.analysis import analyse
from verification.engine.claim import Claim
from verification.engine.compare.edits import Edit, with_edits
from verification.engine.compare.framing import standing_alone
from verification.engine.compare.revisions import is_no_coincidence
from verification.engine.passages.by_meaning import ON_TOPIC, Foreign, alike, to_read
from verification.engine.passages.index import Passages
from verification.engine.passages.locate import locate
from verification.engine.passages.passage import Passage
from verification.engine.passages.pile import WORTH_JOINING, Search
from verification.engine.seams import Models
from verification.engine.sheets.questions import work_out
from verification.errors import ModelUnavailable

# Of the sources that a claim does not cite, so many are looked into, and so many read. Copies are read besides.
MOST_CONSIDERED, MOST_READ, MOST_COPIES = 6, 3, 2
# The share of a claim's terms that a source's passages must have: for the nearest source, and for a runner-up.
WORTH_READING, WORTH_A_SECOND_READING = 0.3, 0.55
# A runner-up needs no more than the nearest, if it counts the same thing or has the same number, from this size.
UNUSUAL_NUMBER = 100
MOST_JOINED = 3


@dataclass(frozen=True)
class Gathered:
    """`located` has the passages to read in each source, and `together` those to read as one, if several add up.

    The sources `in_reserve` are read only to be joined. `foreign` has those in other languages that were searched.
    """

    claim: Claim
    edits: tuple[Edit, ...]
    pile: Mapping[str, Passages]
    cited: Collection[str]
    search: Search
    located: Mapping[str, Sequence[Passage]]
    together: Mapping[str, Sequence[Passage]]
    in_reserve: Collection[str] = ()
    foreign: Foreign = field(default_factory=dict)

    @property
    def joint(self) -> tuple[tuple[Passages, Sequence[Passage]], ...]:
        return tuple((self.pile[key], found) for key, found in self.together.items())


def gather(
    claim: Claim,
    pile: Mapping[str, Passages],
    *,
    cited: Collection[str],
    doubtful: Collection[str] = (),
    models: Models | None = None,
) -> Gathered:
    """Cited sources always take part. A `doubtful` source's word does not count, so it takes no other's place."""
    pile = {key: source.narrowed(claim.text) for key, source in pile.items()}
    gathered = _in_english(claim, pile, cited, doubtful)
    sources = {key: source for key, source in pile.items() if not source.in_english and len(source)}
    if models and models.multilingual and not claim.uncheckable:
        with suppress(ModelUnavailable):
            text, embedder = with_edits(claim.text, gathered.edits), models.multilingual.embedder
            return _with_foreign(gathered, {key: alike(text, source, embedder) for key, source in sources.items()})
    # Unsearched, any of them may bear on the claim.
    return replace(gathered, located={**gathered.located, **dict.fromkeys(() if claim.uncheckable else sources, ())})


def _with_foreign(gathered: Gathered, foreign: Foreign) -> Gathered:
    best = {key: max(scores.values()) for key, scores in foreign.items()}
    nearest = heapq.nlargest(MOST_READ, (key for key in best if best[key] >= ON_TOPIC), key=best.__getitem__)
    read = {
        key: to_read(gathered.pile[key], foreign[key]) for key in foreign if key in nearest or key in gathered.cited
    }
    return replace(gathered, located={**gathered.located, **read}, foreign=foreign)


def _in_english(
    claim: Claim, pile: Mapping[str, Passages], cited: Collection[str], doubtful: Collection[str]
) -> Gathered:
    edits = standing_alone(claim)
    text = with_edits(claim.text, edits)
    search = Search(text, pile)
    located = {key: locate(text, source, context=claim.context) for key, source in pile.items() if key in cited}
    if claim.uncheckable:
        return Gathered(claim, edits, pile, cited, search, located, {})
    ranked = search.sources()
    others = islice((key for key in ranked if key not in cited), MOST_CONSIDERED)
    candidates = {key: locate(text, pile[key], context=claim.context) for key in others}
    located |= {key: candidates[key] for key in _worth_reading(text, candidates, pile, doubtful)}
    tallied = (key for key in ranked if key not in located and work_out(claim.text, pile[key].sheets))
    located |= {key: locate(text, pile[key], context=claim.context) for key in islice(tallied, MOST_READ)}
    joinable = [key for key in ranked if (key in located or key in candidates) and key not in doubtful]
    together = _together(search, {key: (located | candidates)[key] for key in joinable[:MOST_JOINED]}, located)
    in_reserve = {key: candidates[key] for key in together if key not in located}
    return Gathered(claim, edits, pile, cited, search, located | in_reserve, together, in_reserve)


def _worth_reading(
    text: str, candidates: Mapping[str, Sequence[Passage]], pile: Mapping[str, Passages], doubtful: Collection[str]
) -> Iterator[str]:
    openings: set[str] = set()
    copies = 0
    for key, found in candidates.items():
        if _revises_its_amount(text, pile[key], found):
            yield key
        elif not _is_about_the_same_thing(text, pile[key], found, is_first=not openings):
            continue
        elif found[0].text in openings or key in doubtful:
            if (copies := copies + 1) <= MOST_COPIES:
                yield key
        elif len(openings) < MOST_READ:
            openings.add(found[0].text)
            yield key


def _together(
    search: Search, joinable: Mapping[str, Sequence[Passage]], read: Mapping[str, Sequence[Passage]]
) -> dict[str, list[Passage]]:
    """Nothing, unless several sources have more of the claim between them than any one has."""
    if len(joinable) < 2 or not read:
        return {}
    together = search.together(joinable)
    share = search.share([passage for found in together.values() for passage in found])
    adds_up = share >= WORTH_JOINING + max(map(search.share, joinable.values()))
    return together if len(together) > 1 and adds_up else {}


def _is_about_the_same_thing(text: str, source: Passages, found: Sequence[Passage], *, is_first: bool) -> bool:
    terms = analyse(text).terms
    if not found or len(terms & found[0].terms) < min(2, len(terms)):
        return False
    near = found if is_first else [passage for passage in found if abs(passage.position - found[0].position) <= 2]
    share = len(terms & source.title_terms.union(*(passage.terms for passage in near))) / max(1, len(terms))
    return share >= WORTH_A_SECOND_READING or (share >= WORTH_READING and (is_first or _shares_a_figure(text, near)))


def _revises_its_amount(text: str, source: Passages, found: Sequence[Passage]) -> bool:
    near = (p for p in found if any(other in source.notices for other in source.around(p, 0, 1)))
    revised = {(figure.value, figure.unit) for passage in near for figure in passage.figures}
    return any((f.value, f.unit) in revised and is_no_coincidence(f, text, source) for f in analyse(text).figures)


def _shares_a_figure(text: str, passages: Sequence[Passage]) -> bool:
    return any(
        ours.unit == theirs.unit and (ours.value == theirs.value >= UNUSUAL_NUMBER or ours.counts_the_same_as(theirs))
        for ours in analyse(text).figures
        for passage in passages
        for theirs in passage.figures
    )
