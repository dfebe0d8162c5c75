"""Bytes in, a Document out: for drafts and sources alike, whatever the file calls itself."""

from verification.formats.file import File
from verification.formats.reading import (
    read_document,
    read_draft,
    read_file,
    read_isolated,
    unpack,
    wall_in,
)
from verification.formats.recognition import Recogniser, Step, Task

__all__ = [
    "File",
    "Recogniser",
    "Step",
    "Task",
    "read_document",
    "read_draft",
    "read_file",
    "read_isolated",
    "unpack",
    "wall_in",
]
