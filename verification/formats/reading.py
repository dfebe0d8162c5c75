"""The ways in. Parsers run in processes of their own, under the limits of time and memory."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import msgspec

from verification.config import Limits
from verification.engine.document import BlockKind, Document, Metadata, Rows
from verification.errors import BadInput, Reason, Unavailable
from verification.formats.builder import DocumentBuilder
from verification.formats.containers import files_in
from verification.formats.detection import Format, binary_format, may_hold_files, recording_type, text_format
from verification.formats.edits import joined
from verification.formats.encoding import decode
from verification.formats.file import Fault, File
from verification.formats.isolation import run_isolated
from verification.formats.language import with_language, with_warning_of_language
from verification.formats.parsing import parse
from verification.formats.recognition import Recogniser
from verification.formats.recordings.transcriber import transcribe
from verification.formats.scans.scanner import NeedsScanning, Scanned, scan

# Plain text of this size is read in a few milliseconds, by our own code: a process would cost more than it guards.
LARGEST_UNGUARDED_TEXT = 64 * 1024
# A wall says what it is at once, and its body is read without a process of its own.
WALL_SAMPLE_BYTES = 256 * 1024

T = TypeVar("T")


def read_document(
    data: bytes, limits: Limits, *, name: str = "", content_type: str = "", url: str | None = None, draft: bool = False
) -> Document:
    """Reads in this process, with no time limit and no OCR. An archive or an email is read with all that it holds.

    Raises only Unavailable.
    """
    return with_language(_Reading(limits, draft, is_isolated=False).read(File(name, data, content_type), url))


def read_isolated(
    data: bytes, limits: Limits, *, name: str = "", content_type: str = "", url: str | None = None, draft: bool = False
) -> Document:
    """As read_document, in a process that is killed at the limits of time and memory. Safe from any thread."""
    return with_language(_Reading(limits, draft).read(File(name, data, content_type), url))


def unpack(file: File, limits: Limits) -> list[File]:
    """The sources in a file, for `read_file`: an archive's members, an email and its attachments, or else itself.

    Each is named by its path, as in "records.zip/2024/audit.pdf". Never raises, and never returns an empty list.
    """
    return _Reading(limits).unpack(file)


def read_file(file: File, limits: Limits, recogniser: Recogniser | None = None, *, url: str | None = None) -> Document:
    """As read_isolated, for a source. With a recogniser, scans and recordings are read too, which is slow."""
    return with_language(_Reading(limits, recogniser=recogniser).read(file, url))


def read_draft(
    data: bytes, limits: Limits, *, name: str = "", content_type: str = "", url: str | None = None
) -> Document:
    """As read_isolated, with a draft's limits. Raises only BadInput."""
    try:
        document = read_isolated(data, limits, name=name, content_type=content_type, url=url, draft=True)
    except Unavailable as error:
        raise BadInput(f"The draft cannot be read. {error}") from error
    if (words := len(document.text.split())) > limits.draft_words:
        raise BadInput(f"The draft has {words:,} words, and the limit is {limits.draft_words:,}.")
    pages = {link.partition("#")[0] for link in document.urls if link.lower().startswith(("http:", "https:"))}
    if len(pages) > limits.draft_sources:
        raise BadInput(f"The draft links to {len(pages):,} sources, and the limit is {limits.draft_sources:,}.")
    return with_warning_of_language(document)


def wall_in(data: bytes, content_type: str) -> Reason | None:
    """The kind of wall that the body of a refusal (401, 402, 403, 429, 503) shows, if any."""
    from verification.formats.html import wall_in_refusal

    with contextlib.suppress(Unavailable):
        return wall_in_refusal(decode(data[:WALL_SAMPLE_BYTES], content_type))
    return None


@dataclass(frozen=True)
class _Reading:
    limits: Limits
    draft: bool = False
    is_isolated: bool = True
    recogniser: Recogniser | None = None

    def read(self, file: File, url: str | None = None) -> Document:
        file.check_size(self.limits, draft=self.draft)
        files = [file] if self.draft else self.unpack(file)
        if [inner.name for inner in files] != [file.name]:
            return self._read_together(file, files)
        if fault := files[0].fault:
            raise Unavailable(fault.reason, fault.message)
        if recording_type(file.data):
            return transcribe(file, self.limits, self.recogniser)
        if _is_small_plain_text(file, url):
            return parse(file, self.limits, url, self.draft)
        work = partial(_packed, file, self.limits, url, self.draft)
        try:
            packed = self._run(partial(work, {} if self.recogniser else None))
        except NeedsScanning as request:
            assert self.recogniser
            packed = self._run(partial(work, scan(file, request.pages, self.limits, self.recogniser)))
        return msgspec.msgpack.decode(packed, type=Document, dec_hook=Rows.unpacked)

    def unpack(self, file: File) -> list[File]:
        if file.unpacked or not may_hold_files(file.data, file.name):
            return [file]
        try:
            file.check_size(self.limits)
            return self._run(partial(files_in, file, self.limits))
        except Unavailable as failure:
            return [replace(file, fault=Fault(failure.reason, str(failure)), unpacked=True)]

    def _read_together(self, outer: File, files: list[File]) -> Document:
        """For where one source is wanted. Each file stands under its name, and one that fails gives a notice."""
        parts, failures, metadata = list[Document](), list[Unavailable](), Metadata()
        for file in files:
            path = file.name.removeprefix(outer.name).lstrip("/")
            try:
                document = self.read(file)
            except Unavailable as failure:
                failures.append(Unavailable(failure.reason, f"{path or outer.name} was not read. {failure}"))
                continue
            heading = DocumentBuilder()
            heading.paragraph(path, BlockKind.HEADING)
            blocks = tuple(replace(block, page=None) for block in document.blocks)  # they are not the outer file's
            parts += (heading.build(), replace(document, blocks=blocks))
            metadata = metadata if path else document.metadata
        if not parts:
            raise failures[0]
        return joined([*parts, Document("", (), notices=tuple(map(str, failures)))], metadata)

    def _run(self, work: Callable[[], T]) -> T:
        if not self.is_isolated:
            return work()
        return run_isolated(work, seconds=self.limits.source_seconds, megabytes=self.limits.parser_memory_mb)


def _packed(file: File, limits: Limits, url: str | None, draft: bool, scanned: Scanned | None) -> bytes:
    """Pickle would take as long over a large table's spans as reading it does."""
    return msgspec.msgpack.encode(parse(file, limits, url, draft, scanned), enc_hook=Rows.packed)


def _is_small_plain_text(file: File, url: str | None) -> bool:
    if len(file.data) > LARGEST_UNGUARDED_TEXT or may_hold_files(file.data, file.name) or binary_format(file.data):
        return False
    text = decode(file.data, file.content_type)
    return text_format(text, file.name or url or "", file.content_type) is Format.TEXT
