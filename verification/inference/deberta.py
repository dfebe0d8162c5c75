"""DeBERTa-v3 for sentence pairs, as an 8-bit ONNX graph built from the published weights.

It gives one logit for each label, and each token's state in two late layers.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verification.inference.graph import Graph
from verification.inference.transformer import Floats, Transformer

# The layers whose input tells best which words are unsupported. One two thirds of the way up is far worse.
STATES_ENTERING = (-1, -4)


@dataclass(frozen=True)
class _Distances:
    """For n tokens, the position rows of 2n distances, `rising` from 1 - n and `falling` from n - 1, the `reach`."""

    rising: str
    falling: str
    length: str
    reach: str
    shifted_shape: str


class Deberta(Transformer):
    def __init__(self, graph: Graph, tensor: Callable[[str], NDArray[Any]], settings: dict[str, Any]) -> None:
        super().__init__(graph, tensor, settings)
        self.buckets: int = settings["position_buckets"]
        self.longest: int = settings["max_position_embeddings"]
        self.positions = self._position_embeddings()

    def outputs(self, ids: str, on_layer: Callable[[int, int], None]) -> list[str]:
        hidden = self._normalise(
            "deberta.embeddings", self._looked_up("deberta.embeddings.word_embeddings.weight", ids)
        )
        entering = []
        distances = self._distances(ids)
        for number in range(self.layers):
            on_layer(number, self.layers)
            entering.append(hidden)
            hidden = self._layer(f"deberta.encoder.layer.{number}", hidden, distances, last=number == self.layers - 1)
        pooled = self.graph.fused("Gelu", self._exact_linear(hidden, *self._dense("pooler.dense")))
        states = self.graph.op("Concat", *(entering[layer] for layer in STATES_ENTERING), axis=1)
        return [self._exact_linear(pooled, *self._dense("classifier")), states]

    def _layer(self, name: str, hidden: str, distances: _Distances, *, last: bool) -> str:
        attended = self._attention(f"{name}.attention.self", hidden, distances)
        if last:  # The classifier reads only the first token.
            attended, hidden = (self.graph.op("Gather", rows, self.graph.constant([0])) for rows in (attended, hidden))
        return self._after_attention(name, attended, hidden)

    def _attention(self, name: str, hidden: str, distances: _Distances) -> str:
        """Each score adds up content to content, content to position, and position to content."""
        graph, tokens = self.graph, self._quantise(hidden)
        query, key, value = (self._by_head(f"{name}.{part}_proj", tokens) for part in ("query", "key", "value"))
        to_position = self._scores(query, self._projected_positions(f"{name}.key_proj", distances.falling))
        from_position = self._scores(key, self._projected_positions(f"{name}.query_proj", distances.rising))
        from_position = graph.op("Transpose", self._by_token(from_position, distances), perm=[0, 2, 1])
        scores = graph.op("Add", self._scores(query, key), self._by_token(to_position, distances))
        scores = graph.op("Add", scores, from_position)
        return self._attend(scores, value)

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

    def _by_token(self, scores: str, distances: _Distances) -> str:
        """From a column for each distance to a column for each token, by shifting each row one further than the last.

        Reading the same memory in rows one shorter does that, several times faster than picking out each score.
        """
        graph = self.graph
        flat = graph.op("Reshape", scores, graph.constant([0, -1]))
        flat = graph.op("Slice", flat, distances.reach, graph.constant([-1]), graph.constant([1]))
        shifted = graph.op("Reshape", flat, distances.shifted_shape)
        return graph.op("Slice", shifted, graph.constant([0]), distances.length, graph.constant([2]))

    def _distances(self, ids: str) -> _Distances:
        graph, one = self.graph, self.graph.constant([1])
        length = graph.op("Shape", ids)
        reach = graph.op("Sub", length, one)
        distances = np.arange(-self.longest, self.longest + 1)
        middle = graph.constant([self.longest])
        window = graph.op("Sub", middle, reach), graph.op("Add", graph.op("Add", middle, length), one)
        return _Distances(
            rising=graph.op("Slice", graph.constant(self._position_rows(distances)), *window),
            falling=graph.op("Slice", graph.constant(self._position_rows(-distances)), *window),
            length=length,
            reach=reach,
            shifted_shape=graph.op("Concat", graph.constant([0]), length, graph.constant([-1]), axis=0),
        )

    def _position_rows(self, distance: NDArray[np.int64]) -> NDArray[np.int64]:
        """Near distances have a row each. Far ones share rows, on a logarithmic scale."""
        near = self.buckets // 2
        far = np.log(np.maximum(abs(distance), near) / near) / np.log((self.longest - 1) / near)
        bucket = np.where(abs(distance) <= near, distance, np.sign(distance) * (np.ceil(far * (near - 1)) + near))
        return np.asarray(np.clip(bucket + self.buckets, 0, 2 * self.buckets - 1), np.int64)
