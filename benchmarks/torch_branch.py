"""`verification.inference.branch` in PyTorch, where it can learn. The published weights are in bfloat16, for speed."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor, bfloat16
from torch.nn import functional

from benchmarks.trunk import States
from verification.inference.branch import BRANCHING
from verification.inference.deberta import STATES_ENTERING, position_rows

RANK = 8
TUNED_PARTS = ("attention.self.query_proj", "attention.output.dense", "intermediate.dense", "output.dense")
# The matrix library compiles a kernel for each shape that it meets, so rows come in multiples of this.
ROWS = 32


class TorchBranch:
    def __init__(self, published: Path) -> None:
        self._settings = settings = json.loads((published / "config.json").read_text())
        with safe_open(published / "model.safetensors", "pt") as tensors:
            names = [name for name in tensors.keys() if ".encoder." in name]  # noqa: SIM118
            self._weights = {name: tensors.get_tensor(name).to(bfloat16) for name in names}
        self._positions = self._normalise("deberta.encoder", self._weights["deberta.encoder.rel_embeddings.weight"])
        self._projected_positions = cache(lambda name: self._by_head(self._linear(name, self._positions)).contiguous())
        places = np.arange(settings["max_position_embeddings"])
        distances = places[:, np.newaxis] - places
        self._rows = torch.tensor(position_rows(distances, settings["position_buckets"], len(places)))
        self.factors: dict[str, Tensor] = {}
        for name in (f"deberta.encoder.layer.{number}.{part}" for number in BRANCHING for part in TUNED_PARTS):
            outputs, inputs = self._weights[f"{name}.weight"].shape
            self.factors[f"{name}.down"] = (torch.randn(RANK, inputs) / inputs**0.5).requires_grad_()
            self.factors[f"{name}.up"] = torch.zeros(outputs, RANK, requires_grad=True)

    def __call__(self, texts: Sequence[States]) -> list[Tensor]:
        """For each text, a row of states for each word of its claim, as `OnnxReader` gives them."""
        counts, lengths = [len(text.claim) for text in texts], [text.entering.shape[1] for text in texts]
        entering = [_joined([torch.from_numpy(text.claim).float() for text in texts])]
        for depth, number in enumerate(BRANCHING):
            name, hidden = f"deberta.encoder.layer.{number}", entering[-1]
            trunk = _joined([_restored(text, depth) for text in texts])
            queries = _apart(self._tuned(f"{name}.attention.self.query_proj", hidden), counts)
            keys = _apart(self._linear(f"{name}.attention.self.key_proj", trunk), lengths)
            values = _apart(self._linear(f"{name}.attention.self.value_proj", trunk), lengths)
            attended = _joined([self._attention(name, *each) for each in zip(queries, keys, values, strict=True)])
            attended = self._tuned(f"{name}.attention.output.dense", attended)
            hidden = self._normalise(f"{name}.attention.output", hidden + attended)
            fired = functional.gelu(self._tuned(f"{name}.intermediate.dense", hidden))
            entering.append(self._normalise(f"{name}.output", hidden + self._tuned(f"{name}.output.dense", fired)))
        claims = _apart(torch.cat([entering[layer] for layer in STATES_ENTERING], dim=1), counts)
        return [_word_means(text.word_sizes) @ claim[:-1] for text, claim in zip(texts, claims, strict=True)]

    def _attention(self, layer: str, *parts: Tensor) -> Tensor:
        query, key, value = map(self._by_head, parts)
        (heads, count, size), length = query.shape, key.shape[1]
        rows = self._rows[length - count : length, :length]
        near = slice(int(rows.min()) // ROWS * ROWS, (int(rows.max()) // ROWS + 1) * ROWS)
        rows = (rows - near.start).expand(heads, -1, -1)
        position_keys = self._projected_positions(f"{layer}.attention.self.key_proj")[:, near]
        position_queries = self._projected_positions(f"{layer}.attention.self.query_proj")[:, near]
        scores = (query @ key.mT).float() + (query @ position_keys.mT).gather(2, rows)
        scores = scores + (position_queries @ key.mT).gather(1, rows)
        return ((scores / (3 * size) ** 0.5).softmax(-1).to(bfloat16) @ value).transpose(0, 1).flatten(1)

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.unflatten(1, (self._settings["num_attention_heads"], -1)).transpose(0, 1)

    def _linear(self, name: str, rows: Tensor) -> Tensor:
        return functional.linear(rows.to(bfloat16), self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def _tuned(self, name: str, rows: Tensor) -> Tensor:
        rows, down, up = (
            each.to(bfloat16) for each in (rows, self.factors[f"{name}.down"], self.factors[f"{name}.up"])
        )
        return torch.addmm(self._linear(name, rows), rows @ down.T, up.T)

    def _normalise(self, name: str, rows: Tensor) -> Tensor:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"].float() for part in ("weight", "bias"))
        return functional.layer_norm(rows.float(), gain.shape, gain, bias, self._settings["layer_norm_eps"])


def _restored(text: States, depth: int) -> Tensor:
    return torch.from_numpy(text.entering[depth]).to(bfloat16) * torch.from_numpy(text.scales[depth]).to(bfloat16)


def _joined(parts: list[Tensor]) -> Tensor:
    return torch.cat([*parts, parts[0].new_zeros(-sum(map(len, parts)) % ROWS, parts[0].shape[1])])


def _apart(rows: Tensor, sizes: list[int]) -> Sequence[Tensor]:
    return rows[: sum(sizes)].split(sizes)


def _word_means(word_sizes: Sequence[int]) -> Tensor:
    return torch.block_diag(*(torch.ones(1, size) / size for size in word_sizes))
