from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files.uploadedfile import TemporaryUploadedFile, UploadedFile

from verification.config import MEGABYTE
from verification.errors import BadInput, Unavailable
from verification.formats import File

LARGEST_FILES_PER_REQUEST = 4


def request_mb() -> int:
    """The web server takes no more in one request."""
    limits = settings.FACTCHECK.limits
    return int(max(LARGEST_FILES_PER_REQUEST * limits.source_mb, limits.recording_mb + limits.source_mb))


def read_upload(upload: UploadedFile, most_mb: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    return bytes(upload.read(most_mb * MEGABYTE + 1))


def as_file(upload: UploadedFile, path: str = "") -> File:
    """`path` is its place in a folder that was handed in whole."""
    name = "".join(filter(str.isprintable, path or upload.name or "")) or "file"
    if isinstance(upload, TemporaryUploadedFile):
        return File.at(Path(upload.temporary_file_path()), name, settings.FACTCHECK.limits, upload.content_type or "")
    return File(name, read_upload(upload, settings.FACTCHECK.limits.source_mb), upload.content_type or "")


@contextmanager
def naming_failure(name: str) -> Iterator[None]:
    """To the person who brought it, a file that gives no text is bad input."""
    try:
        yield
    except Unavailable as error:
        raise BadInput(f"{name} cannot be used. {error}") from error
