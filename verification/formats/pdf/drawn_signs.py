"""Check boxes and minus signs that are drawn and not typed, set among the words as characters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from verification.formats.pdf.drawing import Shape
from verification.formats.pdf.places import Places
from verification.formats.pdf.words import WHITE, Box, Word, is_a_bar
from verification.formats.signs import EMPTY_BOX, TICKED_BOX

# In points.
SMALLEST_BOX, LARGEST_BOX = 6, 18
# How far from its box a label may begin on the right, and end on the left.
REACH_RIGHT, REACH_LEFT = 30, 450
# The points of a plain square, and the fewest of a round one or one with rounded corners, as browsers print them.
CORNERS, FEWEST_IF_ROUNDED = 5, 13
# A page with more squares and marks than this allows is a chart.
MOST_PAIRS = 50_000
TICKS = frozenset("xX×✓✔✗✘✕■●")
# In ems.
SPACE = 0.3


class CheckBox(NamedTuple):
    box: Box
    ticked: bool


def drawn_boxes(shapes: Sequence[Shape], places: Places) -> tuple[list[CheckBox], list[Word]]:
    """A printed form's boxes, and the letters that tick them. Where all or none are ticked, they may be bullets."""
    small = [shape for shape in shapes if max(shape.box.width, shape.box.height) <= 1.5 * LARGEST_BOX]
    squares = list(filter(_is_a_hollow_square, small))
    marks = [shape.box for shape in small if not _is_a_hollow_square(shape)]
    boxes, letters = {}, []
    for square in squares if len(squares) * len(marks) <= MOST_PAIRS else ():
        typed = [word for word in places.under([square.box]) if word.text in TICKS]
        ticked = bool(typed) or any(square.box.covers(mark) and mark != square.box for mark in marks)
        boxes[round(square.box.left / SMALLEST_BOX), round(square.box.top / SMALLEST_BOX)] = CheckBox(
            square.box, ticked
        )
        letters += typed
    return (list(boxes.values()), letters) if len({box.ticked for box in boxes.values()}) == 2 else ([], [])


def _is_a_hollow_square(shape: Shape) -> bool:
    width, height = shape.box.width, shape.box.height
    is_hollow = not shape.is_filled or (shape.colour is not None and min(shape.colour[:3]) >= WHITE)
    is_closed = shape.points == CORNERS or shape.points >= FEWEST_IF_ROUNDED
    return is_hollow and is_closed and SMALLEST_BOX <= width <= LARGEST_BOX and abs(width - height) < 1


def with_boxes(words: list[Word], boxes: Sequence[CheckBox]) -> list[Word]:
    """Each box stands before the label on its right, or else after the one on its left."""
    places, before, after = Places(words), dict[Word, Word](), dict[Word, list[Word]]()
    for box, ticked in sorted(boxes):
        label = label_of(box, places)
        if label is None:
            continue
        sign = replace(label, text=TICKED_BOX if ticked else EMPTY_BOX, left=box.left, right=box.right, glued=False)
        if label.left > box.left:
            before[label] = replace(sign, right=label.left - SPACE * label.style.size)
        else:
            after.setdefault(label, []).append(sign)
    for label, signs in after.items():
        if len(signs) == 1:  # several stand in columns, under headings such as Yes and No
            signs[0].left = label.right + SPACE * label.style.size
            signs[0].right = signs[0].left + label.style.size
    return [item for word in words for item in (before.get(word), word, *after.get(word, ())) if item]


def label_of(box: Box, places: Places) -> Word | None:
    on_line = places.under([Box(box.left - REACH_LEFT, box.bottom - 1, box.right + REACH_RIGHT + 200, box.top + 1)])
    right = (word for word in on_line if box.right - 2 <= word.left <= box.right + REACH_RIGHT)
    left = (word for word in on_line if word.right <= box.left + 2)
    return min(right, key=lambda word: word.left, default=None) or max(left, key=lambda word: word.right, default=None)


def after_a_drawn_minus(shapes: Sequence[Shape], places: Places) -> Iterator[Word]:
    for box in (shape.box for shape in shapes if shape.box.height < 2 < shape.box.width < LARGEST_BOX):
        near = list(places.at_heights(box.bottom - 2, box.top + 2))
        for word in (word for word in near if word.text[0].isdigit() and word.style.turns == 0):
            touches = -1 < word.left - box.right < SPACE * word.style.size
            follows = any(0 <= word.left - other.right < box.width + SPACE * word.style.size for other in near)
            if touches and not follows and is_a_bar(box, -word.baseline, word.style.size):
                yield word
