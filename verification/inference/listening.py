"""Takes down one window of sound. The voice detector keeps the speech model from making words up or skipping them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from verification.engine.hearing import SAMPLE_RATE, WINDOW_SECONDS, Hearing, Utterance
from verification.errors import ModelUnavailable
from verification.inference.speech import Floats, SpeechModel
from verification.inference.voice import Voice

# A window ends at a pause within its last seconds, and one that opens with a longer silence is begun again after it.
LAST_SECONDS, LONGEST_LEAD_IN = 8, 5
MARGIN_SECONDS = 0.3
# A recorder left across the room gives a signal too faint for the voice detector.
MOST_GAIN = 50
# People say about 15 letters a second. Far fewer, and the model has passed over something.
FEWEST_BYTES_A_SECOND, UNACCOUNTED_SECONDS = 7, 2.5
SHORTEST_HALVED_SECONDS = 8

Transcribe = Callable[[Floats, str], tuple[list[Utterance], str]]


def listen(folder: Path, threads: int, sound: bytes, language: str) -> Hearing:
    """With a prepared model's folder and a number of threads, a Listener."""
    samples = np.frombuffer(sound, "<i2").astype(np.float32)
    samples /= max(abs(samples).max(), 2**15 / MOST_GAIN)
    return hear(samples, Voice.of(samples), language, lambda *asked: _model(folder, threads).transcribe(*asked))


def hear(samples: Floats, voice: Voice, language: str, transcribe: Transcribe) -> Hearing:
    end = len(samples) / SAMPLE_RATE
    if end >= WINDOW_SECONDS:
        end = voice.pause(end - LAST_SECONDS, end)
    if not (speech := voice.heard(0, end)):
        return Hearing(end, language)
    first, last = speech
    if first > LONGEST_LEAD_IN:
        return Hearing(first - MARGIN_SECONDS, language)
    said, language = transcribe(_window(samples, first, last), language)
    if (not said or _skipped(said, voice, end)) and (length := last - first) > SHORTEST_HALVED_SECONDS:
        end = voice.pause(first + length / 3, last - length / 3)
        said, language = transcribe(_window(samples, first, end - MARGIN_SECONDS), language)
    if not said:
        return Hearing(end, language, (Utterance(first, end, ""),))
    # The model sometimes stops just before the speaker does. What it left opens the next window.
    if said[-1].end > first + 1 and voice.heard(said[-1].end + 1, end):
        end = said[-1].end
    voiced = ((voice.heard(each.start, min(each.end + MARGIN_SECONDS, end)), each.text) for each in said)
    heard = [Utterance(*times, text) for times, text in voiced if times]
    return Hearing(end, language, tuple(sorted(heard + _skipped(said, voice, end), key=lambda each: each.end)))


def _skipped(said: list[Utterance], voice: Voice, end: float) -> list[Utterance]:
    """The stretches, each from one utterance to the next, that hold much more speech than its words would take."""
    starts, texts = [0, *(each.start for each in said)], ["", *(each.text for each in said)]
    return [
        Utterance(start, following, "")
        for start, following, text in zip(starts, [*starts[1:], end], texts, strict=True)
        if voice.seconds(start, following) > UNACCOUNTED_SECONDS + len(text.encode()) / FEWEST_BYTES_A_SECOND
    ]


def _window(samples: Floats, first: float, last: float) -> Floats:
    """A whole one, silent but for this part."""
    start, end = (max(0, int(at * SAMPLE_RATE)) for at in (first - MARGIN_SECONDS, last + MARGIN_SECONDS))
    window = np.zeros(WINDOW_SECONDS * SAMPLE_RATE, np.float32)
    window[start : min(end, len(samples))] = samples[start:end]
    return window


@cache
def _model(folder: Path, threads: int) -> SpeechModel:
    try:
        return SpeechModel(folder, threads)
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise ModelUnavailable(f"The model in {folder} could not be loaded. If it is damaged, delete it.") from error
