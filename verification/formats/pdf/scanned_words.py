"""What OCR saw, as words like those of a PDF's own text."""

import re
from collections.abc import Iterator
from statistics import median

from verification.engine.document import Scan, Strip
from verification.formats.pdf.words import Style, Word

# A line's box is taller than its type, and its baseline is this far down it.
TYPE_IN_BOX, BASELINE_IN_BOX = 0.8, 0.75
# Boxes are as tall as their own letters, so a line this near the usual size is taken to be of it.
USUAL_SIZE = (0.7, 1.35)


def words_in(scan: Scan) -> list[Word]:
    """Positions are in the picture's pixels."""
    if not scan.strips:
        return []
    usual = median(strip.height for strip in scan.strips for _ in strip.text)
    return [word for strip in scan.strips for word in _words(strip, usual, scan.page)]


def _words(strip: Strip, usual: float, number: int) -> Iterator[Word]:
    is_usual = USUAL_SIZE[0] < strip.height / usual < USUAL_SIZE[1]
    size = TYPE_IN_BOX * (usual if is_usual else strip.height)
    style = Style(round(size, 1), bold=False, turns=0, faint=True, unpainted=True, symbols="")
    step, baseline = (strip.right - strip.left) / len(strip.text), strip.top + BASELINE_IN_BOX * strip.height
    for word in re.finditer(r"\S+", strip.text):
        right = strip.left + step * min(word.end() + 0.5, len(strip.text))
        yield Word(word[0], strip.left + step * word.start(), right, baseline, style, number)
