"""What OCR and transcription share: slow work in steps, in a process that gives way, with each step's result kept."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import msgspec

from verification.config import Limits
from verification.engine.hearing import Listener, clock
from verification.formats.file import File, sha256_of
from verification.formats.isolation import BackgroundParser

T = TypeVar("T")

# A page, or a window of sound, may take this many times the limit for parsing a whole file.
STEP_ALLOWANCE = 3


class Task(StrEnum):
    OCR = "scan"
    TRANSCRIPTION = "recording"


# One file of each kind at a time in each process, since each holds a model.
_turns = {task: threading.Lock() for task in Task}


@dataclass(frozen=True)
class Step:
    """`done` and `total` count pages or seconds. A total of 0 is not known yet."""

    task: Task
    done: int = 0
    total: int = 0

    @property
    def message(self) -> str:
        if self.task is Task.OCR:
            return f"Reading the scan: page {self.done + 1:,} of {self.total:,}"
        return f"Transcribing: {clock(self.done)} of {clock(self.total)}" if self.total else "Opening the recording"


@dataclass(frozen=True)
class Bench:
    """Where one file is worked on. `scratch` goes when this attempt ends."""

    steps: Path
    scratch: Path
    parser: BackgroundParser
    limits: Limits

    def run(self, function: Callable[..., T], *args: Any, allowance: float = STEP_ALLOWANCE) -> T:
        seconds = allowance * self.limits.source_seconds
        return self.parser.run(function, *args, seconds=seconds, megabytes=self.limits.parser_memory_mb)

    def once(self, step: str, kind: type[T], function: Callable[..., T], *args: Any) -> T:
        """As `run`, unless an attempt that was interrupted got this far."""
        path = self.steps / step
        with suppress(FileNotFoundError, msgspec.DecodeError):
            return msgspec.msgpack.decode(path.read_bytes(), type=kind)
        result = self.run(function, *args)
        with suppress(OSError):  # keeping it only saves time
            path.write_bytes(msgspec.msgpack.encode(result))
        return result


@dataclass(frozen=True)
class Recogniser:
    """Lets a reading take in pictures of text and, with `load_listener`, speech.

    With a `folder`, work that was interrupted goes on where it stopped. `on_progress` may interrupt it by raising.
    The folder is the caller's to remove, once the result is safe: until then any finished step may be needed again.
    """

    load_listener: Callable[[], Listener] | None = None
    folder: Path | None = None
    on_progress: Callable[[Step], None] = lambda step: None

    @contextmanager
    def bench(self, file: File, task: Task, limits: Limits) -> Iterator[Bench]:
        if self.folder:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (
            _turns[task],
            TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as scratch,
            BackgroundParser() as parser,
        ):
            steps = (self.folder or Path(scratch)) / sha256_of(file.whole)
            steps.mkdir(exist_ok=True)
            yield Bench(steps, Path(scratch), parser, limits)
