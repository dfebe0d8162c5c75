"""The figures of a source that could stand where a claim's figure stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import permutations
from statistics import fmean

from verification.engine.analysis import analyse
from verification.engine.clauses import CLAUSE_BREAK, first_part, last_part
from verification.engine.compare.agreement import in_terms_of, lacks_only_its_unit
from verification.engine.compare.case import Case
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.lexicon.grammar import COMPARISONS
from verification.engine.lexicon.numbers import FALLS, RISES
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.units import COUNT, PERCENT
from verification.engine.words import any_of, fold, in_mid_sentence, replaced

# Counting the same noun, or having the same digits, is worth about two rare words nearby.
SAME_NOUN = SAME_DIGITS = 3.0
# For each sentence between them, two operands are this much less likely to belong together.
SPREAD_PENALTY = 0.1
# Some sum or portion is always more than the claim's figure, and some other less.
OPEN_ENDED = (Bound.OVER, Bound.AT_LEAST, Bound.UNDER)
_MOVED = re.compile(rf"\b(?:{any_of(RISES | FALLS)}|went|gone|sank|sunk)\s(?:back\s)?$")
_DETERMINERS = (" the ", " its ", " their ", " his ", " her ", " all ")
_ANOTHER_FIGURE = re.compile(rf"{CLAUSE_BREAK.pattern}|,?\s{any_of(COMPARISONS)}\s|\sand\s(?=(?:in\s)?\d)")
_OUT_OF = re.compile(r"(?<= )out of(?= (?!every))")


@dataclass(frozen=True, slots=True)
class Mention:
    """A figure where the source gives it."""

    figure: Figure
    passage: Passage
    closeness: float


@dataclass(frozen=True, slots=True)
class Counterpart:
    """`figure` is the value that the source states or implies, and `edit` puts the source's terms in the claim.

    Only a `telling` counterpart may count against the claim: most sums of two figures mean nothing.
    A change in a percentage is `confused` when percent is taken for points, or points for percent.
    """

    figure: Figure
    edit: Edit
    closeness: float
    derived: bool = False
    telling: bool = True
    confused: Decimal | None = None


def given_once(case: Case) -> Iterator[tuple[Figure, Figure, Passage]]:
    """Each of the claim's figures that the passages give just once, exactly or as it was restated, with that figure."""
    for ours in case.said.figures:
        same = [(f, p) for p in case.passages for f in p.figures if (f.value, f.unit) == (ours.value, ours.unit)]
        restated = (edit for edit in case.edits if edit.span == ours.span)
        same = same or [(f, p) for e in restated for p in e.passages for f in p.figures if _is_only(f, e)]
        if len(same) == 1:
            yield ours, *same[0]


def _is_only(figure: Figure, edit: Edit) -> bool:
    return edit.words.removesuffix(" of").lower() == figure.text.lower()


def clause_of(figure: Figure, passage: Passage) -> str:
    """The words that say what a figure measures: its clause, or its cell with the row's label."""
    before, after = passage.text[: figure.span.start], passage.text[figure.span.end :]
    clause = last_part(before, _ANOTHER_FIGURE) + figure.text + first_part(after, _ANOTHER_FIGURE)
    return clause if clause.startswith(passage.label) else f"{passage.label}: {clause}"


def mentions(case: Case) -> list[Mention]:
    """Every figure in the passages, closest to the claim's words first."""
    found = [
        Mention(figure, passage, case.closeness(passage, figure.span))
        for passage in case.passages
        for whole in passage.figures
        for figure in (whole, *_counts_in(whole, passage))
    ]
    return sorted(found, key=lambda mention: -mention.closeness)


def _counts_in(figure: Figure, passage: Passage) -> list[Figure]:
    """ "15 out of 28 schools" is a share, and also two counts."""
    if not (link := _OUT_OF.search(figure.text)):
        return []
    masked = replaced(passage.text, Span(*link.span()).shifted(figure.span.start), ";" * len(link[0]))
    counts = [count for count in analyse(masked).figures if figure.span.contains(count.span)]
    return [replace(count, noun=counts[-1].noun) for count in counts]


def stated(case: Case, claimed: Figure, candidates: list[Mention]) -> Iterator[Counterpart]:
    """Figures of the claim's kind, and those of another kind that it could have been taken from."""
    for mention in candidates:
        given = mention.figure
        if given.value < 0 < claimed.value and claimed.loose:
            continue  # A change of -3% is not what "a fifth" stands for.
        confusable = digits_of(given) == digits_of(claimed) and (given.value, given.unit) != (
            claimed.value,
            claimed.unit,
        )
        same_number = claimed.value == given.value and {"duration", "multiple", "score"}.isdisjoint(
            (claimed.unit.measure, given.unit.measure)
        )
        if given.unit.family == claimed.unit.family or same_number or _may_have_its_unit(claimed, mention):
            bonus = SAME_NOUN * given.counts_the_same_as(claimed) + SAME_DIGITS * confusable
            yield Counterpart(given, _edit(case, claimed, mention), mention.closeness + bonus)


def _may_have_its_unit(claimed: Figure, mention: Mention) -> bool:
    """Not so a bare number beside an amount that has its sign: the writer would have given both one."""
    is_beside_money = claimed.unit.family == "money" and any(f.unit == claimed.unit for f in mention.passage.figures)
    return lacks_only_its_unit(claimed, mention.figure) and not is_beside_money


def digits_of(figure: Figure) -> tuple[int, ...]:
    digits = figure.value.normalize().as_tuple().digits
    return digits if len(digits) > 1 else (*digits, figure.value.adjusted())


def _edit(case: Case, claimed: Figure, mention: Mention) -> Edit:
    given, text = mention.figure, mention.passage.text
    ours, theirs = claimed.span, given.span
    link = "to " if claimed.is_a_mark and not given.is_a_mark and _MOVED.search(case.text, 0, ours.start) else ""
    if claimed.per and given.per and claimed.per.what != given.per.what:
        ours, theirs = Span(ours.start, claimed.per.span.end), Span(theirs.start, given.per.span.end)
    elif lacks_only_its_unit(claimed, given):
        words = claimed.text if claimed.value == given.value else claimed.with_value(given.value).text
        return Edit(ours, words if words == claimed.text else link + words, (mention.passage,))
    elif claimed.unit.measure != given.unit.measure:
        ours, theirs = _with_its_noun(claimed, case.text), _with_its_noun(given, text)
    words = in_mid_sentence(theirs.of(text))
    value = in_terms_of(claimed, given, given.value)
    working = f"The source’s {words} is about {claimed.with_value(value).text}." if value != given.value else ""
    of = missing_of(claimed, case.text) if not given.loose and given.unit == PERCENT else ""
    return Edit(ours, link + words + of, (mention.passage,), working=working)


def missing_of(claimed: Figure, text: str) -> str:
    """ "Two in five voters" becomes "40% of voters", and "half the seats" "52% of the seats"."""
    following = analyse(text[claimed.span.end :][:30]).words[:1]
    is_before_a_noun = any(word.term and word.span.start == 1 and not word.text.endswith("ed") for word in following)
    is_wanted = is_before_a_noun if " in " in claimed.text else text.startswith(_DETERMINERS, claimed.span.end)
    return " of" if claimed.loose and is_wanted else ""


def _with_its_noun(figure: Figure, text: str) -> Span:
    """In "5,000 barrels" the noun is the unit."""
    is_unit = (
        figure.unit == COUNT and fold(text[figure.span.end + 1 :][:30]).startswith(figure.noun) and not figure.is_bare
    )
    return Span(figure.span.start, figure.span.end + 1 + len(figure.noun)) if is_unit else figure.span


def worked_out(claimed: Figure, value: Decimal, edit: Edit, *operands: Mention, telling: bool = True) -> Counterpart:
    passages = tuple(dict.fromkeys(operand.passage for operand in operands))
    spread = max(passage.position for passage in passages) - min(passage.position for passage in passages)
    closeness = fmean(operand.closeness for operand in operands) / (1 + SPREAD_PENALTY * min(spread, 4))
    return Counterpart(
        claimed.with_value(value), replace(edit, passages=passages), closeness, derived=True, telling=telling
    )


def equal_to(claimed: Figure, value: Decimal, words: str, *operands: Mention, telling: bool = True) -> Counterpart:
    edit = Edit(claimed.span, words, working=f"{words} is {claimed.with_value(value).text}.")
    return worked_out(claimed, value, edit, *operands, telling=telling)


def ordered_pairs(operands: list[Mention]) -> Iterator[tuple[Mention, Mention]]:
    """Each two figures that measure the same kind of thing, the smaller first."""
    for first, second in permutations(operands, 2):
        low, high = first.figure, second.figure
        if low.unit.measure == high.unit.measure and low.unit.convert(low.value, high.unit) < high.value:
            yield first, second
