"""What the engine needs of its models. `inference` supplies the real ones; unit tests supply their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class Inference:
    """Probabilities that add up to one, and log-odds for each word of `hypothesis.split()`.

    A word is `unsupported` if the premise does not bear it out, and `contradicted` if it has another in its place.
    It is `distorted` if it shifts what the premise says, as "residents" does for "voters". Not every model tells that.
    """

    entailment: float
    neutral: float
    contradiction: float
    unsupported: tuple[float, ...] = ()
    contradicted: tuple[float, ...] = ()
    distorted: tuple[float, ...] = ()


class Entailer(Protocol):
    @property
    def name(self) -> str: ...

    def infer(self, premise: str, hypothesis: str) -> Inference: ...


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row of unit length for each text."""


@dataclass(frozen=True)
class Multilingual:
    """Models that read a source in another language against an English claim."""

    entailer: Entailer
    embedder: Embedder


@dataclass(frozen=True)
class Models:
    """Each loads on first use, and raises ModelUnavailable if it cannot. The fast judge has no `large`."""

    base: Entailer
    large: Entailer | None
    embedder: Embedder
    multilingual: Multilingual | None = None

    @property
    def entailers(self) -> list[Entailer]:
        multilingual = self.multilingual.entailer if self.multilingual else None
        return [entailer for entailer in (self.base, self.large, multilingual) if entailer]
