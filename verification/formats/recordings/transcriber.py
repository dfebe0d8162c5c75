"""Transcribes a recording a window at a time, and keeps what is done until all of it is."""

from pathlib import Path

from verification.config import Limits
from verification.engine.document import Document
from verification.engine.hearing import SAMPLE_BYTES, SAMPLE_RATE, WINDOW_SECONDS, Hearing, Listener, Utterance
from verification.errors import ModelUnavailable, Reason, Unavailable
from verification.formats.file import File
from verification.formats.recognition import Recogniser, Step, Task
from verification.formats.recordings.transcript import transcript_of

# Decoding an hour's sound takes about 15 CPU seconds.
MINUTES_DECODED_A_LIMIT = 30
SHORTEST_SECONDS = 0.25


def transcribe(file: File, limits: Limits, recogniser: Recogniser | None) -> Document:
    if not (recogniser and recogniser.load_listener):
        raise Unavailable(Reason.NO_TEXT_LAYER, "This is a recording. It is transcribed only as a story's source.")
    from verification.formats.recordings.sound import decode_sound  # FFmpeg is slow to load

    recogniser.on_progress(Step(Task.TRANSCRIPTION))
    with recogniser.bench(file, Task.TRANSCRIPTION, limits) as bench:
        if not (recording := file.path):
            (recording := bench.folder / "recording").write_bytes(file.data)
        samples, allowance = bench.folder / "samples", 1 + limits.recording_minutes / MINUTES_DECODED_A_LIMIT
        sound = bench.run(decode_sound, recording, samples, limits.recording_minutes, allowance=allowance)
        try:
            listener = recogniser.load_listener()
        except ModelUnavailable as error:
            raise Unavailable(Reason.UNREACHABLE, str(error)) from error
        utterances, language, at = list[Utterance](), "en", 0.0
        while sound.seconds - at > SHORTEST_SECONDS:
            recogniser.on_progress(Step(Task.TRANSCRIPTION, int(at), int(sound.seconds)))
            hearing = bench.once(f"{at:.2f}", Hearing, _heard, listener, samples, at, language)
            utterances += (Utterance(at + each.start, at + each.end, each.text) for each in hearing.utterances)
            language, at = hearing.language, at + hearing.seconds
    return transcript_of(utterances, sound)


def _heard(listener: Listener, samples: Path, at: float, language: str) -> Hearing:
    with samples.open("rb") as file:
        file.seek(round(at * SAMPLE_RATE) * SAMPLE_BYTES)
        return listener(file.read(WINDOW_SECONDS * SAMPLE_RATE * SAMPLE_BYTES), language)
