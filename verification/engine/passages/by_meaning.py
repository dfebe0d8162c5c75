"""Finds a claim's passages in a source of another language, which shares few of its words."""

import heapq
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from verification.engine.analysis import analyse
from verification.engine.passages.index import Passages
from verification.engine.passages.passage import Passage
from verification.engine.seams import Embedder

# A passage takes about 15 ms to embed. Past this many, a source is searched only where it has the claim's names or
# figures, and then in so many passages.
MOST_EMBEDDED, MOST_BY_TERMS = 2_000, 40
KEPT_VECTORS = 50_000
# What all of a claim's terms would add to a cosine. Names and figures are often written alike.
SHARED_TERMS = 0.5
BEST = 6
# A passage must score more than the first to be shown, and an uncited source more than the second to be read.
UNRELATED, ON_TOPIC = 0.3, 0.55
# In characters, since not every language has spaces.
READ_AT_ONCE = 900
# A passage this far behind the best one is about something else.
FAR_BEHIND = 0.25

# What `alike` found in each source, by its key.
Foreign = Mapping[str, Mapping[Passage, float]]
Embed = Callable[[Sequence[str]], NDArray[np.float32]]


def likeness(text: str, other: str, embedder: Embedder) -> float:
    """The cosine of the two meanings."""
    return float((_meaning(embedder.embed, text) * _meaning(embedder.embed, other)).sum())


def alike(text: str, source: Passages, embedder: Embedder) -> dict[Passage, float]:
    """The best few passages, best first, each with a score that is near its cosine."""
    terms = analyse(text).terms
    shared = Counter(passage.position for term in sorted(terms) for passage in source.having(term))
    cosines = np.einsum("pd,d->p", _meanings(embedder.embed, source), _meaning(embedder.embed, text))
    scores = dict(enumerate(cosines.tolist()))
    further = islice((position for position, _ in shared.most_common() if position not in scores), MOST_BY_TERMS)
    scores |= {position: likeness(text, source[position].text, embedder) for position in further}
    for position in scores.keys() & shared.keys():
        scores[position] += SHARED_TERMS * shared[position] / len(terms)
    return {source[position]: scores[position] for position in heapq.nlargest(BEST, scores, key=scores.__getitem__)}


def to_read(source: Passages, scores: Mapping[Passage, float]) -> list[Passage]:
    """The best passage, the others that come near it, and then the sentences on either side of it."""
    best, *others = scores
    near = [passage for passage in others if scores[passage] >= scores[best] - FAR_BEHIND]
    chosen, room = [best], READ_AT_ONCE - len(best.text)
    for passage in (*near[:2], *source.around(best), *near[2:]):
        if passage not in chosen and len(passage.text) <= room:
            chosen.append(passage)
            room -= len(passage.text)
    return chosen


@lru_cache(maxsize=8_192)
def _meaning(embed: Embed, text: str) -> NDArray[np.float32]:
    return np.asarray(embed([text])[0])


# With the condition, the claims that come while a source is being embedded wait for that, and do not repeat it.
@cached(
    LRUCache(KEPT_VECTORS, getsizeof=len),
    key=lambda embed, source: (embed, source.digest),
    condition=threading.Condition(),
)
def _meanings(embed: Embed, source: Passages) -> NDArray[np.float32]:
    return embed([passage.text for passage in islice(source, MOST_EMBEDDED)])
