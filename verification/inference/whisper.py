"""Whisper, as two 8-bit ONNX graphs built from the published weights.

The encoder reads 30 seconds of spectrogram, and gives the keys and values that each of the decoder's layers attends
to. The decoder reads those, one token and its own keys and values so far, and scores every token that could follow.
"""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, ValueInfoProto, helper
from safetensors import safe_open

from verification.inference.catalogue import SPEECH
from verification.inference.graph import Graph
from verification.inference.speech import DECODER_FILE
from verification.inference.transformer import GELU_ZERO, Layers, Quantised

HEAD_SIZE = 64


class Whisper(Layers):
    def __init__(self, graph: Graph, tensor: Callable[[str], NDArray[Any]], settings: dict[str, Any]) -> None:
        super().__init__(graph, lambda name: tensor(f"model.{name}").astype(np.float32))
        self.layers: int = settings["num_hidden_layers"]
        self.heads: int = settings["decoder_attention_heads"]

    @classmethod
    def build(cls, published: Path, graph_file: Path, on_layer: Callable[[int, int], None]) -> None:
        for file in SPEECH.other_files:
            shutil.copyfile(published / file, graph_file.with_name(file))
        settings = json.loads((published / "config.json").read_text())
        for done, (file, write) in enumerate([(graph_file.name, cls._encoder), (DECODER_FILE, cls._decoder)]):
            on_layer(done, 2)
            path = graph_file.with_name(file)
            with (
                safe_open(published / SPEECH.weights, "np") as tensors,
                path.with_suffix(".weights").open("wb") as weights,
            ):
                graph = Graph(weights)
                graph.save(path, *write(cls(graph, tensors.get_tensor, settings)))

    def _encoder(self) -> tuple[list[ValueInfoProto], list[str]]:
        graph, hidden = self.graph, "spectrogram"
        for stride in (1, 2):
            kernels = map(graph.weight, self._dense(f"encoder.conv{stride}"))
            hidden = graph.fused("Gelu", graph.op("Conv", hidden, *kernels, strides=[stride], pads=[1, 1]))
        positions = graph.weight(self.tensor("encoder.embed_positions.weight"))
        hidden = graph.op("Add", graph.op("Transpose", self._unbatched(hidden)), positions)
        for number in range(self.layers):
            name = f"encoder.layers.{number}"
            projected = self._projections(f"{name}.self_attn", hidden, "qkv")
            attended = graph.fused("MultiHeadAttention", *projected, num_heads=self.heads)
            hidden = self._feed_forward(name, self._joined(f"{name}.self_attn", attended, hidden))
        sound = self._normalised("encoder.layer_norm", hidden)
        names = (f"decoder.layers.{number}.encoder_attn.{part}_proj" for number in range(self.layers) for part in "kv")
        return _inputs(TensorProto.FLOAT, "spectrogram"), [self._by_head(self._through(name, sound)) for name in names]

    def _decoder(self) -> tuple[list[ValueInfoProto], list[str]]:
        token, position = "token", "position"
        sound, past = ([f"{kind}{number}" for number in range(2 * self.layers)] for kind in ("sound", "past"))
        graph, words = self.graph, self.tensor("decoder.embed_tokens.weight")
        # The weights were trained in half precision, so the table loses nothing by it.
        word = graph.op("Cast", graph.op("Gather", graph.weight(words.astype(np.float16)), token), to=TensorProto.FLOAT)
        place = graph.op("Gather", graph.weight(self.tensor("decoder.embed_positions.weight")), position)
        hidden, present = graph.op("Add", word, place), list[str]()
        for number in range(self.layers):
            name, own = f"decoder.layers.{number}", slice(2 * number, 2 * number + 2)
            query, *latest = map(self._by_head, self._projections(f"{name}.self_attn", hidden, "qkv"))
            present += (graph.op("Concat", *pair, axis=1) for pair in zip(past[own], latest, strict=True))
            hidden = self._joined(f"{name}.self_attn", self._attend(query, *present[own]), hidden)
            [query] = map(self._by_head, self._projections(f"{name}.encoder_attn", hidden, "q"))
            hidden = self._joined(f"{name}.encoder_attn", self._attend(query, *sound[own]), hidden)
            hidden = self._feed_forward(name, hidden)
        inputs = _inputs(TensorProto.INT64, token, position) + _inputs(TensorProto.FLOAT, *sound, *past)
        return inputs, [self._product(self._normalised("decoder.layer_norm", hidden), words), *present]

    def _projections(self, name: str, hidden: str, parts: str) -> list[str]:
        rows = self._normalised(f"{name}_layer_norm", hidden)
        batched = (self._through(f"{name}.{part}_proj", rows) for part in parts)
        return [self.graph.op("Unsqueeze", projection, self.graph.constant([0])) for projection in batched]

    def _attend(self, query: str, keys: str, values: str) -> str:
        """For one token. The runtime's own attention would copy all the sound's keys at each step."""
        graph = self.graph
        scores = graph.fused("FusedMatMul", query, keys, transB=1, alpha=HEAD_SIZE**-0.5)
        return graph.op("Reshape", graph.op("MatMul", graph.op("Softmax", scores), values), graph.constant([1, 1, -1]))

    def _joined(self, name: str, attended: str, hidden: str) -> str:
        rows = self._quantise(self._unbatched(attended))
        return self.graph.op("Add", hidden, self._through(f"{name}.out_proj", rows))

    def _feed_forward(self, name: str, hidden: str) -> str:
        graph = self.graph
        fired = graph.fused("Gelu", self._through(f"{name}.fc1", self._normalised(f"{name}.final_layer_norm", hidden)))
        return graph.op("Add", hidden, self._through(f"{name}.fc2", self._quantise(fired, GELU_ZERO)))

    def _by_head(self, rows: str) -> str:
        split = self.graph.op("Reshape", rows, self.graph.constant([-1, self.heads, HEAD_SIZE]))
        return self.graph.op("Transpose", split, perm=[1, 0, 2])

    def _unbatched(self, batch: str) -> str:
        return self.graph.op("Squeeze", batch, self.graph.constant([0]))

    def _normalised(self, name: str, rows: str) -> Quantised:
        gain, bias = map(self._vector, self._dense(name))
        return self._quantise(self.graph.op("LayerNormalization", rows, gain, bias))

    def _through(self, name: str, rows: Quantised) -> str:
        if name.endswith("k_proj"):  # which has no bias
            return self._product(rows, self.tensor(f"{name}.weight"))
        return self._linear(rows, *self._dense(name))


def _inputs(kind: int, *names: str) -> list[ValueInfoProto]:
    return [helper.make_tensor_value_info(name, kind, None) for name in names]
