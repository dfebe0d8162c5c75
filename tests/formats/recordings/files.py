"""Recordings to test with, and a stand-in for the speech model."""

import io
from pathlib import Path

import av
import numpy as np

from verification.engine.hearing import SAMPLE_BYTES, SAMPLE_RATE, Hearing, Utterance

# Spoken by Piper, in its voice from the public-domain LJ Speech set, with a second's pause after each sentence.
FERRY = Path(__file__).with_name("ferry.opus")

# What the stand-in hears in a tone of so many hundred hertz.
TONES = {3: "The library lent 40,000 books", 5: "last year.", 7: "It is open on Sundays.", 9: ""}
FAILS = 11


def tones(*hundreds, seconds=2):
    """0 is silence."""
    times = np.arange(seconds * SAMPLE_RATE) / SAMPLE_RATE
    return np.concatenate([0.5 * np.sin(2 * np.pi * 100 * pitch * times) for pitch in hundreds])


def encoded(samples, container="wav", codec="pcm_s16le", *, rate=SAMPLE_RATE, layout="mono", picture=False):
    data = io.BytesIO()
    with av.open(data, "w", container) as media:
        video = media.add_stream("mpeg4", width=64, height=48) if picture else None
        sound = media.add_stream(codec, rate=rate, layout=layout) if codec else None
        if video:
            media.mux([*video.encode(av.VideoFrame(64, 48, "yuv420p")), *video.encode()])
        if sound:
            sound.bit_rate = 12_200 if "amr" in codec else 32_000
            frame = av.AudioFrame.from_ndarray((samples[None] * 32767).astype(np.int16), "s16", "mono")
            frame.sample_rate, frame.pts = SAMPLE_RATE, 0
            media.mux([*sound.encode(frame), *sound.encode()])
    return data.getvalue()


def silence(seconds):
    return encoded(tones(0, seconds=seconds))


def listen_for_tones(sound, language):
    """Hears up to the end of the first tone, which lasts two seconds."""
    samples = np.frombuffer(sound, "<i2")
    if not (loud := np.flatnonzero(abs(samples) > 8000)).size or loud[0] > len(samples) - SAMPLE_RATE:
        return Hearing(len(sound) / SAMPLE_BYTES / SAMPLE_RATE, language)
    middle = samples[loud[0] + SAMPLE_RATE // 2 :][: SAMPLE_RATE // 2]
    pitch, start = round(abs(np.fft.rfft(middle)).argmax() * 2 / 100), int(loud[0]) / SAMPLE_RATE
    assert pitch != FAILS
    return Hearing(start + 2.2, language, (Utterance(start + 0.1, start + 2, TONES.get(pitch, "")),))
