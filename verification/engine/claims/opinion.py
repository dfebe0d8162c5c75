"""How much a sentence reads like opinion: a linear model on its embedding and its wording.

The weights are in opinion_weights.json, which benchmarks/fit_opinion.py writes.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from verification.engine.analysis import analyse
from verification.engine.claims import grammar
from verification.engine.lexicon import opinion as cues
from verification.engine.lexicon import speech
from verification.engine.seams import Embedder
from verification.errors import ModelUnavailable

WEIGHTS_FILE = Path(__file__).with_name("opinion_weights.json")


@dataclass(frozen=True)
class LinearModel:
    """`weights` apply to the cues, then to the embedding if the model uses one. Above `threshold` is opinion."""

    weights: NDArray[np.float64]
    threshold: float

    def says_opinion(self, features: NDArray[np.float64]) -> list[bool]:
        return [bool(score > self.threshold) for score in features @ self.weights]


def read_as_opinion(sentences: Sequence[str], embedder: Embedder | None) -> list[bool]:
    """Without the embedder that the weights were fitted to, the wording alone decides, and skips less."""
    if not sentences:
        return []
    wording = cue_features(sentences)
    with suppress(ModelUnavailable):
        features = np.hstack([wording, embedder.embed(sentences)]) if embedder else wording
        if features.shape[1] == len(_model("with_embedding").weights):
            return _model("with_embedding").says_opinion(features)
    return _model("wording_alone").says_opinion(wording)


def cue_features(sentences: Sequence[str]) -> NDArray[np.float64]:
    return np.array([_cues_in(sentence) for sentence in sentences], dtype=np.float64)


def _cues_in(sentence: str) -> list[float]:
    tokens = analyse(sentence).tokens
    words = [token for token in tokens if token.is_word]
    counts = [
        *(sum(token.word in listed for token in words) for listed in cues.LEANING),
        sum(token.is_capitalised for token in words[1:]),
        sum(grammar.is_past(token) for token in words),
        sum(token.word in ("was", "were", "had", "did") for token in words),
        sum(token.word in ("is", "it's", "that's", "there's") for token in words),
        sum(token.is_negation for token in words),
        sum(token.is_time for token in words),
        sum(token.word in speech.REPORTING for token in words),
        sum(token.word in ("a", "an") for token in words),
        sum(token.word in ("if", "but", "yet", "like") for token in words),
        sum(token.text in ("!", "—", "–", ";", "“", '"', "‘") for token in tokens),
        sum(token.word in ("it", "this", "that", "there", "and", "but", "so") for token in words[:1]),
        len(words) / 10,
    ]
    return [1.0, *np.log1p(counts)]


@cache
def _model(name: str) -> LinearModel:
    fitted = json.loads(WEIGHTS_FILE.read_text("utf-8"))[name]
    return LinearModel(np.array(fitted["weights"]), fitted["threshold"])
