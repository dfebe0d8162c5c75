"""The engine's two seams, filled by real models."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from threading import Semaphore

import numpy as np
from numpy.typing import NDArray

from verification.engine.seams import Inference
from verification.inference.probe import Probe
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
class Reading:
    """A logit for each label, and a row of the model's states for each word of the hypothesis.

    `distorted` has the log-odds of a second branch for each word, if the model has one.
    """

    logits: NDArray[np.float32]
    states: NDArray[np.float32]
    distorted: tuple[float, ...] = ()


def encoded(runtime: Runtime, premise: str, hypothesis: str) -> tuple[NDArray[np.int64], list[int]] | None:
    """The pair's tokens, and how many each word of the hypothesis has.

    A long premise loses its end. A hypothesis is read whole or not at all: half a claim must never pass.
    """
    words = [runtime.tokens(word) for word in hypothesis.split()]
    claimed = list(chain(*words))
    if len(claimed) > HYPOTHESIS_TOKENS:
        return None
    given = runtime.tokens(premise[:LONGEST_TEXT])[: PAIR_TOKENS - len(claimed)]
    return runtime.sequence(given, claimed), [len(word) for word in words]


@dataclass(frozen=True)
class OnnxReader:
    """The models share `turn`, so that together they keep to their cores."""

    runtime: Callable[[], Runtime]
    turn: Semaphore

    def __call__(self, premise: str, hypothesis: str) -> Reading | None:
        runtime = self.runtime()
        if (pair := encoded(runtime, premise, hypothesis)) is None:
            return None
        ids, word_sizes = pair
        with self.turn:
            logits, states, *second_branch = runtime.run(ids=ids)
        distorted = _by_word(second_branch[0], word_sizes)[:, 0].tolist() if second_branch else []
        return Reading(logits[0], _by_word(states, word_sizes), tuple(distorted))


def _by_word(tokens: NDArray[np.float32], word_sizes: Sequence[int]) -> NDArray[np.float32]:
    """The hypothesis and a separator end the rows, which need not start with the premise."""
    edges = pairwise(accumulate(word_sizes, initial=len(tokens) - sum(word_sizes) - 1))
    means = [tokens[start:end].sum(axis=0) / max(1, end - start) for start, end in edges]
    return np.array(means, np.float32).reshape(len(word_sizes), tokens.shape[1])


@dataclass(frozen=True)
class ProbedEntailer:
    model: str
    read: Callable[[str, str], Reading | None]
    probe: Probe

    @property
    def name(self) -> str:
        return f"{self.model}-{self.probe.digest}"

    def infer(self, premise: str, hypothesis: str) -> Inference:
        if (reading := self.read(premise, hypothesis)) is None:
            return Inference(entailment=0.0, neutral=1.0, contradiction=0.0)
        odds = np.exp(reading.logits.astype(np.float64) - reading.logits.max())
        entailment, neutral, contradiction = (odds / odds.sum()).tolist()
        unsupported, contradicted = self.probe.log_odds(reading.states).tolist()
        return Inference(entailment, neutral, contradiction, tuple(unsupported), tuple(contradicted), reading.distorted)


@dataclass(frozen=True)
class OnnxEmbedder:
    runtime: Callable[[], Runtime]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Each text runs alone: in a batch, the 8-bit scale would make its vector depend on its neighbours."""
        return np.array([self._vector(text) for text in texts], np.float32).reshape(-1, EMBEDDING_SIZE)

    def _vector(self, text: str) -> NDArray[np.float32]:
        runtime = self.runtime()
        ids = runtime.sequence(runtime.tokens(text[:LONGEST_TEXT])[:EMBEDDING_TOKENS])
        mean: NDArray[np.float32] = self._states(runtime, ids).mean(axis=0)
        return mean / np.linalg.norm(mean)

    def _states(self, runtime: Runtime, ids: NDArray[np.int64]) -> NDArray[np.float32]:
        return runtime.run(ids=ids)[0]


class PublishedEmbedder(OnnxEmbedder):
    """For a graph that its publisher exported, which reads batches."""

    def _states(self, runtime: Runtime, ids: NDArray[np.int64]) -> NDArray[np.float32]:
        ids = ids[np.newaxis]
        [batch] = runtime.run(input_ids=ids, attention_mask=np.ones_like(ids), token_type_ids=np.zeros_like(ids))
        return np.asarray(batch[0])
