"""Parts of a whole that a source implies: a share from two amounts, what is left over, or an amount from a share."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import permutations, product

from verification.engine.compare.changes import way_of_change
from verification.engine.compare.counterparts import (
    OPEN_ENDED,
    Counterpart,
    Mention,
    equal_to,
    missing_of,
    ordered_pairs,
    worked_out,
)
from verification.engine.compare.edits import Edit
from verification.engine.compare.levels import OF_WHAT_IT_WAS
from verification.engine.lexicon.numbers import REMAINDERS, TWO_SIDES, VOTES
from verification.engine.values.figure import Figure
from verification.engine.values.numbers import write_number
from verification.engine.values.units import COUNT, PERCENT
from verification.engine.words import cue

_VOTE = cue(VOTES)
_TWO_SIDES = cue(TWO_SIDES)
_REMAINDER = cue(REMAINDERS)


def shares_and_portions(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    for derive in (_shares, _shares_of_a_vote, _remainders, _portions):
        yield from derive(text, claimed, operands)


def _shares(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    if claimed.unit != PERCENT or (way_of_change(text, claimed) and not text.startswith(" of ", claimed.span.end)):
        return
    # "A fifth of her 600 ewes" gives the whole itself.
    given = [whole for whole in operands if _follows_of(text, claimed, whole.figure)]
    for part, whole in ordered_pairs(operands):
        if part.figure.unit.family not in ("percent", "duration", "temperature") and (not given or whole in given):
            share = 100 * part.figure.unit.convert(part.figure.value, whole.figure.unit) / whole.figure.value
            words = f"{part.figure.text} of {whole.figure.text}"
            share_of = equal_to(claimed, share, words, part, whole, telling=_belong_together(part, whole))
            in_place = part.figure.text if given else words + missing_of(claimed, text)
            yield replace(share_of, edit=replace(share_of.edit, words=in_place))


def _follows_of(text: str, share: Figure, whole: Figure) -> bool:
    return bool(re.match(rf"\sof\s(?:\S+\s){{0,2}}{re.escape(whole.text)}\b(?![.,]\d)", text[share.span.end :]))


def _belong_together(part: Mention, whole: Mention) -> bool:
    """A bare number in another sentence may be anything, such as part of a name."""
    return part.passage == whole.passage or not (part.figure.is_bare and whole.figure.is_bare)


def _shares_of_a_vote(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    """Each side of "612 for and 188 against", out of the two together. An election may have more than two."""
    for one, other in permutations(operands if claimed.unit == PERCENT and _VOTE.search(text) else (), 2):
        if one.passage != other.passage or not one.figure.unit == other.figure.unit == COUNT:
            continue
        if sum(m.passage == one.passage for m in operands) == 2 and _TWO_SIDES.search(one.passage.text):
            whole = one.figure.value + other.figure.value
            words = f"{one.figure.text} of {write_number(whole)}"
            yield equal_to(claimed, 100 * one.figure.value / whole, words, one, other, telling=False)


def _remainders(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    for share in _percentages(operands) if claimed.unit == PERCENT else ():
        if _REMAINDER.search(share.passage.text):
            parts = [other for other in _percentages(operands) if other.passage == share.passage and _is_a_part(other)]
            if parts and share is parts[0]:
                parts.sort(key=lambda part: part.figure.span)
                rest = 100 - sum((part.figure.value for part in parts), Decimal(0))
                working = f"All but {' and '.join(part.figure.text for part in parts)} is {write_number(rest)}%."
                edit = Edit(claimed.span, claimed.text, aid=f"The rest is {claimed.text.lower()}.", working=working)
                yield worked_out(claimed, rest, edit, *parts, telling=False)
        elif way_of_change(text, claimed) and OF_WHAT_IT_WAS.match(share.passage.text, share.figure.span.end):
            fall = claimed.with_value(100 - share.figure.value)
            working = f"To be at {share.figure.text} of a level is to have fallen by {fall.text}."
            edit = Edit(claimed.span, fall.text, aid=working, working=working)
            yield worked_out(claimed, fall.value, edit, share, telling=False)


def _is_a_part(share: Mention) -> bool:
    """Not "a turnout of 20%", nor "up from 5%"."""
    return not share.passage.text.endswith((" of ", " from "), 0, share.figure.span.start)


def _portions(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    if claimed.bound in OPEN_ENDED:
        return
    totals = [total for total in operands if total.figure.unit == claimed.unit != PERCENT]
    for share, total in product(_percentages(operands), totals):
        amount, words = share.figure.value * total.figure.value / 100, f"{share.figure.text} of the {total.figure.text}"
        yield equal_to(claimed, amount, words, share, total, telling=False)


def _percentages(operands: list[Mention]) -> list[Mention]:
    return [operand for operand in operands if operand.figure.unit == PERCENT and operand.figure.value < 100]
