"""Figures given as proportions: "a third", "one in five", "doubled", "three times as many"."""

import re
from dataclasses import replace
from decimal import Decimal

from verification.engine.lexicon.numbers import MULTIPLES, MULTIPLES_ALSO_NOUNS, SCALES
from verification.engine.values.figure import Figure
from verification.engine.values.numbers import FRACTION, IN_WORDS, NUMBER, read_fraction, read_number
from verification.engine.values.units import MULTIPLE, PERCENT, UNIT
from verification.engine.words import any_of, comes_after, plain

_MULTIPLES = {word: Decimal(value) for value, words in MULTIPLES.items() for word in words}
_COMPARED = r"\s(?:as|the|that|what|its|their|more|higher|larger|bigger|greater|in\ssize)\b"

PROPORTION = (
    rf"(?P<part>{IN_WORDS}|\d\d?)(?:\s[a-z]{{3,20}}(?=\sin\s[a-z]))?[\s-](?:in|out\sof|of(?=\severy))(?:\severy)?[\s-]"
    rf"(?P<whole>{NUMBER})(?!\w|[.,]\d|{UNIT})"
    rf"|(?P<multiple>{any_of(_MULTIPLES)})\b(?!-)"
    rf"|(?P<factor>{NUMBER})(?:-?fold\b|\stimes(?={_COMPARED}))"
    rf"|(?P<fraction>{FRACTION})(?!(?:\sof)?[\s-](?:an?|one)(?:[\s-]{any_of(SCALES)}|{UNIT}))"
)
_IS_COMPARED = re.compile(_COMPARED)
_ORDINAL_USE = re.compile(r"(?:\b(?:first|second|last|latter|other|the|final)\s|\w-)$", re.IGNORECASE)
_FRACTION_USE = re.compile(
    r"\s(?:of|the|its|their|all|below|above|higher|lower|more|less|fewer|[a-z]+ed|said|say|were|are|had|have|since|to|from"
    r"|in(?!\swhich))\b|\s?[.,;]|$"
)


def read_proportion(match: re.Match[str], blank: Figure) -> Figure | None:
    """None for a word that only looks like one, as in "a third term", "the first half" and "a double room"."""
    if match["part"]:
        part, whole = read_number(match["part"]).value, read_number(match["whole"]).value
        return replace(blank, value=100 * part / whole, unit=PERCENT, loose=True) if part < whole else None
    if match["fraction"]:
        return _fraction(match, blank)
    if match["factor"]:
        return replace(blank, value=read_number(match["factor"]).value, unit=MULTIPLE, loose=True)
    word = plain(match["multiple"])
    if word not in _MULTIPLES or (word in MULTIPLES_ALSO_NOUNS and not _IS_COMPARED.match(match.string, match.end())):
        return None
    return replace(blank, value=_MULTIPLES[word], unit=MULTIPLE, loose=True)


def _fraction(match: re.Match[str], blank: Figure) -> Figure | None:
    text, (start, end) = match.string, match.span()
    value = read_fraction(match["fraction"])
    if text.startswith((" as ", " the size", " what "), end):
        return replace(blank, value=value, unit=MULTIPLE, loose=True)
    is_fraction = not _ORDINAL_USE.search(text, max(0, start - 8), start) and _FRACTION_USE.match(text, end)
    if is_fraction or match["bound"] or comes_after(text, start, "by"):
        return replace(blank, value=100 * value, unit=PERCENT, loose=True)
    return None
