"""A move of so many places, which a source implies by two ranks."""

import re
from collections.abc import Iterator
from decimal import Decimal

from verification.engine.compare.case import Case
from verification.engine.compare.cells import is_a_rank
from verification.engine.compare.changes import way_of_change
from verification.engine.compare.counterparts import Counterpart, Mention
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.lexicon.calendar import ORDINALS
from verification.engine.lexicon.numbers import AFTER_A_RANK, FALLS, MOVES_IN_A_RANKING, TENS
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.words import any_of, comes_after, plain

_PLACES = ("places", "spots", "positions")
_NOT_BEFORE_A_RANK = ("a", *TENS)  # "A third", "twenty first".
# Not "twenty-first", "first win" or "12th March".
_RANK = re.compile(
    r"(?<![\w-])(?<!\d,)"
    rf"(?:(?:number\s|no\.?\s?|(?<=from\s)|(?<=to\s))(?P<number>\d{{1,3}})|(?P<digits>\d{{1,3}})(?:st|nd|rd|th)"
    rf"|(?P<word>{any_of(ORDINALS)}))(?=[,.;)](?!\d)|$|\s{any_of(AFTER_A_RANK)}\b)",
    re.IGNORECASE,
)


def is_a_move(text: str, figure: Figure) -> bool:
    return _way(text, figure) is not None


def may_be_a_move(stated: Counterpart) -> bool:
    passage = stated.edit.passages[0]
    return passage.is_row or stated.figure.noun in _PLACES or bool(way_of_change(passage.text, stated.figure))


def moves(case: Case, claimed: Figure) -> Iterator[Counterpart]:
    """ "Climbed three places" becomes "climbed from fifth to second", so the model checks who moved, and which way."""
    start = claimed.span.start - len("by ") * comes_after(case.text, claimed.span.start, "by")
    said = Span(start, claimed.span.end + len(f" {claimed.noun}"))
    rises = _way(case.text, claimed) not in FALLS
    for passage in case.passages[:2]:
        ranks = _ranks(passage)
        if len(ranks) != 2:
            continue
        old, new = (ranks[place].of(passage.text) for place in sorted(ranks, reverse=rises))
        size = max(ranks) - min(ranks)
        working = f"From {old} to {new} is {size} {'places' if size > 1 else 'place'}."
        edit = Edit(said, f"from {old} to {new}", (passage,), working=working)
        closeness = case.closeness(passage, ranks[min(ranks)])
        yield Counterpart(claimed.with_value(Decimal(size)), edit, closeness, derived=True)


def _way(text: str, figure: Figure) -> str | None:
    way = way_of_change(text, figure) if figure.noun in _PLACES else None
    return plain(way["way"]) if way and plain(way["way"]) in MOVES_IN_A_RANKING else None


def _ranks(passage: Passage) -> dict[int, Span]:
    if passage.is_row:
        return {int(cell.value): cell.span for cell in passage.figures if is_a_rank(Mention(cell, passage, 0))}
    return {
        _place(rank): Span(*rank.span())
        for rank in _RANK.finditer(passage.text)
        if not comes_after(passage.text, rank.start(), *_NOT_BEFORE_A_RANK)
    }


def _place(rank: re.Match[str]) -> int:
    return ORDINALS[plain(rank["word"])] if rank["word"] else int(rank["number"] or rank["digits"])
