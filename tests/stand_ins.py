"""Models for unit tests, which compare words and know no meaning. The FACTCHECK_MODELS setting is their way in."""

import re
import zlib
from dataclasses import replace

import numpy as np

from verification.engine.seams import Inference, Models, Multilingual


def words_of(text):
    return set(re.findall(r"\w{3,}|\d+", text.lower()))


def with_doubts(reading, hypothesis, is_lacking):
    """The words that are lacking are the ones in doubt. If none is, and the reading is no yes, all of them are."""
    lacking = [is_lacking(word) and reading.entailment < 0.5 for word in hypothesis.split()]
    if reading.entailment < 0.5 and not any(lacking):
        lacking = [True] * len(lacking)
    unsupported = tuple(3.0 if each else -6.0 for each in lacking)
    contradicted = unsupported if reading.contradiction > 0.5 else (-6.0,) * len(lacking)
    return replace(reading, unsupported=unsupported, contradicted=contradicted)


class WordEntailer:
    name = "words"

    def infer(self, premise, hypothesis):
        given = words_of(premise)
        reading = Inference(0.99, 0.005, 0.005) if words_of(hypothesis) <= given else Inference(0.005, 0.99, 0.005)
        return with_doubts(reading, hypothesis, lambda word: not words_of(word) <= given)


class WordEmbedder:
    def embed(self, texts):
        vectors = np.full((len(texts), 384), 1e-6, dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector[[zlib.crc32(word.encode()) % 384 for word in words_of(text)]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def load_models(config=None, on_progress=None):
    return Models(
        base=WordEntailer(),
        large=WordEntailer(),
        embedder=WordEmbedder(),
        multilingual=Multilingual(WordEntailer(), WordEmbedder()),
    )
