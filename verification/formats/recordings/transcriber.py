"""Transcribes a recording a window at a time, and keeps each window that is done."""

from collections.abc import Iterator
from pathlib import Path

from verification.config import Limits
from verification.engine.document import Document
from verification.engine.hearing import SAMPLE_BYTES, SAMPLE_RATE, WINDOW_SECONDS, Hearing, Listener, Utterance
from verification.errors import ModelUnavailable, Reason, Unavailable
from verification.formats.file import File
from verification.formats.recognition import Bench, Recogniser, Step, Task
from verification.formats.recordings.transcript import transcript_of

# The limit on parsing a file is given again for each stretch of this length.
MINUTES_DECODED_A_LIMIT = 30
SHORTEST_SECONDS = 0.25
MOST_FAILURES_RUNNING = 2


def transcribe(file: File, limits: Limits, recogniser: Recogniser | None) -> Document:
    if not (recogniser and recogniser.load_listener):
        raise Unavailable(Reason.NO_TEXT_LAYER, "This is a recording. It is transcribed only as a story's source.")
    from verification.formats.recordings.sound import decode_sound  # FFmpeg is slow to load

    recogniser.on_progress(Step(Task.TRANSCRIPTION))
    with recogniser.bench(file, Task.TRANSCRIPTION, limits) as bench:
        if not (recording := file.path):
            (recording := bench.scratch / "recording").write_bytes(file.data)
        samples, allowance = bench.scratch / "samples", 1 + limits.recording_minutes / MINUTES_DECODED_A_LIMIT
        sound = bench.run(decode_sound, recording, samples, limits.recording_minutes, allowance=allowance)
        try:
            utterances = list(_utterances(bench, samples, sound.seconds, recogniser.load_listener(), recogniser))
        except ModelUnavailable as error:
            raise Unavailable(Reason.UNREACHABLE, str(error)) from error
    return transcript_of(utterances, sound)


def _utterances(
    bench: Bench, samples: Path, seconds: float, listener: Listener, recogniser: Recogniser
) -> Iterator[Utterance]:
    """A window that fails is marked as not made out, so that it does not cost the hours before it."""
    language, at, failures = "en", 0.0, 0
    while seconds - at > SHORTEST_SECONDS:
        recogniser.on_progress(Step(Task.TRANSCRIPTION, int(at), int(seconds)))
        try:
            hearing, failures = bench.once(f"{at:.2f}", Hearing, _heard, listener, samples, at, language), 0
        except Unavailable:
            if not at or (failures := failures + 1) > MOST_FAILURES_RUNNING:
                raise
            hearing = Hearing(WINDOW_SECONDS, language, (Utterance(0, WINDOW_SECONDS, ""),))
        yield from (Utterance(at + each.start, at + each.end, each.text) for each in hearing.utterances)
        language, at = hearing.language, at + hearing.seconds


def _heard(listener: Listener, samples: Path, at: float, language: str) -> Hearing:
    with samples.open("rb") as file:
        file.seek(round(at * SAMPLE_RATE) * SAMPLE_BYTES)
        return listener(file.read(WINDOW_SECONDS * SAMPLE_RATE * SAMPLE_BYTES), language)
