"""The large model with a branch of our own, tuned to tell which words of a claim its source does not bear out.

The claim's tokens pass through the top layers a second time, with tuned weights. They attend to what the published
model made of the whole text, and nothing attends to them. So the model's verdict is as published, and the branch
costs little: a claim is far shorter than its passages. benchmarks/fit_branch.py fits it.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from onnx import TensorProto
from safetensors.numpy import load_file

from verification.inference.catalogue import BRANCH_FILE
from verification.inference.deberta import Deberta, Memory
from verification.inference.transformer import Floats

BRANCHING = range(14, 23)
TUNED = "tuned."


class Branched(Deberta):
    def _states(self, ids: str, entering: Sequence[str], memories: Sequence[Memory]) -> str:
        """Only those of the claim and the separator after it."""
        graph, length = self.graph, self.graph.op("Shape", ids)
        is_separator = graph.op("Equal", ids, graph.op("Gather", ids, graph.constant([-1])))
        start = graph.op(
            "Add", graph.op("ArgMax", graph.op("Cast", is_separator, to=TensorProto.INT32)), graph.constant([1])
        )
        count = graph.op("Sub", length, start)
        branch = [graph.op("Slice", entering[BRANCHING.start], start, length)]
        for number in BRANCHING:
            name, memory = f"{TUNED}deberta.encoder.layer.{number}", memories[number]
            rows = graph.op("Slice", memory.from_position, start, length, graph.constant([1]))
            tokens = self._quantise(branch[-1])
            attended = self._attention(name, tokens, replace(memory, from_position=rows), count, length)
            branch.append(self._after_attention(name, attended, branch[-1]))
        return super()._states(ids, branch, memories)

    def _dense(self, name: str) -> tuple[Floats, Floats]:
        """A tuned weight is the published one and the product of two thin factors (LoRA)."""
        published = name.removeprefix(TUNED)
        weight, bias = super()._dense(published)
        if name != published and f"{published}.up" in self._factors:
            weight += self._factors[f"{published}.up"] @ self._factors[f"{published}.down"]
        return weight, bias

    @cached_property
    def _factors(self) -> dict[str, Floats]:
        return {name: factor.astype(np.float32) for name, factor in load_file(BRANCH_FILE).items()}
