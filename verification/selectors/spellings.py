"""A regular expression for a word in any case, with or without accents, and with any style of apostrophe.

It uses only what SQLite (through Python) and PostgreSQL read alike, so it needs no extension and no locale.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache

_ACCENTS = "[\u0300-\u036f]"
# Latin, Greek and Cyrillic letters, and punctuation.
_BLOCKS = (range(0x21, 0x530), range(0x1E00, 0x2040))
# What Unicode does not take apart.
_PLAINLY = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"}
    | dict(zip("øłđðħı", "olddhi", strict=True))
    | dict.fromkeys("‘’‛ʼʻʿʾ′`´", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‑–—", "-")
)


def any_spelling_of(word: str) -> str:
    pieces = re.findall("|".join([*_digraphs(), "."]), _folded(word))
    return "".join(f"(?:{_of(piece)}|{''.join(map(_of, piece))})" if len(piece) > 1 else _of(piece) for piece in pieces)


def _of(plain: str) -> str:
    """Any one character that folds to this, with whatever accents follow it."""
    variants = _variants().get(plain) or {plain, plain.upper()[0]}
    return f"[{''.join(map(re.escape, sorted(variants)))}]{_ACCENTS}*"


def _folded(text: str) -> str:
    apart = unicodedata.normalize("NFD", text.casefold())
    return unicodedata.normalize("NFC", re.sub(_ACCENTS, "", apart)).translate(_PLAINLY)


@cache
def _variants() -> dict[str, set[str]]:
    variants = defaultdict(set)
    for character in (chr(code) for block in _BLOCKS for code in block):
        variants[_folded(character)].add(character)
    return dict(variants)


@cache
def _digraphs() -> list[str]:
    """The letters that one character may stand for, as "ß" does for "ss". The longest come first."""
    return sorted((plain for plain in _variants() if len(plain) > 1 and plain.isalpha()), key=len, reverse=True)
