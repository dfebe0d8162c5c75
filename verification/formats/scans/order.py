"""Puts recognised lines in the order in which they are read: down each column of prose, and across a table."""

from statistics import median

from verification.engine.document import Strip

# The lines of a column hold several words each, and the cells of a table one or two.
FEWEST_WORDS_IN_PROSE = 3.5
FEWEST_LINES_IN_A_COLUMN = 3


def in_reading_order(strips: list[Strip]) -> list[Strip]:
    rows, ordered = _rows(strips), list[Strip]()
    while rows:
        # The longest run of rows from here that a gutter parts into columns.
        count, columns, held = 1, None, list[Strip]()
        for number, row in enumerate(rows, 1):
            held += row
            if number > 1 and not _gutters(held) and (columns or len(rows[0]) == 1):
                break
            if found := _columns(held):
                count, columns = number, found
        ordered += [strip for column in columns for strip in in_reading_order(column)] if columns else rows[0]
        del rows[:count]
    return ordered


def _rows(strips: list[Strip]) -> list[list[Strip]]:
    rows: list[list[Strip]] = []
    for strip in sorted(strips, key=lambda strip: strip.top + strip.bottom):
        middle = (strip.top + strip.bottom) / 2
        if rows and middle < rows[-1][0].bottom - 0.15 * rows[-1][0].height:
            rows[-1].append(strip)
        else:
            rows.append([strip])
    return [sorted(row, key=lambda strip: strip.left) for row in rows]


def _gutters(strips: list[Strip]) -> list[int]:
    """Where no line crosses. Boxes are padded, so those of two columns may just touch."""
    gutters, reached = [], None
    for strip in sorted(strips, key=lambda strip: strip.left):
        if reached is not None and strip.left > reached - strip.height / 3:
            gutters.append(strip.left)
        reached = max(strip.right, reached or 0)
    return gutters


def _columns(strips: list[Strip]) -> tuple[list[Strip], list[Strip]] | None:
    for gutter in _gutters(strips)[:1]:
        sides = [strip for strip in strips if strip.left < gutter], [strip for strip in strips if strip.left >= gutter]
        if all(map(_is_prose, sides)):
            return sides
    return None


def _is_prose(strips: list[Strip]) -> bool:
    words = (len(strip.text.split()) for strip in strips)
    return len(strips) >= FEWEST_LINES_IN_A_COLUMN and median(words) >= FEWEST_WORDS_IN_PROSE
