"""DeBERTa-v3 for sentence pairs, as an 8-bit ONNX graph built from the published weights.

It gives one logit for each label, and the tokens' states in two late layers.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verification.inference.graph import Graph
from verification.inference.transformer import Floats, Quantised, Transformer

# The layers whose input tells best which words are unsupported. One two thirds of the way up is far worse.
STATES_ENTERING = (-1, -4)


@dataclass(frozen=True)
class _Distances:
    """For n tokens, the position rows of 2n distances, `rising` from 1 - n and `falling` from n - 1."""

    rising: str
    falling: str
    length: str


@dataclass(frozen=True)
class Memory:
    """What the tokens of one layer offer to those that attend to them. `from_position` has a row for each of those."""

    key: str
    value: str
    position_keys: str
    from_position: str


class Deberta(Transformer):
    def __init__(self, graph: Graph, tensor: Callable[[str], NDArray[Any]], settings: dict[str, Any]) -> None:
        super().__init__(graph, tensor, settings)
        self.buckets: int = settings["position_buckets"]
        self.longest: int = settings["max_position_embeddings"]
        self.positions = self._position_embeddings()

    def outputs(self, ids: str, on_layer: Callable[[int, int], None]) -> list[str]:
        graph = self.graph
        hidden = self._normalise(
            "deberta.embeddings", self._looked_up("deberta.embeddings.word_embeddings.weight", ids)
        )
        entering, memories = [], []
        distances = self._distances(ids)
        for number in range(self.layers):
            on_layer(number, self.layers)
            name, tokens = f"deberta.encoder.layer.{number}", self._quantise(hidden)
            entering.append(hidden)
            memories.append(self._memory(name, tokens, distances))
            attended = self._attention(name, tokens, memories[-1], distances.length, distances.length)
            if number == self.layers - 1:  # The classifier reads only the first token.
                attended, hidden = (graph.op("Gather", rows, graph.constant([0])) for rows in (attended, hidden))
            hidden = self._after_attention(name, attended, hidden)
        pooled = graph.fused("Gelu", self._exact_linear(hidden, *self._dense("pooler.dense")))
        return [self._exact_linear(pooled, *self._dense("classifier")), *self._of_words(ids, entering, memories)]

    def _of_words(self, ids: str, entering: Sequence[str], memories: Sequence[Memory]) -> list[str]:
        return [self._states(entering)]

    def _states(self, entering: Sequence[str]) -> str:
        return self.graph.op("Concat", *(entering[layer] for layer in STATES_ENTERING), axis=1)

    def _memory(self, layer: str, tokens: Quantised, distances: _Distances) -> Memory:
        name = f"{layer}.attention.self"
        key, value = (self._by_head(f"{name}.{part}_proj", tokens) for part in ("key", "value"))
        from_position = self._scores(key, self._projected_positions(f"{name}.query_proj", distances.rising))
        from_position = self._by_token(from_position, distances.length, distances.length)
        position_keys = self._projected_positions(f"{name}.key_proj", distances.falling)
        return Memory(key, value, position_keys, self.graph.op("Transpose", from_position, perm=[0, 2, 1]))

    def _attention(self, layer: str, tokens: Quantised, memory: Memory, count: str, length: str) -> str:
        """For the last `count` tokens. A score adds up content to content, content to position, and the reverse."""
        graph, query = self.graph, self._by_head(f"{layer}.attention.self.query_proj", tokens)
        to_position = self._by_token(self._scores(query, memory.position_keys), count, length)
        scores = graph.op("Add", self._scores(query, memory.key), to_position)
        return self._attend(graph.op("Add", scores, memory.from_position), memory.value)

    def _scores(self, queries: str, keys: str) -> str:
        return self.graph.fused("FusedMatMul", queries, keys, transB=1, alpha=1 / math.sqrt(3 * self.head_size))

    def _position_embeddings(self) -> Floats:
        rows = self.tensor("deberta.encoder.rel_embeddings.weight").astype(np.float32)
        rows = (rows - rows.mean(1, keepdims=True)) / np.sqrt(rows.var(1, keepdims=True) + self.epsilon)
        gain, bias = self._dense("deberta.encoder.LayerNorm")
        return np.asarray(rows * gain + bias, np.float32)

    def _projected_positions(self, name: str, rows: str) -> str:
        """Position keys and queries do not depend on the text, so they are worked out here, once."""
        weight, bias = self._dense(name)
        projected = self.positions @ weight.T + bias
        table = self.graph.weight(projected.reshape(-1, self.heads, self.head_size).transpose(1, 0, 2))
        return self.graph.op("Gather", table, rows, axis=1)

    def _by_token(self, scores: str, rows: str, length: str) -> str:
        """From a column for each distance to a column for each token, by shifting each row one further than the last.

        Reading the same memory in rows one shorter does that, several times faster than picking out each score.
        """
        graph, one = self.graph, self.graph.constant([1])
        flat = graph.op("Reshape", scores, graph.constant([0, -1]))
        flat = graph.op("Slice", flat, graph.op("Sub", rows, one), graph.constant([-1]), one)
        shifted = graph.op("Reshape", flat, graph.op("Concat", graph.constant([0]), rows, graph.constant([-1]), axis=0))
        return graph.op("Slice", shifted, graph.constant([0]), length, graph.constant([2]))

    def _distances(self, ids: str) -> _Distances:
        graph, one = self.graph, self.graph.constant([1])
        length = graph.op("Shape", ids)
        reach = graph.op("Sub", length, one)
        rows = position_rows(np.arange(-self.longest, self.longest + 1), self.buckets, self.longest)
        middle = graph.constant([self.longest])
        window = graph.op("Sub", middle, reach), graph.op("Add", graph.op("Add", middle, length), one)
        return _Distances(
            rising=graph.op("Slice", graph.constant(rows), *window),
            falling=graph.op("Slice", graph.constant(rows[::-1]), *window),
            length=length,
        )


def position_rows(distance: NDArray[np.int64], buckets: int, longest: int) -> NDArray[np.int64]:
    """Near distances have a row each. Far ones share rows, on a logarithmic scale."""
    near = buckets // 2
    far = np.log(np.maximum(abs(distance), near) / near) / np.log((longest - 1) / near)
    bucket = np.where(abs(distance) <= near, distance, np.sign(distance) * (np.ceil(far * (near - 1)) + near))
    return np.asarray(np.clip(bucket + buckets, 0, 2 * buckets - 1), np.int64)
