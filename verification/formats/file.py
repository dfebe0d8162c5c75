"""A file that someone handed in, or that was found inside one."""

from dataclasses import dataclass, field
from hashlib import file_digest
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, Self, cast

from verification.config import MEGABYTE, Limits
from verification.errors import Reason, Unavailable
from verification.formats.detection import recording_type

OPENING_BYTES = 1024

# A file's bytes, or where they are.
Bytes = bytes | Path


@dataclass(frozen=True)
class Fault:
    reason: Reason
    message: str


@dataclass(frozen=True)
class File:
    """One that was `unpacked` is read without its attachments. One with a `fault` could not be taken out.

    A recording may be too large to hold. Then it stays at `path`, and `data` is only its opening.
    """

    name: str
    data: bytes = field(default=b"", repr=False)
    content_type: str = ""
    fault: Fault | None = None
    unpacked: bool = False
    title: str = ""
    path: Path | None = None

    @classmethod
    def at(cls, path: Path, name: str, limits: Limits, content_type: str = "") -> Self:
        """One byte past the limit is enough for the reader to refuse it."""
        with path.open("rb") as file:
            opening = file.read(OPENING_BYTES)
            if recording_type(opening) and path.is_file():
                return cls(name, opening, content_type, path=path.resolve())
            return cls(name, opening + file.read(limits.source_mb * MEGABYTE + 1 - len(opening)), content_type)

    @property
    def whole(self) -> Bytes:
        return self.path or self.data

    def check_size(self, limits: Limits, *, draft: bool = False, called: str = "The file") -> None:
        most = limits.draft_mb if draft else limits.recording_mb if self.path else limits.source_mb
        if (self.path.stat().st_size if self.path else len(self.data)) > most * MEGABYTE:
            raise Unavailable(Reason.TOO_LARGE, f"{called} is larger than the limit of {most:,} MB.")


def opened(data: Bytes) -> BinaryIO:
    return data.open("rb") if isinstance(data, Path) else BytesIO(data)


def sha256_of(data: Bytes) -> str:
    with opened(data) as file:
        return file_digest(cast(BytesIO, file), "sha256").hexdigest()
