"""Decodes a recording's sound, with FFmpeg's libraries. It runs in a parser process."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer

from verification.engine.hearing import SAMPLE_BYTES, SAMPLE_RATE
from verification.errors import Reason, Unavailable

# Left to itself, FFmpeg would follow a playlist to other files and hosts.
CONTAINERS = "aac,ac3,aiff,amr,asf,au,avi,caf,dss,flac,flv,matroska,mov,mp3,mpeg,mpegts,ogg,w64,wav"
OPTIONS = {"format_whitelist": CONTAINERS, "protocol_whitelist": "none"}
DAMAGED = "This recording is damaged, was cut short, or is of a kind that cannot be decoded."


@dataclass(frozen=True)
class Sound:
    seconds: float
    is_damaged: bool
    tracks: int


def decode_sound(recording: Path, samples: Path, most_minutes: int) -> Sound:
    """Writes the samples to a file as they come, so that memory does not grow with the recording."""
    with first_track(recording) as track, samples.open("wb", buffering=0) as output:
        stated_seconds = (track.media.duration or 0) / av.time_base
        for chunk in track.chunks():
            if max(stated_seconds, track.seconds) > 60 * most_minutes:
                message = f"This recording is longer than the limit of {most_minutes:,} minutes. Cut it into parts."
                raise Unavailable(Reason.TOO_LARGE, message)
            try:
                output.write(chunk)
            except OSError as error:
                raise Unavailable(Reason.TOO_LARGE, f"There is no room for its sound: {error.strerror}.") from error
        if not track.seconds:
            raise Unavailable(Reason.UNREADABLE, DAMAGED)
        return Sound(track.seconds, track.is_damaged, len(track.media.streams.audio))


@contextmanager
def first_track(recording: Path) -> Iterator["Track"]:
    try:
        with recording.open("rb") as file, av.open(file, "r", container_options=OPTIONS) as media:
            if not media.streams.audio:
                raise Unavailable(Reason.EMPTY, "This video has no sound.")
            yield Track(media)
    except av.FFmpegError as error:
        raise Unavailable(Reason.UNREADABLE, DAMAGED) from error


class Track:
    """What cannot be decoded becomes silence, so that later times stay those that a player shows."""

    def __init__(self, media: InputContainer) -> None:
        self.media = media
        self.seconds = 0.0
        self.is_damaged = False

    def chunks(self, start: float = 0) -> Iterator[bytes]:
        self.seconds, opening, layout = start, (self.media.start_time or 0) / av.time_base, None
        if start:
            self.media.seek(int((opening + start) * av.time_base))
        for frame in self._frames():
            at = self.seconds if frame.time is None else frame.time - opening
            if start and at < start:
                continue
            while at - self.seconds > 1:
                yield self._counted(bytes(SAMPLE_RATE * SAMPLE_BYTES))
            if layout != (layout := (frame.format.name, frame.layout.name, frame.sample_rate)):
                resampler = av.AudioResampler("s16", "mono", SAMPLE_RATE)
            frame.pts = None
            for resampled in resampler.resample(frame):
                yield self._counted(resampled.to_ndarray().tobytes())

    def _frames(self) -> Iterator[av.AudioFrame]:
        try:
            for packet in self.media.demux(self.media.streams.audio[0]):
                try:
                    yield from packet.decode()
                except av.FFmpegError:
                    self.is_damaged = True
        except av.FFmpegError:
            self.is_damaged = True

    def _counted(self, chunk: bytes) -> bytes:
        self.seconds += len(chunk) / SAMPLE_BYTES / SAMPLE_RATE
        return chunk
