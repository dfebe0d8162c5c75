"""What the text models' 8-bit ONNX graphs have in common. Each reads one unpadded sequence of token ids."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors import safe_open

from verification.inference.graph import Graph

Floats = NDArray[np.float32]

# Seven bits: with eight, processors that lack VNNI overflow when they add two products.
WEIGHT_LIMIT = 63
# The byte that stands for zero. GELU's output is nearly all positive, so its zero sits low and gains a bit.
CENTRED_ZERO = 128
GELU_ZERO = 16
# A few neurons in each layer fire a hundred times harder than the rest, and would use up the whole 8-bit range.
# They are those with the largest outgoing weights, and stay in floating point.
LOUD_NEURONS = 32


@dataclass(frozen=True)
class Quantised:
    """Activations as bytes, with one scale for each token. One scale for all of them doubles the errors passed."""

    values: str
    scales: str
    zero: int


class Layers:
    """Linear layers in eight bits, from the published tensors."""

    def __init__(self, graph: Graph, tensor: Callable[[str], NDArray[Any]]) -> None:
        self.graph = graph
        self.tensor = tensor

    def _quantise(self, rows: str, zero: int = CENTRED_ZERO) -> Quantised:
        graph, across = self.graph, self.graph.constant([1])
        above = graph.op("Div", graph.op("ReduceMax", rows, across), graph.constant(255 - zero, np.float32))
        below = graph.op("Div", graph.op("ReduceMin", rows, across), graph.constant(-zero, np.float32))
        scales = graph.op("Max", above, below)
        flat = graph.op("Reshape", scales, graph.constant([-1]))
        zeros = graph.op("Expand", graph.constant(zero, np.uint8), graph.op("Shape", flat))
        return Quantised(graph.op("QuantizeLinear", rows, flat, zeros, axis=0), scales, zero)

    def _product(self, tokens: Quantised, weight: Floats) -> str:
        graph, scales = self.graph, abs(weight).max(axis=1) / WEIGHT_LIMIT
        product = graph.fused(
            "MatMulIntegerToFloat",
            tokens.values,
            graph.weight(np.rint(weight.T / scales).astype(np.int8)),
            graph.constant(1, np.float32),
            self._vector(scales),
            graph.constant(tokens.zero, np.uint8),
        )
        return graph.op("Mul", product, tokens.scales)

    def _linear(self, tokens: Quantised, weight: Floats, bias: Floats) -> str:
        return self.graph.op("Add", self._product(tokens, weight), self._vector(bias))

    def _exact_linear(self, rows: str, weight: Floats, bias: Floats) -> str:
        return self.graph.op("Gemm", rows, self.graph.weight(weight), self._vector(bias), transB=1)

    def _vector(self, values: Floats) -> str:
        return self.graph.constant(values, np.float32)

    def _dense(self, name: str) -> tuple[Floats, Floats]:
        return self.tensor(f"{name}.weight").astype(np.float32), self.tensor(f"{name}.bias").astype(np.float32)


class Transformer(Layers, ABC):
    def __init__(self, graph: Graph, tensor: Callable[[str], NDArray[Any]], settings: dict[str, Any]) -> None:
        super().__init__(graph, tensor)
        self.layers: int = settings["num_hidden_layers"]
        self.heads: int = settings["num_attention_heads"]
        self.head_size: int = settings["hidden_size"] // self.heads
        self.epsilon: float = settings["layer_norm_eps"]

    @classmethod
    def build(cls, published: Path, graph_file: Path, on_layer: Callable[[int, int], None]) -> None:
        settings = json.loads((published / "config.json").read_text())
        with (
            safe_open(published / "model.safetensors", "np") as tensors,
            graph_file.with_suffix(".weights").open("wb") as weights,
        ):
            graph = Graph(weights)
            outputs = cls(graph, tensors.get_tensor, settings).outputs("ids", on_layer)
            graph.save(graph_file, [helper.make_tensor_value_info("ids", TensorProto.INT64, ["tokens"])], outputs)

    @abstractmethod
    def outputs(self, ids: str, on_layer: Callable[[int, int], None]) -> list[str]: ...

    def _looked_up(self, table: str, rows: str) -> str:
        """The table is kept in half precision. Only the rows in use are ever read from disk."""
        found = self.graph.op("Gather", self.graph.weight(self.tensor(table).astype(np.float16, copy=False)), rows)
        return self.graph.op("Cast", found, to=TensorProto.FLOAT)

    def _by_head(self, name: str, tokens: Quantised) -> str:
        projected = self._linear(tokens, *self._dense(name))
        split = self.graph.op("Reshape", projected, self.graph.constant([0, self.heads, self.head_size]))
        return self.graph.op("Transpose", split, perm=[1, 0, 2])

    def _attend(self, scores: str, value: str) -> str:
        graph = self.graph
        attended = graph.op("MatMul", graph.op("Softmax", scores), value)
        return graph.op("Reshape", graph.op("Transpose", attended, perm=[1, 0, 2]), graph.constant([0, -1]))

    def _after_attention(self, name: str, attended: str, hidden: str) -> str:
        attended = self._linear(self._quantise(attended), *self._dense(f"{name}.attention.output.dense"))
        hidden = self._normalise(f"{name}.attention.output", self.graph.op("Add", attended, hidden))
        return self._normalise(f"{name}.output", self._feed_forward(name, hidden))

    def _feed_forward(self, name: str, hidden: str) -> str:
        graph = self.graph
        up, up_bias = self._dense(f"{name}.intermediate.dense")
        down, down_bias = self._dense(f"{name}.output.dense")
        loud, quiet = np.split(np.argsort(-abs(down).max(axis=0), kind="stable"), [LOUD_NEURONS])
        fired = graph.fused("Gelu", self._exact_linear(hidden, up[loud], up_bias[loud]))
        with_loud = graph.op("Gemm", fired, graph.weight(down[:, loud]), hidden, transB=1)
        fired = graph.fused("BiasGelu", self._product(self._quantise(hidden), up[quiet]), self._vector(up_bias[quiet]))
        return graph.op("Add", self._linear(self._quantise(fired, GELU_ZERO), down[:, quiet], down_bias), with_loud)

    def _normalise(self, name: str, rows: str) -> str:
        gain, bias = self._dense(f"{name}.LayerNorm")
        return self.graph.op("LayerNormalization", rows, self._vector(gain), self._vector(bias), epsilon=self.epsilon)
