"""The published model's states in the layers that its branch reads, kept on disk while the branch is fitted."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.examples import Example
from verification.inference.branch import BRANCHING
from verification.inference.catalogue import LARGE
from verification.inference.deberta import Deberta, Memory
from verification.inference.download import download
from verification.inference.readers import encoded
from verification.inference.runtime import Runtime
from verification.inference.store import GRAPH_FILE, TOKENIZER_FILE


@dataclass(frozen=True)
class States:
    """`entering` has every token's state for each layer. The claim, which ends the text, has `word_sizes`."""

    entering: NDArray[np.int8]
    scales: NDArray[np.float32]
    claim: NDArray[np.float16]
    word_sizes: NDArray[np.int64]


class _Exposed(Deberta):
    def _of_words(self, ids: str, entering: Sequence[str], memories: Sequence[Memory]) -> list[str]:
        return [self.graph.op("Concat", *(entering[number] for number in BRANCHING), axis=0)]


class Trunk:
    def __init__(self, folder: Path) -> None:
        self.folder, self.published = folder, download(LARGE, lambda _: None)
        if not (folder / GRAPH_FILE).exists():
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.published / TOKENIZER_FILE, folder / TOKENIZER_FILE)
            _Exposed.build(self.published, folder / GRAPH_FILE, lambda *_: None)
        self._runtime = Runtime(folder, threads=1)

    def states(self, found: Example) -> States:
        with np.load(self.keep(found)) as kept:
            return States(**kept)

    def keep(self, found: Example) -> Path:
        path = self.folder / f"{hashlib.sha256(f'{found.premise}|{found.hypothesis}'.encode()).hexdigest()}.npz"
        if not path.exists():
            np.savez(path, **vars(self._read(found.premise, found.hypothesis)))
        return path

    def _read(self, premise: str, hypothesis: str) -> States:
        ids, word_sizes = encoded(self._runtime, premise, hypothesis)
        _, layers = self._runtime.run(ids=ids)
        entering = np.stack(np.split(layers, len(BRANCHING)))
        scales = abs(entering).max(axis=2, keepdims=True) / 127
        claim = entering[0, -sum(word_sizes) - 1 :].astype(np.float16)
        return States(np.rint(entering / scales).astype(np.int8), scales, claim, np.array(word_sizes))
