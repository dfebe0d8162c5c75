"""The large model with two branches of our own, tuned to tell which words of a claim its source does not bear out.

In each, the claim's tokens pass through the top layers again, with tuned weights. They attend to what the published
model made of the whole text, and nothing attends to them. So the model's verdict is as published, and a branch costs
little: a claim is far shorter than its passages. benchmarks/fit_branch.py fits both.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from onnx import TensorProto
from safetensors.numpy import load_file

from verification.inference.catalogue import BRANCH_FILE, SECOND_BRANCH_FILE
from verification.inference.deberta import Deberta, Memory
from verification.inference.probe import QUESTIONS
from verification.inference.transformer import Floats

BRANCHING = range(14, 23)


class Branched(Deberta):
    def _of_words(self, ids: str, entering: Sequence[str], memories: Sequence[Memory]) -> list[str]:
        """The first branch's states, and the second's log-odds that a token distorts the passages."""
        first, second = (self._branch(file, ids, entering, memories) for file in (BRANCH_FILE, SECOND_BRANCH_FILE))
        probe = self._factors[SECOND_BRANCH_FILE.stem]["probe"][[QUESTIONS.index("contradicted")]]
        return [first, self._exact_linear(second, probe[:, :-1], probe[:, -1])]

    def _branch(self, file: Path, ids: str, entering: Sequence[str], memories: Sequence[Memory]) -> str:
        """The states of the claim and the separator after it."""
        graph, length = self.graph, self.graph.op("Shape", ids)
        is_separator = graph.op("Equal", ids, graph.op("Gather", ids, graph.constant([-1])))
        start = graph.op(
            "Add", graph.op("ArgMax", graph.op("Cast", is_separator, to=TensorProto.INT32)), graph.constant([1])
        )
        count = graph.op("Sub", length, start)
        branch = [graph.op("Slice", entering[BRANCHING.start], start, length)]
        for number in BRANCHING:
            name, memory = f"{file.stem}:deberta.encoder.layer.{number}", memories[number]
            rows = graph.op("Slice", memory.from_position, start, length, graph.constant([1]))
            tokens = self._quantise(branch[-1])
            attended = self._attention(name, tokens, replace(memory, from_position=rows), count, length)
            branch.append(self._after_attention(name, attended, branch[-1]))
        return self._states(branch)

    def _dense(self, name: str) -> tuple[Floats, Floats]:
        """A tuned weight is the published one and the product of two thin factors (LoRA)."""
        branch, _, published = name.rpartition(":")
        weight, bias = super()._dense(published)
        if f"{published}.up" in (factors := self._factors.get(branch, {})):
            weight += factors[f"{published}.up"] @ factors[f"{published}.down"]
        return weight, bias

    @cached_property
    def _factors(self) -> dict[str, dict[str, Floats]]:
        return {
            file.stem: {name: factor.astype(np.float32) for name, factor in load_file(file).items()}
            for file in (BRANCH_FILE, SECOND_BRANCH_FILE)
        }
