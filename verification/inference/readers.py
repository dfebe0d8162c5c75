"""The engine's two seams, filled by real models."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Semaphore

import numpy as np
from numpy.typing import NDArray

from verification.engine.seams import Inference
from verification.inference.runtime import Runtime

# The models were trained on 512 tokens, three of which mark the two texts' edges.
PAIR_TOKENS = 512 - 3
# A longer hypothesis, about 300 words, would leave too little room for the premise.
HYPOTHESIS_TOKENS = 384
EMBEDDING_TOKENS = 256 - 2
EMBEDDING_SIZE = 384
# Far more than any of those limits lets through. Cutting here first saves tokenising a whole book.
LONGEST_TEXT = 20_000


@dataclass(frozen=True)
class OnnxEntailer:
    """The models share `turn`, so that together they keep to their cores."""

    name: str
    runtime: Callable[[], Runtime]
    turn: Semaphore

    def infer(self, premise: str, hypothesis: str) -> Inference:
        """A long premise loses its end. A hypothesis is read whole or not at all: half a claim must never pass."""
        runtime = self.runtime()
        claimed = runtime.tokens(hypothesis)
        if len(claimed) > HYPOTHESIS_TOKENS:
            return Inference(entailment=0.0, neutral=1.0, contradiction=0.0)
        given = runtime.tokens(premise[:LONGEST_TEXT])[: PAIR_TOKENS - len(claimed)]
        with self.turn:
            logits = runtime.run(ids=runtime.sequence(given, claimed)).astype(np.float64)
        odds = np.exp(logits - logits.max())
        return Inference(*(odds / odds.sum()).tolist())


@dataclass(frozen=True)
class OnnxEmbedder:
    runtime: Callable[[], Runtime]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Each text runs alone: in a batch, the 8-bit scale would make its vector depend on its neighbours."""
        return np.array([self._vector(text) for text in texts], np.float32).reshape(-1, EMBEDDING_SIZE)

    def _vector(self, text: str) -> NDArray[np.float32]:
        runtime = self.runtime()
        ids = runtime.sequence(runtime.tokens(text[:LONGEST_TEXT])[:EMBEDDING_TOKENS])[np.newaxis]
        tokens = runtime.run(input_ids=ids, attention_mask=np.ones_like(ids), token_type_ids=np.zeros_like(ids))
        mean: NDArray[np.float32] = tokens.mean(axis=0)
        return mean / np.linalg.norm(mean)
