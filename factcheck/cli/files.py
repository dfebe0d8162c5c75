"""The one place where a path that someone typed is opened."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from verification.config import MEGABYTE, Limits
from verification.errors import BadInput, Reason, Unavailable
from verification.formats import File
from verification.formats.encoding import to_unicode

STANDARD_INPUT = "-"
_SCHEME = re.compile(r"\s*(?:https?:|[a-z][a-z0-9+.-]{1,20}://)", re.IGNORECASE)


def is_url(target: str) -> bool:
    """True of ftp:// and its like too, which are then refused as URLs and not looked for as files."""
    return bool(_SCHEME.match(target))


def read_bytes(path: str, limit_mb: int) -> bytes:
    """Raises BadInput for a file that cannot be opened, and Unavailable for one that is too large."""
    with _opening(path), nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb") as file:
        data = file.read(limit_mb * MEGABYTE + 1)
    if len(data) > limit_mb * MEGABYTE:
        raise Unavailable(Reason.TOO_LARGE, f"{label(path)} is larger than the limit of {limit_mb} MB.")
    return data


def source_file(path: str, name: str, limits: Limits) -> File:
    """Raises as read_bytes does."""
    if path == STANDARD_INPUT:
        return File(name, read_bytes(path, limits.source_mb))
    with _opening(path):
        file = File.at(Path(path), name, limits)
    file.check_size(limits, called=path)
    return file


@contextmanager
def _opening(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"Cannot read {label(path)}: {error.strerror}.") from None
    except ValueError:
        raise BadInput(f"Cannot read {label(path)}: that is not a file name.") from None


def read_text(path: str, limit_mb: int) -> str:
    return to_unicode(read_bytes(path, limit_mb))


def write_text(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def label(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def only_one_from_standard_input(*paths: str | None) -> None:
    if paths.count(STANDARD_INPUT) > 1:
        raise BadInput("Only one argument can be read from standard input.")
