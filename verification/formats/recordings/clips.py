"""A short stretch of a recording, as a WAV file that any browser plays."""

import io
import wave
from pathlib import Path

from verification.config import Limits
from verification.engine.hearing import SAMPLE_BYTES, SAMPLE_RATE
from verification.formats.isolation import run_isolated

CLIP_SECONDS = 120


def clip_of(recording: Path, second: int, limits: Limits) -> bytes:
    second = min(second, 60 * limits.recording_minutes)
    return run_isolated(_clip, recording, second, seconds=limits.source_seconds, megabytes=limits.parser_memory_mb)


def _clip(recording: Path, second: int) -> bytes:
    from verification.formats.recordings.sound import first_track  # FFmpeg is slow to load

    clip = io.BytesIO()
    with first_track(recording) as track, wave.open(clip, "wb") as output:
        output.setparams((1, SAMPLE_BYTES, SAMPLE_RATE, 0, "NONE", ""))
        for chunk in track.chunks(second):
            if track.seconds > second + CLIP_SECONDS:
                break
            output.writeframes(chunk)
    return clip.getvalue()
