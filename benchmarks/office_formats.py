"""Time and memory to read a PDF, DOCX, ODT, CSV and XLSX file and a scan, at a large size and at ten times that.

Run from the project's root: python -m benchmarks.office_formats [pdf docx odt csv xlsx tiff]
"""

import io
import multiprocessing
import resource
import sys
import time

import psutil

from tests.formats.office.files import cite, docx, note, odt, paragraph
from tests.formats.pdf.files import drawn, lines
from tests.formats.tabular.files import xlsx
from verification.config import Limits
from verification.formats import File, Recogniser, read_document, read_file
from verification.formats.scans.pictures import picture_of


def sentence(number: int) -> str:
    return f"In week {number} the port counted {number * 37:,} passengers on all of its ferries."


def table(rows: int) -> list[list[object]]:
    return [
        ["Route", "Week", "Trips", "Fare", "Share"],
        *([f"Route {n}", n, n * 37, n / 4, n / 8] for n in range(rows)),
    ]


def pdf_file(pages: int) -> bytes:
    return drawn(*(lines(*(sentence(page * 40 + line) for line in range(40))) for page in range(pages)))


def docx_file(paragraphs: int) -> bytes:
    body = (paragraph(sentence(number), cite("footnote", number)) for number in range(paragraphs))
    return docx(*body, footnotes="".join(note("footnote", number, "Audit") for number in range(paragraphs)))


def scan_file(pages: int) -> bytes:
    first, *rest = (picture_of(pdf_file(pages), page + 1).convert("L") for page in range(pages))
    first.save(file := io.BytesIO(), "TIFF", save_all=True, append_images=rest, compression="tiff_lzw")
    return file.getvalue()


def odt_file(paragraphs: int) -> bytes:
    return odt("".join(f"<text:p>{sentence(number)}</text:p>" for number in range(paragraphs)))


def csv_file(rows: int) -> bytes:
    return "\n".join(",".join(map(str, row)) for row in table(rows)).encode()


def xlsx_file(rows: int) -> bytes:
    return xlsx(*table(rows))


CASES = (
    ("pdf", "pages", 200, pdf_file),
    ("docx", "paragraphs", 2_000, docx_file),
    ("odt", "paragraphs", 2_000, odt_file),
    ("csv", "rows", 20_000, csv_file),
    ("xlsx", "rows", 10_000, xlsx_file),
    ("tiff", "pages", 1, scan_file),
)


def measure(data: bytes, name: str) -> str:
    """Seconds by the clock and of CPU, the parser process's peak, and what the caller's peak grows by."""
    read_document(b"The language model is loaded first.", Limits())
    before = resource.getrusage(resource.RUSAGE_SELF)
    start = time.monotonic()
    read_file(File(name, data), Limits(source_seconds=600), Recogniser())
    clock = time.monotonic() - start
    for parser in psutil.Process().children():  # a child's usage is counted once it has ended
        parser.kill()
        parser.wait()
    own, parsers = resource.getrusage(resource.RUSAGE_SELF), resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = sum(usage.ru_utime + usage.ru_stime for usage in (own, parsers)) - before.ru_utime - before.ru_stime
    grown = (own.ru_maxrss - before.ru_maxrss) / 1024
    return f"{clock:6.1f} s{seconds:6.1f} CPU s{parsers.ru_maxrss / 1024:7.0f} MB, and {grown:.0f} MB"


def main() -> None:
    fresh = multiprocessing.get_context("forkserver")
    for kind, unit, usual, make in (case for case in CASES if case[0] in sys.argv or len(sys.argv) == 1):
        for size in (usual, usual * 10):
            with fresh.Pool(1) as process:
                figures = process.apply(measure, (make(size), f"file.{kind}"))
            print(f"{kind:5}{size:8,} {unit:11}{figures}", flush=True)


if __name__ == "__main__":
    main()
