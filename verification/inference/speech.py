"""Runs Whisper on one window of sound: its spectrogram, its language, and then the likeliest token at each step."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from tokenizers import Tokenizer

from verification.engine.hearing import WINDOW_SECONDS, Utterance
from verification.inference.runtime import open_session
from verification.inference.store import GRAPH_FILE, TOKENIZER_FILE

Floats = NDArray[np.float32]

DECODER_FILE = "decoder.onnx"
FFT_SAMPLES, HOP_SAMPLES, TICK_SECONDS = 400, 160, 0.02
# OpenAI's own bounds, past which the model is repeating itself or guessing.
MOST_TOKENS, MOST_COMPRESSION, LEAST_LOG_CHANCE = 224, 2.4, -1
# Told the wrong language, the model translates. But an accent or a few words can look like another one.
SURE_OF_LANGUAGE = 0.7


@dataclass(frozen=True)
class _Step:
    """The log chance of each token that could come next, and the decoder's keys and values so far."""

    scores: Floats
    past: list[Floats]


class SpeechModel:
    def __init__(self, folder: Path, threads: int) -> None:
        self.encoder, self.decoder = (open_session(folder / file, threads) for file in (GRAPH_FILE, DECODER_FILE))
        self.inputs = [value.name for value in self.decoder.get_inputs()]
        self.tokenizer = Tokenizer.from_file(folder / TOKENIZER_FILE).compile()
        self.mel_filters = np.array(json.loads((folder / "preprocessor_config.json").read_text())["mel_filters"])
        settings = json.loads((folder / "generation_config.json").read_text())
        self.start, self.end = settings["decoder_start_token_id"], settings["eos_token_id"]
        self.task = settings["task_to_id"]["transcribe"]
        self.languages = {name.strip("<|>"): token for name, token in settings["lang_to_id"].items()}
        self.not_speech = settings["suppress_tokens"]
        self.first_time = settings["no_timestamps_token_id"] + 1

    def transcribe(self, window: Floats, language: str) -> tuple[list[Utterance], str]:
        """Nothing, if the words cannot be trusted."""
        sound = self.encoder.run(None, {"spectrogram": self._spectrogram(window)})
        step = self._step(self.start, sound, [part[:, :0] for part in sound])
        chances = _log_softmax(step.scores[list(self.languages.values())])
        if np.exp(chances.max()) > SURE_OF_LANGUAGE:
            language = list(self.languages)[chances.argmax()]
        for token in (self.languages[language], self.task):
            step = self._step(token, sound, step.past)
        tokens, log_chance = self._decode(step, sound)
        said = list(self._utterances(tokens))
        text = " ".join(each.text for each in said).encode()
        is_sound = log_chance > LEAST_LOG_CHANCE and len(text) < MOST_COMPRESSION * len(zlib.compress(text))
        return said if is_sound else [], language

    def _spectrogram(self, window: Floats) -> Floats:
        frames = sliding_window_view(np.pad(window, FFT_SAMPLES // 2, "reflect"), FFT_SAMPLES)[:-1:HOP_SAMPLES]
        power = abs(np.fft.rfft(frames * np.hanning(FFT_SAMPLES + 1)[:-1])) ** 2
        levels = np.log10(np.maximum(self.mel_filters @ power.T, 1e-10))
        return np.asarray((np.maximum(levels, levels.max() - 8)[None] + 4) / 4, np.float32)

    def _step(self, token: int, sound: list[Floats], past: list[Floats]) -> _Step:
        values = [np.array([token], np.int64), np.array([past[0].shape[1]], np.int64), *sound, *past]
        scores, *present = self.decoder.run(None, dict(zip(self.inputs, values, strict=True)))
        return _Step(scores[0], present)

    def _decode(self, step: _Step, sound: list[Floats]) -> tuple[list[int], float]:
        """The tokens, and their mean log chance."""
        tokens, total = list[int](), 0.0
        while len(tokens) < MOST_TOKENS:
            chances = self._allowed(step.scores.copy(), tokens)
            token = int(chances.argmax())
            total += float(chances[token])
            if token == self.end:
                break
            tokens.append(token)
            step = self._step(token, sound, step.past)
        return tokens, total / (len(tokens) + 1)

    def _allowed(self, scores: Floats, tokens: list[int]) -> Floats:
        """Log chances, under the rule that words stand between two times, and that time goes forward."""
        scores[self.not_speech] = scores[self.end + 1 : self.first_time] = -np.inf
        times = [token for token in tokens if token >= self.first_time]
        if len(times) % 2 == 0:  # between utterances
            scores[: self.end if tokens else self.first_time] = -np.inf
            scores[self.first_time : max(times, default=0)] = -np.inf
        else:
            scores[self.first_time : times[-1] + 1 if tokens[-1] < self.first_time else None] = -np.inf
        chances = _log_softmax(scores)
        if np.exp(chances[self.first_time :]).sum() > np.exp(chances[: self.first_time].max()):
            scores[: self.first_time] = -np.inf
        return _log_softmax(scores)

    def _utterances(self, tokens: list[int]) -> Iterator[Utterance]:
        """Words that no time closes were cut off. They are kept only if there are no others."""
        runs = [list(run) for _, run in groupby(tokens, lambda token: token >= self.first_time)]
        if len(runs) == 2:
            runs.append([self.first_time + round(WINDOW_SECONDS / TICK_SECONDS)])
        for before, words, after in zip(runs[::2], runs[1::2], runs[2::2], strict=False):
            start, end = ((token - self.first_time) * TICK_SECONDS for token in (before[-1], after[0]))
            if any(map(str.isalnum, text := self.tokenizer.decode(words).strip())):
                yield Utterance(start, end, text)


def _log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max()
    return np.asarray(shifted - np.log(np.exp(shifted).sum()), np.float32)
