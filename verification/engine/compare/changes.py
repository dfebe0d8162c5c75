"""A rise, a fall, a multiple or a margin that a source implies by two of its figures."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from verification.engine.analysis import analyse
from verification.engine.compare.agreement import Agreement, agreement
from verification.engine.compare.counterparts import Counterpart, Mention, ordered_pairs, worked_out
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.lexicon.numbers import FALLS, RISES
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.numbers import write_number
from verification.engine.values.units import COUNT, MULTIPLE, PERCENT, POINTS
from verification.engine.words import any_of, plain, terms_of

_WAY = rf"(?P<way>{any_of(RISES | FALLS)})"
_VERB_BEFORE = re.compile(
    rf"(?<!made )(?<!make )(?<!makes )\b{_WAY}\s(?P<of>of\s)?(?:(?:[\w'’-]+\s){{0,9}}?(?P<by>by\s))?"
    r"(?:(?:just|only|another|a mere|a further)\s)?$",
    re.IGNORECASE,
)
# In lower case only: nothing falls in "40% Niagara Falls".
_WORD_AFTER = re.compile(rf"(?:\s(?!of\b)[\w-]+)??\s(?P<way>{any_of(RISES | FALLS)}|above|below|off)\b")
_MULTIPLYING_VERB = re.compile(r"(?:ed|ing|in half)$")
_LEAD = re.compile(r"\b(?:lead|gap|margin|advantage)\b")
_MARGINS = (" by ", "margin of ", "majority of ")


def way_of_change(text: str, claimed: Figure) -> re.Match[str] | None:
    """The word that makes the figure a change: "rose 6%", "6% lower"."""
    return _verb_of_change(text, claimed) or _WORD_AFTER.match(text, claimed.span.end)


def _verb_of_change(text: str, claimed: Figure) -> re.Match[str] | None:
    return _VERB_BEFORE.search(text, max(0, claimed.span.start - 100), claimed.span.start)


def changes(text: str, claimed: Figure, operands: list[Mention], antecedent: Figure | None) -> Iterator[Counterpart]:
    """`antecedent` is what "That" stands for in "That was a rise of 6%"."""
    way = way_of_change(text, claimed)
    is_a_margin = text.endswith(_MARGINS, 0, claimed.span.start) or (claimed.unit == POINTS and _LEAD.search(text))
    if claimed.is_a_mark or not (way or claimed.unit == MULTIPLE or is_a_margin):
        return
    falls = (
        claimed.value < 1 if claimed.unit == MULTIPLE else bool(way and plain(way["way"]) in (*FALLS, "below", "off"))
    )
    result = _result(text, claimed) or antecedent
    results = [operand for operand in operands if result and agreement(result, operand.figure) is Agreement.FAIR]
    for low, high in ordered_pairs(operands):
        if results and low not in results and high not in results:
            continue
        old, new = (high.figure, low.figure) if falls else (low.figure, high.figure)
        if (size := _size(claimed, old, new)) is not None:
            span, words = _with_operands(text, claimed, old.text, new.text, falls=falls)
            working = f"From {old.text} to {new.text} is {_described(claimed, old, new, size, falls=falls)}."
            change = worked_out(
                claimed, size, Edit(span, words, working=working), low, high, telling=_are_alike(text, low, high)
            )
            yield replace(change, confused=_confused(claimed, old, new))


def _confused(claimed: Figure, old: Figure, new: Figure) -> Decimal | None:
    if old.unit != PERCENT or claimed.unit not in (PERCENT, POINTS):
        return None
    points = abs(new.value - old.value)
    return points if claimed.unit == PERCENT else 100 * points / old.value


def _are_alike(text: str, one: Mention, other: Mention) -> bool:
    """Only two values of one thing can show a change to be wrong: not an age and a population, nor any two rows."""
    if one.passage == other.passage:
        return True
    if one.passage.is_row and other.passage.is_row:
        labels = [set(terms_of(mention.passage.label)) for mention in (one, other)]
        own_words = labels[0] ^ labels[1]
        return all(word.isdigit() for word in own_words) or not own_words.isdisjoint(terms_of(text))
    are_neighbours = abs(one.passage.position - other.passage.position) <= 1
    return one.figure.unit != COUNT or are_neighbours or one.figure.counts_the_same_as(other.figure)


def _result(text: str, claimed: Figure) -> Figure | None:
    """The 58% of "fell by a fifth, to 58%", which must be one end of the change."""
    later = next((figure for figure in analyse(text).figures if figure.span.start > claimed.span.end), None)
    return later if later and later.bound is Bound.EXACT and text.endswith(" to ", 0, later.span.start) else None


def _size(claimed: Figure, old: Figure, new: Figure) -> Decimal | None:
    """The change in the claim's own terms, if these two figures can give it."""
    after = new.unit.convert(new.value, old.unit)
    difference = abs(after - old.value)
    if claimed.unit == MULTIPLE:
        return after / old.value if old.value else None
    if claimed.unit == PERCENT:
        return 100 * difference / old.value if old.value else None
    if claimed.unit.measure == POINTS.measure and old.unit == PERCENT:
        return POINTS.convert(difference, claimed.unit)
    if claimed.unit.measure == old.unit.measure:
        return difference * old.unit.size / claimed.unit.size
    return difference if old.is_bare and not old.noun else None


def _described(claimed: Figure, old: Figure, new: Figure, size: Decimal, *, falls: bool) -> str:
    if claimed.unit == MULTIPLE:
        return f"{write_number(size)} times as much"
    amount = claimed.with_value(size).text
    if claimed.unit == old.unit == PERCENT:
        amount = f"{write_number(abs(new.value - old.value))} percentage points, or {amount}"
    return f"a {'fall' if falls else 'rise'} of {amount}"


def _with_operands(text: str, claimed: Figure, old: str, new: str, *, falls: bool) -> tuple[Span, str]:
    """The claim's figure reworded: "rose by 20%" becomes "rose from 50 to 60"."""
    if claimed.unit == MULTIPLE and _MULTIPLYING_VERB.search(claimed.text):
        return claimed.span, f"{'decreased' if falls else 'increased'} from {old} to {new}"
    if verb := _verb_of_change(text, claimed):
        start = next((verb.start(link) for link in ("by", "of") if verb[link]), claimed.span.start)
        return Span(start, claimed.span.end), f"from {old} to {new}"
    if claimed.unit != MULTIPLE and not _WORD_AFTER.match(text, claimed.span.end):
        return claimed.span, f"{new} to {old}"
    # "6% higher than before" becomes "higher than before (18% against 12%)".
    rest = re.split(r"[,;]\s|\.?$", text[claimed.span.end :], maxsplit=1)[0]
    comparison = (
        _as_comparative(rest.strip(), "less" if falls else "more") if claimed.unit == MULTIPLE else rest.strip()
    )
    return Span(claimed.span.start, claimed.span.end + len(rest)), f"{comparison} ({new} against {old})"


def _as_comparative(words: str, more: str) -> str:
    """What follows "twice", made to stand without it: "as many cats as" becomes "more cats than"."""
    words = re.sub(r"^as (?:many |much )?(.{0,80}?)\bas\b", rf"{more} \1than", words)
    return words if " than" in words else f"{more} than {words}"
