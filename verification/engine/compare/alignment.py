"""Two records of one speech, lined up word by word."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import Match, SequenceMatcher
from itertools import pairwise

from verification.engine.analysis import NEGATION
from verification.engine.document import Span
from verification.engine.lexicon.grammar import CONTRACTIONS, HOUSE_STYLES, TIDIED_AWAY
from verification.engine.lexicon.numbers import CARDINALS
from verification.engine.words import Word, american, fold

# A run of so many words belongs to the same speech however far off it stands.
LONG_RUN = 4
# A quotation this short may be known by its small words alone.
VERY_SHORT = 3


@dataclass(frozen=True, slots=True)
class Gap:
    """Where the two texts part: the words of each, and the stretch of each text between the words that they share."""

    ours: Sequence[Word]
    theirs: Sequence[Word]
    in_claim: Span
    in_source: Span
    is_at_an_end: bool = False


def spellings(words: Sequence[Word]) -> list[str]:
    spelt = (american(fold(word.text)) for word in words)
    return [str(CARDINALS.get(key, HOUSE_STYLES.get(key, key))).replace("'", "") for key in spelt]


def shared_runs(ours: Sequence[Word], theirs: Sequence[Word]) -> list[Match]:
    """The longest run that both have, and the runs on each side that are long or near enough to belong with it."""
    blocks = SequenceMatcher(None, spellings(ours), spellings(theirs), autojunk=False).get_matching_blocks()[:-1]
    has_content = any(word.term for block in blocks for word in ours[block.a : block.a + block.size])
    if not blocks or not (has_content or len(ours) <= VERY_SHORT):
        return []
    anchor = max(blocks, key=lambda block: block.size)
    kept = [anchor]
    for block in reversed(blocks[: blocks.index(anchor)]):
        kept = [block, *kept] if _belongs(block, block, kept[0]) else kept
    for block in blocks[blocks.index(anchor) + 1 :]:
        kept = [*kept, block] if _belongs(block, kept[-1], block) else kept
    return kept


def _belongs(block: Match, first: Match, second: Match) -> bool:
    apart = max(second.a - first.a, second.b - first.b) - first.size
    return block.size >= LONG_RUN or apart <= 2 * block.size + 1


def fit_of(blocks: Sequence[Match]) -> tuple[int, int]:
    """More words shared, and then fewer of the source's between them."""
    return sum(block.size for block in blocks), blocks[0].b - blocks[-1].b if blocks else 0


def gaps_between(ours: Sequence[Word], theirs: Sequence[Word], blocks: Sequence[Match]) -> Iterator[Gap]:
    """At each end, our extra words are set against those of theirs that spell them out, or else against as many."""
    first, last = blocks[0], blocks[-1]
    if first.a:
        start = first.b - len(_counterpart(ours[: first.a], lambda size: theirs[max(0, first.b - size) : first.b]))
        in_claim = Span(ours[0].span.start, ours[first.a].span.start)
        in_source = Span(theirs[start].span.start, theirs[first.b].span.start)
        yield Gap(ours[: first.a], theirs[start : first.b], in_claim, in_source, is_at_an_end=True)
    for one, other in pairwise(blocks):
        a, b = one.a + one.size, one.b + one.size
        in_claim = Span(ours[a - 1].span.end, ours[other.a].span.start)
        in_source = Span(theirs[b - 1].span.end, theirs[other.b].span.start)
        yield Gap(ours[a : other.a], theirs[b : other.b], in_claim, in_source)
    if (a := last.a + last.size) < len(ours):
        b = last.b + last.size
        end = b + len(_counterpart(ours[a:], lambda size: theirs[b : b + size]))
        in_claim = Span(ours[a - 1].span.end, ours[-1].span.end)
        in_source = Span(theirs[b - 1].span.end, theirs[end - 1].span.end)
        yield Gap(ours[a:], theirs[b:end], in_claim, in_source, is_at_an_end=True)


def _counterpart(ours: Sequence[Word], theirs_of_size: Callable[[int], Sequence[Word]]) -> Sequence[Word]:
    """A contraction is one word for two."""
    stretches = [theirs_of_size(size) for size in (len(ours), len(ours) + 1, max(1, len(ours) - 1))]
    return next((theirs for theirs in stretches if _in_full(theirs) == _in_full(ours)), stretches[0])


def is_tidying(gap: Gap) -> bool:
    return _in_full(gap.ours) == _in_full(gap.theirs)


def _in_full(words: Sequence[Word]) -> str:
    spelt = zip(words, spellings(words), strict=True)
    keys = (CONTRACTIONS.get(fold(word.text)) or CONTRACTIONS.get(key, key) for word, key in spelt)
    return "".join(key for each in keys for key in each.split() if key not in TIDIED_AWAY)


def changes_the_sense(gap: Gap) -> bool:
    """A word of substance is put in, and not just another ending, or a negation comes or goes."""
    ours, theirs = (bool(NEGATION.search(" ".join(word.text for word in words))) for words in (gap.ours, gap.theirs))
    return ours != theirs or not {word.term for word in gap.ours} <= {"", *(word.term for word in gap.theirs)}


def in_context(between: Span, words: Sequence[Word]) -> Span:
    """With the word on each side."""
    return span_of([word for word in words if word.span.overlaps(Span(between.start - 1, between.end + 1))])


def span_of(words: Sequence[Word]) -> Span:
    return Span(words[0].span.start, words[-1].span.end)
