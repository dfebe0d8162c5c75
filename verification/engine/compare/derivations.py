"""Figures that a source implies: a change, a share, a sum or a rate worked out from those that it states.

Arithmetic alone would find any number somewhere. So each derivation also words the claim with its operands
("halved" becomes "decreased from 80 to 40"), and counts only if the model finds that wording in the source.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import combinations, permutations

from verification.engine.compare.changes import changes, way_of_change
from verification.engine.compare.counterparts import (
    OPEN_ENDED,
    Counterpart,
    Mention,
    clause_of,
    equal_to,
    ordered_pairs,
    worked_out,
)
from verification.engine.compare.edits import Edit
from verification.engine.compare.shares import shares_and_portions
from verification.engine.document import Span
from verification.engine.lexicon.numbers import AVERAGES, TOTALS
from verification.engine.values.figure import Bound, Figure
from verification.engine.values.numbers import write_number
from verification.engine.values.units import COUNT, MULTIPLE, PERCENT, SCORE, UNITS
from verification.engine.words import cue, term_of, terms_of

MOST_OPERANDS = 12
MOST_TERMS = 8
NEAR_THE_PRODUCT = Decimal("0.2")
# A sum this near to "more than $318,000" is what the writer rounded down.
JUST_PAST = Decimal("0.01")
_ONE_AND = re.compile(r"\b(?:[Aa]n?|[Tt]he)\s(?:[\w-]+\s)?[a-z]+(?<!s)\sand\s$")
_A_LABEL = re.compile(r"\b(?:[Nn]umber|No\.?)\s$")
_NUMBERED = re.compile(r"\b[A-Z][a-z]+\s$")
_EVERY_PERIOD = re.compile(r"\b(hour|week|month|year)ly\b", re.IGNORECASE)
_FOR_EACH = re.compile(r"\s(?:each|apiece|an?\s(?P<what>[a-z]+))\b")
_TOTAL = cue(TOTALS)
_AVERAGE = cue(AVERAGES)


def derived(text: str, claimed: Figure, candidates: list[Mention], antecedent: Figure | None) -> Iterator[Counterpart]:
    if _A_LABEL.search(text, max(0, claimed.span.start - 10), claimed.span.start):
        return
    amounts = (
        mention for mention in candidates if mention.figure.unit not in (MULTIPLE, SCORE) and not _heads(mention)
    )
    operands = [mention for mention in amounts if mention.figure.value > 0 and not mention.figure.upper]
    operands += [side for mention in candidates if mention.figure.unit == SCORE for side in _sides(mention)]
    yield from changes(text, claimed, operands[:MOST_OPERANDS], antecedent)
    for derive in (shares_and_portions, _sums, _with_one_more, _differences, _products, _rates, _averages):
        yield from derive(text, claimed, operands[:MOST_OPERANDS])


def _heads(mention: Mention) -> bool:
    """The 17 of "Route 17" is no amount, nor is the 1 of a row's "1 was 68"."""
    figure, text = mention.figure, mention.passage.text
    if mention.passage.is_row:
        return text.startswith(" was ", figure.span.end)
    return (
        figure.is_bare
        and bool(_NUMBERED.search(text, 0, figure.span.start))
        and text.startswith((" (", ":"), figure.span.end)
    )


def _sides(score: Mention) -> Iterator[Mention]:
    for value in (score.figure.value, score.figure.upper):
        if value:
            yield replace(score, figure=Figure(str(value), score.figure.span, value))


def _sums(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    is_called_a_total = bool(_TOTAL.search(text))
    alike = [operand for operand in operands if operand.figure.unit == claimed.unit][:MOST_TERMS]
    alike.sort(key=lambda operand: (operand.passage.position, operand.figure.span))
    for count in (2, 3, 4):
        for terms in combinations(alike, count):
            total = sum((term.figure.value for term in terms), Decimal(0))
            is_chance = claimed.bound in OPEN_ENDED and abs(total - claimed.value) > JUST_PAST * claimed.value
            if (is_called_a_total or not is_chance) and (count == 2 or _are_listed_together(terms, alike)):
                words = " plus ".join(term.figure.text for term in terms)
                yield equal_to(claimed, total, words, *terms, telling=count == 2 and is_called_a_total)


def _are_listed_together(terms: Sequence[Mention], alike: list[Mention]) -> bool:
    """Some three figures from all over a page add up to any number."""
    is_a_run = alike.index(terms[-1]) - alike.index(terms[0]) < len(terms)
    places = [term.passage.position for term in terms]
    is_one_a_sentence = places == list(range(places[0], places[0] + len(terms)))
    return is_a_run or is_one_a_sentence or places[0] == places[-1] or all(term.passage.is_row for term in terms)


def _with_one_more(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    """A teacher and five pupils are six."""
    for rest in operands if claimed.unit == COUNT and claimed.bound is Bound.EXACT else ():
        one = _ONE_AND.search(rest.passage.text, max(0, rest.figure.span.start - 40), rest.figure.span.start)
        if one and rest.figure.unit == COUNT and rest.figure.value + 1 == claimed.value:
            working = f"{one[0].capitalize()}{rest.figure.text} others are {claimed.text.lower()} in all."
            edit = Edit(claimed.span, claimed.text, aid=working, working=working)
            yield worked_out(claimed, claimed.value, edit, rest, telling=False)


def _differences(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    """For wording that names no change, such as "over budget". With nothing to reword, only an exact match counts."""
    if way_of_change(text, claimed):
        return
    alike = [operand for operand in operands if operand.figure.unit == claimed.unit != PERCENT]
    for low, high in ordered_pairs(alike):
        if high.figure.value - low.figure.value == claimed.value:
            edit = Edit(
                claimed.span, claimed.text, working=f"{high.figure.text} minus {low.figure.text} is {claimed.text}."
            )
            yield worked_out(claimed, claimed.value, edit, low, high, telling=False)


def _products(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    """Twelve rides at $19 each are $228."""
    for price, times in permutations(operands if claimed.unit.family == "money" and not claimed.per else (), 2):
        if (
            price.figure.unit == claimed.unit
            and abs(price.passage.position - times.passage.position) <= 1
            and (many := _how_many(price, times))
        ):
            cost = claimed.with_value(price.figure.value * many)
            if abs(cost.value - claimed.value) <= NEAR_THE_PRODUCT * claimed.value:
                working = f"{price.figure.text} times {write_number(many)} is {cost.text} in all."
                edit = Edit(claimed.span, cost.text, aid=working, working=working)
                yield worked_out(claimed, cost.value, edit, price, times, telling=False)


def _how_many(price: Mention, times: Mention) -> Decimal | None:
    """How often a price is paid, if the source gives it for each thing or for each period."""
    per, text = price.figure.per, price.passage.text
    adjective = _EVERY_PERIOD.search(clause_of(price.figure, price.passage))
    period = UNITS.get(per.what if per else adjective[1].lower() if adjective else "")
    if period and period.measure == "duration":
        return (
            times.figure.unit.convert(times.figure.value, period) if times.figure.unit.measure == "duration" else None
        )
    each = _FOR_EACH.match(text, price.figure.span.end)
    what = per.what if per else each and each["what"]
    if what and term_of(what) in terms_of(f"{times.figure.text} {times.figure.noun}"):
        return times.figure.value
    is_beside_it = price.passage == times.passage and times.figure.unit == COUNT
    return times.figure.value if (per or each) and is_beside_it else None


def _averages(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    if claimed.unit == PERCENT or not (claimed.per or _AVERAGE.search(text)):
        return
    for amount, base in permutations(operands, 2):
        is_a_base = base.figure.unit.measure == "duration" or (
            base.figure.unit == COUNT and _goes_with(text, amount, base)
        )
        if amount.figure.unit == claimed.unit and is_a_base:
            average = claimed.with_value(amount.figure.value / base.figure.value)
            plural = base.figure.noun if base.figure.unit == COUNT else base.figure.text.split()[-1]
            each = plural.removesuffix("s") or "one"
            working = f"{amount.figure.text} over {base.figure.text} is an average of {average.text} per {each}."
            edit = Edit(claimed.span, claimed.text, aid=working, working=working)
            yield worked_out(claimed, average.value, edit, amount, base, telling=False)


def _goes_with(text: str, amount: Mention, count: Mention) -> bool:
    """Minutes that open with "seven members present" have no average for each member."""
    is_near = abs(amount.passage.position - count.passage.position) <= 1
    return is_near or not set(terms_of(count.figure.noun)).isdisjoint(terms_of(text))


def _rates(text: str, claimed: Figure, operands: list[Mention]) -> Iterator[Counterpart]:
    is_rate = claimed.unit.measure == "rate"
    span = Span(claimed.span.start, claimed.per.span.end) if claimed.per else claimed.span
    for amount, base in permutations(operands if is_rate or claimed.per else (), 2):
        if base.figure.unit == COUNT and amount.figure.unit == (COUNT if is_rate else claimed.unit):
            rate = amount.figure.value / base.figure.value / (claimed.unit.size if is_rate else 1)
            words = f"{amount.figure.text} for {base.figure.text} {base.figure.noun}".strip()
            working = f"{amount.figure.text} divided by {base.figure.text} is {claimed.with_value(rate).text}."
            yield worked_out(claimed, rate, Edit(span, words, working=working), amount, base)
