"""A move of so many places, which a source implies by two ranks."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from verification.engine.compare.case import Case, Edit
from verification.engine.compare.changes import way_of_change
from verification.engine.compare.counterparts import Counterpart
from verification.engine.document import Span
from verification.engine.lexicon.calendar import ORDINALS
from verification.engine.lexicon.numbers import FALLS
from verification.engine.values.figure import Figure
from verification.engine.words import any_of, fold

MOST_RANKS = 4
_PLACES = re.compile(r"\s(?:places|spots|positions)\b")
_RANK = re.compile(
    rf"\b(?:(?:[Nn]umber|No\.?)\s?(?P<number>\d{{1,3}})|(?P<digits>\d{{1,3}})(?:st|nd|rd|th)|(?P<word>{any_of(ORDINALS)}))\b"
    r"(?![-.,]\w|\s(?:time|round|half|quarter|year|season|minute|century|title)\b)"
)


def is_a_move(text: str, figure: Figure) -> bool:
    return bool(_PLACES.match(text, figure.span.end) and way_of_change(text, figure))


def moves(case: Case, claimed: Figure) -> Iterator[Counterpart]:
    """ "Climbed three places" becomes "climbed from fifth to second", so the model checks who moved, and which way."""
    places, way = _PLACES.match(case.text, claimed.span.end), way_of_change(case.text, claimed)
    if not places or not way:
        return
    start = claimed.span.start - len("by ") * case.text.endswith("by ", 0, claimed.span.start)
    for passage in case.passages[:2]:
        ranks = sorted(list(_RANK.finditer(passage.text))[:MOST_RANKS], key=_place)
        for high, low in combinations(ranks, 2):
            old, new = (high, low) if fold(way["way"]) in FALLS else (low, high)
            if size := _place(low) - _place(high):
                working = f"From {old[0]} to {new[0]} is {size} {'places' if size > 1 else 'place'}."
                edit = Edit(Span(start, places.end()), f"from {old[0]} to {new[0]}", (passage,), working=working)
                closeness = case.closeness(passage, Span(*new.span()))
                yield Counterpart(claimed.with_value(Decimal(size)), edit, closeness, derived=True)


def _place(rank: re.Match[str]) -> int:
    return ORDINALS[rank["word"]] if rank["word"] else int(rank["number"] or rank["digits"])
