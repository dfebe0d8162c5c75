"""Finds the figures in a text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from verification.engine.document import Span
from verification.engine.lexicon.numbers import SCALES
from verification.engine.values.amounts import AMOUNT, read_amount
from verification.engine.values.dates import find_dates, find_times
from verification.engine.values.figure import BOUNDS, Bound, Figure
from verification.engine.values.proportions import PROPORTION, read_proportion
from verification.engine.values.units import COUNT, PERCENT, SCORE, is_on_the_clock
from verification.engine.words import any_of, comes_after, fold, plain

_FIGURE = re.compile(
    rf"(?<![\w.,/#])(?:(?P<bound>{any_of(BOUNDS)})\s)?(?:(?P<proportion>{PROPORTION})|{AMOUNT})", re.IGNORECASE
)
LARGEST_SCORE = 1000
_DASH = re.compile(r"\s?[-–]\s?")
_BETWEEN = "between "
_COMPARED_WITH = re.compile(r"[^.;]{0,40}\b(?:(?:up|down) from|compared (?:with|to)|against) ")
# As in "2 hours, 19 minutes behind the winner".
_IS_A_GAP = re.compile(r"\s(?:[a-z]+er|more|less|before|ahead|behind|short|late|early|off|of|into|outside|inside)\b")
# After these, "10 to 15" is a change or a vote, and not a range.
_NOT_A_RANGE = re.compile(r"(?:\b(?:from|by|of|up|down|rose|fell)|(?<!ag)ed)\s$")


def find_figures(text: str) -> list[Figure]:
    """The figures of a text, in order. Dates and times of day are not figures."""
    masked = list(text)
    for span in [date.span for date in find_dates(text)] + [time.span for time in find_times(text)]:
        masked[span.start : span.end] = "·" * (span.end - span.start)
    figures: list[Figure] = []
    for figure in _scan("".join(masked)):
        if figures and (joined := _joined(text, figures[-1], figure)):
            figures[-1] = joined
        else:
            figures.append(_with_implied_unit(text, figures[-1], figure) if figures else figure)
    return figures


def _scan(text: str) -> Iterator[Figure]:
    position = 0
    while match := _FIGURE.search(text, position):
        blank = Figure(match[0], Span(*match.span()), Decimal(0), bound=BOUNDS.get(plain(match["bound"]), Bound.EXACT))
        figure = read_proportion(match, blank) if match["proportion"] else read_amount(match, blank)
        position = figure.span.end if figure else match.end()
        if figure:
            yield figure


def _with_implied_unit(text: str, before: Figure, figure: Figure) -> Figure:
    """In "from 11 weeks to five" and "11 weeks, up from five", the five are weeks too."""
    link = text[before.span.end : figure.span.start]
    is_a_change = link == " to " and comes_after(text, before.span.start, "from")
    is_compared = before.unit != PERCENT and _COMPARED_WITH.fullmatch(link)
    is_alike = before.unit.family not in ("money", "count") and not before.loose
    return replace(figure, unit=before.unit) if (is_a_change or is_compared) and is_alike and figure.is_bare else figure


def _joined(text: str, first: Figure, second: Figure) -> Figure | None:
    """Two figures that are one: "6 feet 2 inches", a vote of "4-1", or a range."""
    if first.upper is not None or first.loose or second.loose or second.bound is not Bound.EXACT:
        return None
    link = text[first.span.end : second.span.start]
    whole = replace(second.at(text, first.span.start, second.span.end), bound=first.bound)
    is_a_gap = _IS_A_GAP.match(text, second.span.end)
    is_linked = link in (" ", " and ") or (
        link == ", " and is_on_the_clock(first.unit) and not (is_a_gap or second.per)
    )
    if is_linked and first.unit.measure == second.unit.measure and first.unit.size > second.unit.size:
        return replace(whole, value=first.unit.convert(first.value, second.unit) + second.value)
    if link in ("-", "–") and first.unit == second.unit == COUNT and LARGEST_SCORE > first.value >= second.value:
        return replace(whole, value=first.value, upper=second.value, unit=SCORE)
    return _range(text, first, second)


def _range(text: str, low: Figure, high: Figure) -> Figure | None:
    """Joins "10-15%" and "between $2 and $3 million" into one figure each."""
    link, opener = text[low.span.end : high.span.start], text[max(0, low.span.start - 8) : low.span.start].lower()
    between = link == " and " and opener == _BETWEEN
    is_from_to = link == " to " and not _NOT_A_RANGE.search(opener)
    if not (between or _DASH.fullmatch(link) or is_from_to):
        return None
    # The unit and the scale are written once: a currency at the bottom, anything else at the top.
    unit = low.unit if low.unit.family == "money" and high.unit == COUNT else high.unit
    scale = next((scale for word, scale in SCALES.items() if word in fold(high.text)), 1)
    bottom = low.value * scale if low.value * scale < high.value else low.value
    if bottom >= high.value or low.unit not in (unit, COUNT):
        return None
    whole = high.at(text, low.span.start - (len(_BETWEEN) if between else 0), high.span.end)
    return replace(whole, value=bottom, upper=high.value, unit=unit)
