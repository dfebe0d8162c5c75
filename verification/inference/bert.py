"""BERT for one sentence, as an 8-bit ONNX graph built from the published weights. It gives each token's last state."""

import math
from collections.abc import Callable

from verification.inference.transformer import Transformer


class Bert(Transformer):
    def outputs(self, ids: str, on_layer: Callable[[int, int], None]) -> list[str]:
        hidden = self._embed(ids)
        for number in range(self.layers):
            on_layer(number, self.layers)
            name = f"encoder.layer.{number}"
            hidden = self._after_attention(name, self._attention(f"{name}.attention.self", hidden), hidden)
        return [hidden]

    def _embed(self, ids: str) -> str:
        graph, first_text = self.graph, self.tensor("embeddings.token_type_embeddings.weight")[0]
        places = graph.weight(self.tensor("embeddings.position_embeddings.weight") + first_text)
        places = graph.op("Slice", places, graph.constant([0]), graph.op("Shape", ids))
        words = self._looked_up("embeddings.word_embeddings.weight", ids)
        return self._normalise("embeddings", graph.op("Add", words, places))

    def _attention(self, name: str, hidden: str) -> str:
        tokens = self._quantise(hidden)
        query, key, value = (self._by_head(f"{name}.{part}", tokens) for part in ("query", "key", "value"))
        scores = self.graph.fused("FusedMatMul", query, key, transB=1, alpha=1 / math.sqrt(self.head_size))
        return self._attend(scores, value)
