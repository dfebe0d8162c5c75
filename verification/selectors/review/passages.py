"""The passages that are nearest to a claim, whether or not they settle it."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from verification.engine.document import Document, Span
from verification.engine.finding import Excerpt
from verification.engine.sentences import split_sentences
from verification.engine.words import find_words, terms_of
from verification.models import Claim, Snapshot, Source

_LONGEST = 700
_FEWEST_SHARED = 2
# Enough of a word to find its other forms.
_STEM = 5
# A source may have millions of words, and the page must not wait for them all.
_MOST_HITS = 20_000


@dataclass(frozen=True)
class Near:
    source: Source
    excerpt: Excerpt


def nearest_passages(claim: Claim, sources: Mapping[int, Source]) -> list[Near]:
    """Best first, without any that its source has lost since the claim was judged."""
    stored = [Near(sources[int(near.source)], near.excerpt) for near in claim.passages if int(near.source) in sources]
    snapshots = Snapshot.objects.in_bulk([near.source.snapshot_id for near in stored if near.source.snapshot_id])
    for source in (near.source for near in stored):
        # The pane most often opens one of these, and need not ask for it again.
        source.snapshot = snapshots.get(source.snapshot_id)
    return [
        near
        for near in stored
        if near.source.snapshot and near.excerpt.span.of(near.source.snapshot.document.text) == near.excerpt.text
    ]


def nearest_by_words(wording: str, document: Document) -> Excerpt | None:
    """For a source that the judge passed by: the sentence with most of the claim's words, the rarer the better."""
    stems = {word.text.lower()[:_STEM] for word in find_words(wording) if word.term}
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(stems)))})", re.IGNORECASE)
    held: defaultdict[Span, set[str]] = defaultdict(set)
    blocks = iter(document.blocks)
    block = next(blocks, None)
    for hit in islice(pattern.finditer(document.text), _MOST_HITS) if stems else ():
        while block and block.span.end <= hit.start():
            block = next(blocks, None)
        if block:
            held[block.span].add(hit[0].lower())
    if not held:
        return None
    spread = Counter(stem for found in held.values() for stem in found)
    best = max(held, key=lambda span: sum(spread[stem] ** -0.5 for stem in held[span]))
    terms, text = set(terms_of(wording)), document.text
    shared = {span: len(terms.intersection(terms_of(span.of(text)))) for span in split_sentences(text, best)}
    sentence = max(shared, key=shared.__getitem__, default=None)
    if sentence is None or shared[sentence] < _FEWEST_SHARED:
        return None
    span = Span(sentence.start, min(sentence.end, sentence.start + _LONGEST))
    return Excerpt(span.of(text), span)
