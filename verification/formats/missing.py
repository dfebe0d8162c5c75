"""Data files write a number such as -999999 where they have no value."""

import re

from verification.engine.document import Document
from verification.formats.edits import Edit, edited

# Runs of nines, and the US Census Bureau's -666666666 and its kin.
USUAL = re.compile(r"-(?:9{4,}(?:\.9+)?|([1-8])\1{7,})")
# These may be real, but hardly in a column where nothing else is below zero.
IF_ALONE = ("-99", "-99.9", "-99.99", "-999", "-999.9", "-999.99")
MAY_HOLD_ONE = re.compile(r"[-−(][$£€]?(?:(\d),?\1[,.]?\1|99\b)")
_NUMBER = r"(?<![\w.,-])([-−]\d[\d,]{0,14}(?:\.\d+)?|9{2,12}(?:\.9+)?)(?![\w,])"
_ABSENT = r"(?:missing|not (?:available|applicable|reported|known|recorded)|no data|unavailable|unknown|suppressed|n/a)"
DECLARED = re.compile(
    rf"{_NUMBER}[\"'”]? ?(?:[=:]|means|indicates|denotes|marks|stands for|is used for) ?(?:\w+ ){{0,4}}{_ABSENT}"
    rf"|{_ABSENT}(?: \w+){{0,4}} ?(?:=|(?:coded|shown|marked|given|recorded) (?:as|by|with)) ?[\"'“]?{_NUMBER}",
    re.IGNORECASE,
)
MAY_DECLARE_ONE = ("missing", "not ", "no data", "unavailable", "unknown", "suppressed", "n/a")
DECORATION = re.compile(r"[,$£€%)]|\.0+\b")


def without_missing_values(document: Document) -> Document:
    text = document.text
    if not document.tables:
        return document
    lowered = text.lower()
    words = [word for word in MAY_DECLARE_ONE if word in lowered]
    lines = (line for line in lowered.split("\n") if any(word in line for word in words))
    declared = {_bare(before or after) for line in lines for before, after in DECLARED.findall(line)}
    if not declared and not MAY_HOLD_ONE.search(text):
        return document
    cells = []
    for column in (column for table in document.tables for column in zip(*table.rows, strict=True)):
        values = {written: _bare(written) for cell in column if (written := cell.of(text)).startswith(tuple("-−(9$£€"))}
        marks = {value for value in values.values() if value in declared or USUAL.fullmatch(value)}
        if len(negative := {value for value in values.values() if re.match(r"-\d", value)} - marks) == 1:
            marks |= negative.intersection(IF_ALONE)
        cells += [cell for cell in column if values.get(cell.of(text)) in marks]
    found = ", ".join(sorted({cell.of(text) for cell in cells})[:5])
    return edited(
        document, map(Edit, cells), f"Cells that hold a mark for a missing value were read as empty: {found}."
    )


def _bare(cell: str) -> str:
    return DECORATION.sub("", cell).replace("−", "-").replace("(", "-")
