"""Runs OCR on a file's pages, one at a time."""

from collections.abc import Sequence

from verification.config import Limits
from verification.engine.document import Scan
from verification.errors import Reason, Unavailable
from verification.formats.file import File
from verification.formats.recognition import Recogniser, Step, Task

MOST_PAGES = 200

# By the page's number.
Scanned = dict[int, Scan]


class NeedsScanning(Unavailable):
    """A reader's request for these pages' words, with which it is then called again."""

    def __init__(self, pages: Sequence[int]) -> None:
        super().__init__(Reason.NO_TEXT_LAYER, "This file has pages that are only pictures.")
        self.pages = pages


def scan(file: File, pages: Sequence[int], limits: Limits, recogniser: Recogniser) -> Scanned:
    """A page that fails is left out, unless all do."""
    found, failures = {}, []
    recogniser.on_progress(Step(Task.OCR, 0, len(pages)))
    with recogniser.bench(file, Task.OCR, limits) as bench:
        for done, number in enumerate(pages):
            recogniser.on_progress(Step(Task.OCR, done, len(pages)))
            try:
                found[number] = bench.once(str(number), Scan, _recognised, file.data, number)
            except Unavailable as failure:
                failures.append(failure)
    if not found and failures:
        raise failures[0]
    return found


def _recognised(data: bytes, number: int) -> Scan:
    from verification.formats.scans.ocr import recognise

    return recognise(data, number)
