"""A picture of one page, with a passage marked on it."""

import io
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from rapidfuzz import fuzz

from verification.config import Limits
from verification.engine.document import Scan
from verification.errors import BadInput
from verification.formats.isolation import run_isolated
from verification.formats.pdf.lines import Line, lines_of
from verification.formats.pdf.opening import opened
from verification.formats.pdf.scanned_words import words_in
from verification.formats.pdf.words import Word, words_on

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 1600
MARKER, BOX = (255, 214, 0, 90), (255, 150, 0, 255)
MARGIN_LINES = 1.5
# A passage may differ a little from the page, where a footnote or a column's end comes inside it.
LEAST_LIKENESS = 80
# A passage that runs off the page is found by this many of its opening letters.
OPENING_LETTERS = 20

# Left, top, right and bottom, in pixels.
Area = tuple[float, float, float, float]


def render_page(
    data: bytes, page: int, passage: str, limits: Limits, scans: Sequence[Scan] = (), *, cutting: bool = False
) -> bytes:
    """A PNG of a PDF's or an image's page, counted from 1. It is left unmarked if the passage is not on it.

    A `cutting` is only the lines around the passage.
    """
    scan = next((scan for scan in scans if scan.page == page), None)
    drawn = partial(_scanned, data, scan, passage) if scan else partial(_printed, data, page, passage)
    return run_isolated(_png, drawn, cutting, seconds=limits.source_seconds, megabytes=limits.parser_memory_mb)


def _png(drawn: Callable[[], tuple["Image", list[Area]]], cutting: bool) -> bytes:
    from PIL import ImageDraw  # slow to import, and needed only here

    image, areas = drawn()
    pen = ImageDraw.Draw(image, "RGBA")
    for area in areas:
        pen.rectangle(area, fill=MARKER, outline=BOX, width=2)
    if cutting and areas:
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        margin = MARGIN_LINES * (bottoms[0] - tops[0])
        left, right = max(0, min(lefts) - margin), min(image.width, max(rights) + margin)
        image = image.crop((left, max(0, min(tops) - margin), right, min(image.height, max(bottoms) + margin)))
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _printed(data: bytes, number: int, passage: str) -> tuple["Image", list[Area]]:
    with opened(data) as pdf:
        if not 1 <= number <= len(pdf):
            raise BadInput(f"There is no page {number}: this PDF has {len(pdf):,}.")
        page = pdf[number - 1]
        bitmap = page.render(scale=LONGEST_SIDE / max(page.get_size()))
        areas = _areas(words_on(page, number), passage, bitmap.get_posconv(page).to_bitmap)
        return bitmap.to_pil().convert("RGB"), areas


def _scanned(data: bytes, scan: Scan, passage: str) -> tuple["Image", list[Area]]:
    from verification.formats.scans.pictures import picture_of, turned

    return turned(picture_of(data, scan.page), scan.angle), _areas(words_in(scan), passage, lambda x, y: (x, -y))


def _areas(words: list[Word], passage: str, to_pixels: Callable[..., tuple[float, float]]) -> list[Area]:
    areas = []
    for first, last in _stretches(words, passage):
        corners = [to_pixels(*corner) for box in (first.box, last.box) for corner in (box[:2], box[2:])]
        xs, ys = zip(*corners, strict=True)
        areas.append((min(xs) - 2, min(ys) - 1, max(xs) + 2, max(ys) + 1))
    return areas


def _stretches(words: list[Word], passage: str) -> list[tuple[Word, Word]]:
    """The first and last word of the passage on each of its lines."""
    lines = lines_of(words)
    marked = _matching(lines, passage) or {word for part in passage.splitlines() for word in _matching(lines, part)}
    on_lines = ([word for word in line.words if word in marked] for line in lines)
    return [(words[0], words[-1]) for words in on_lines if words]


def _matching(lines: list[Line], passage: str) -> set[Word]:
    words = [word for line in lines for word in line.words]
    spellings = [_letters(word.text) for word in words]
    ends = list(accumulate(map(len, spellings)))
    start, end = _locate(_letters(passage), "".join(spellings))
    return set(words[bisect_right(ends, start) : bisect_left(ends, end) + 1]) if start < end else set()


def _locate(passage: str, page: str) -> tuple[int, int]:
    if (start := page.find(passage)) >= 0:
        return start, start + len(passage)
    if (start := page.rfind(passage[:OPENING_LETTERS])) >= 0 and len(page) - start < len(passage):
        return start, len(page)
    near = fuzz.partial_ratio_alignment(passage, page, score_cutoff=LEAST_LIKENESS)
    return (near.dest_start, near.dest_end) if near else (0, 0)


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text).casefold()
