"""Figures typed with a decimal comma, or with spaces between the thousands, respelt as English prose has them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from verification.formats.tabular.sheet import Row, Sheet

FIGURE = re.compile(r"([-+−(]?(?:[$£€¥]\s?)?-?)(\d[\d.,'’\s]{0,30}\d)(\s?(?:[%)$£€¥]|[A-Za-z]{1,3})?)")
SPACED = re.compile(r"\d{1,3}(?:['’\s]\d{3})+(?:[.,]\d+)?")
READINGS = {
    ",": re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?"),
    ".": re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[,'’\s]\d{3})+)(?:\.\d+)?"),
}
# Without one of these, every figure of a sheet is as good as English.
NOT_ENGLISH = re.compile(r"\d(?:[,'’\s]|\.\d{3}\.)\d")
SWAPPED = str.maketrans(",.", ".,")
DECIMAL_COMMAS = "Commas in figures were read as decimal marks."


def respell_figures(sheet: Sheet, *, commas_likely: bool) -> list[str]:
    """Changes the sheet, and returns notices. 1.234 is read by the other figures in its column, or else the sheet."""
    if not commas_likely and not any(map(NOT_ENGLISH.search, _texts(sheet))):
        return []
    shown = _marks_shown(sheet)
    in_sheet = {mark for marks in shown.values() for mark in marks}
    notices: dict[str, str] = {}
    for row in sheet.rows:
        for column, entry in row.cells.items():
            if not (figure := _figure(entry.text)):
                continue
            possible = _possible_marks(figure[2])
            marks = possible if len(possible) < 2 else shown[column] or in_sheet
            if marks == {","}:
                notices["commas"] = DECIMAL_COMMAS
            elif len(marks) > 1 or (possible and not marks and commas_likely):
                notices.setdefault("unsure", _unsure(row, figure[2]))
            if possible and (digits := _respelt(figure[2], marks)) != figure[2]:
                row.cells[column] = replace(entry, text=figure[1] + digits + figure[3])
    return list(notices.values())


def _texts(sheet: Sheet) -> Iterator[str]:
    return (entry.text for row in sheet.rows for entry in row.cells.values())


def _figure(text: str) -> re.Match[str] | None:
    return None if text.isalnum() else FIGURE.fullmatch(text)


def _possible_marks(digits: str) -> set[str]:
    """Which decimal marks the figure makes sense with. One with neither a point nor a comma is as good as English."""
    marks = {mark for mark, reading in READINGS.items() if reading.fullmatch(digits)}
    return marks if "." in digits or "," in digits else marks - {","}


def _marks_shown(sheet: Sheet) -> defaultdict[int, set[str]]:
    shown: defaultdict[int, set[str]] = defaultdict(set)
    for row in sheet.rows:
        for column, entry in row.cells.items():
            figure = _figure(entry.text)
            if figure and ("." in figure[2] or "," in figure[2]) and len(marks := _possible_marks(figure[2])) == 1:
                shown[column] |= marks
    return shown


def _respelt(digits: str, marks: set[str]) -> str:
    digits = digits.translate(SWAPPED) if marks == {","} else digits
    return re.sub(r"['’\s]", ",", digits) if SPACED.fullmatch(digits) else digits


def _unsure(row: Row, digits: str) -> str:
    mark, meaning = ("comma", "separating thousands") if "," in digits else ("point", "a decimal mark")
    return (
        f"Row {row.number} has the figure {digits}, and the file does not show which decimal mark it uses. "
        f"The {mark} was read as {meaning}."
    )
