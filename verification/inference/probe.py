"""Which words of a claim a model doubts, read from its own states by weights that benchmarks/fit_judge.py fits."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from verification.inference.catalogue import Release

QUESTIONS = ("unsupported", "contradicted")


def weights_file(release: Release) -> Path:
    return Path(__file__).with_name("probes") / f"{release.short_name}.json"


@dataclass(frozen=True)
class Probe:
    """A logistic regression for each of the questions: a row of weights, with the bias last."""

    weights: NDArray[np.float32]

    @classmethod
    def of(cls, release: Release) -> "Probe":
        fitted = json.loads(weights_file(release).read_text(encoding="utf-8"))
        return cls(np.array([fitted[question] for question in QUESTIONS], np.float32))

    @cached_property
    def digest(self) -> str:
        return sha256(self.weights.tobytes()).hexdigest()[:8]

    def log_odds(self, states: NDArray[np.float32]) -> NDArray[np.float32]:
        """A row for each question, with a column for each word."""
        # Not `@`: that would wake the BLAS threads, which then spin on cores that the models need.
        return np.asarray(np.einsum("qs,ws->qw", self.weights[:, :-1], states) + self.weights[:, -1:])
