"""Which rows a claim names: by the words in their cells, by their dates, and by the size of their numbers."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache, reduce

import numpy as np
from rapidfuzz import fuzz, process, utils

from verification.engine.document import Span
from verification.engine.lexicon import sheets as lexicon
from verification.engine.phrasing import listed
from verification.engine.sheets.sheet import Column, Mask, Sheet, keys_of, terms_in
from verification.engine.sheets.wording import LINKS, MONEY_LINKS, ROWS, Doubt, Wording, may_hold
from verification.engine.values.dates import Date
from verification.engine.values.figure import BOUNDS_AFTER, Bound, Figure
from verification.engine.values.units import COUNT
from verification.engine.words import Word, any_of, fold

# Out of 100. "Acme Pavng" is this like "Acme Paving".
MISSPELT = 90
# A word in more distinct cells than this names none of them.
MOST_SPELLINGS = 2_000
# How many words from a number its column may be named.
REACH = 3
QUIET_MONTHS = 2

SUFFIXES = terms_in(lexicon.COMPANY_SUFFIXES)
_ASKING = terms_in(lexicon.ASKING)
_ASIDE = re.compile(r"\s?\(.*?\)")
_RANGE = re.compile(r"\s?[-–]\s?|\s(?:to|through|until)\s")
_UP_TO = re.compile(r"\b(?:as (?:of|at)|by|through|till|to|until)(?: the)?(?: (?:end|start) of)? $", re.IGNORECASE)
_OR_MORE = re.compile(rf"\s\w+\s({any_of(BOUNDS_AFTER)})\b")
_TESTS: dict[Bound, Callable[[Decimal, Decimal], bool]] = {
    Bound.EXACT: operator.eq,
    Bound.OVER: operator.gt,
    Bound.AT_LEAST: operator.ge,
    Bound.UNDER: operator.lt,
    Bound.UP_TO: operator.le,
}


@dataclass(frozen=True, eq=False)
class Condition:
    """`span` is where the claim says it, and `wanted` is what the column must hold, in words."""

    column: Column
    rows: Mask
    span: Span
    wanted: str
    # For a date, how many of its year, month and day are given.
    precision: int = 0
    is_exact: bool = True


def rows_meeting(sheet: Sheet, conditions: Sequence[Condition]) -> list[int]:
    """Two values of one column mean either."""
    rows = sheet.data_rows.copy()
    for alike in _by_column(conditions):
        rows &= np.logical_or.reduce([condition.rows for condition in alike])
    return list(np.flatnonzero(rows).tolist())


def _by_column(conditions: Sequence[Condition]) -> list[list[Condition]]:
    """A year and a month narrow one column of dates twice."""
    groups = defaultdict(list)
    for condition in conditions:
        groups[condition.column, condition.precision].append(condition)
    return list(groups.values())


def in_words(conditions: Sequence[Condition]) -> str:
    tests = (
        f"{alike[0].column.header or 'the label'} is {' or '.join(dict.fromkeys(each.wanted for each in alike))}"
        for alike in _by_column(conditions)
    )
    return f" where {' and '.join(tests)}" if conditions else ""


def named_rows(claim: Wording) -> list[Condition]:
    """In the claim's order."""
    conditions = [*_by_words(claim), *_by_answers(claim), *_by_dates(claim), *_by_labels(claim)]
    return sorted(conditions, key=lambda condition: condition.span)


def by_size(claim: Wording, figure: Figure) -> Condition | None:
    """Such as "in ward 3" and "worth more than $1 million", but not "three vendors", which counts a column's names."""
    names = (column.needed_terms for column in claim.sheet.columns if column.holds_words)
    if figure.unit == COUNT and figure.noun.endswith("s") and terms_in([figure.noun]) in names:
        return None
    before = [word for word in claim.words if word.span.end <= figure.span.start]
    after = [word for word in claim.words if word.span.start >= figure.span.end]
    columns = [column for column in claim.sheet.columns if column.example and may_hold(column, figure)]
    own = terms_in([figure.text]) if figure.unit != COUNT else frozenset()
    reaches = [own.union(word.term for word in (*before[-n:], *after[:n])) for n in range(1, REACH + 1)]
    if figure.noun:
        reaches.insert(0, own | terms_in([figure.noun]))
    if before and figure.span.start - before[-1].span.end == 1 and figure.text.isdecimal():
        reaches.insert(0, own | {before[-1].term})
    named = (claim.best_named([c for c in columns if c.terms & near], claim.terms | own) for near in reaches)
    column = next(filter(None, named), None)
    column = column or (claim.measure(columns, figure) if figure.unit.family == "money" else None)
    span, bound = figure.span, figure.bound
    if beyond := _OR_MORE.match(claim.text, span.end):
        span, bound = Span(span.start, beyond.end()), BOUNDS_AFTER[beyond[1]]
    if not column or bound not in _TESTS or figure.loose:
        return None
    low, high = (in_unit_of(column, figure, end) for end in (figure.value, figure.upper or figure.value))
    amounts = ((n, amount) for n, amount in enumerate(column.amounts) if amount is not None)
    values = [n for n, amount in amounts if (low <= amount <= high if figure.upper else _TESTS[bound](amount, low))]
    claim.use(span)
    claim.take_measure(column)
    return Condition(column, column.rows_with(values), span, span.of(claim.text))


@lru_cache(maxsize=4_096)
def identity_of(cell: str) -> tuple[str, ...]:
    """ "Acme Ltd" and "ACME" are one."""
    return tuple(key for key in keys_of(cell) if key not in SUFFIXES) or (cell,)


def in_unit_of(column: Column, figure: Figure, value: Decimal) -> Decimal:
    return figure.unit.convert(value, column.unit) if figure.unit.measure == column.unit.measure else value


def _by_words(claim: Wording) -> Iterator[Condition]:
    """The longest runs of the claim's words go first, so that "New York" is not taken for "York"."""
    columns = [column for column in claim.sheet.columns if column.holds_words]
    runs = [(run, column, values) for column in columns for run, values in _runs(claim, column)]
    found = [(run, column, values, _exactly(claim, run, column, values)) for run, column, values in runs]
    found = [each for each in found if each[-1] or _may_name_a_part(claim, each[0])]
    found.sort(key=lambda each: (-len(each[0]), not each[-1], -len(each[1].terms & claim.terms)))
    for run, column, values, exact in found:
        span = Span(run[0].span.start, run[-1].span.end)
        if not claim.is_free(span):
            continue
        alike = [other for words, other, _, same in found if words == run and bool(same) == bool(exact)]
        if len(alike) > 1 and claim.best_named(alike, claim.terms) is not column:
            headers = listed(f"“{other.header}”" for other in alike)
            claim.doubts.append(Doubt(f"“{span.of(claim.text)}” is in the columns {headers}.", is_grave=True))
        if any(_has_another_role(claim, other, column) for other in columns):
            claim.doubts.append(Doubt(f"“{span.of(claim.text)}” is only under “{column.header}”.", is_grave=True))
        claim.doubts += _other_spellings(span.of(claim.text), column, values, exact)
        claim.use(span)
        claim.take_terms(SUFFIXES)
        wanted = _any_of_these(column, exact or values)
        yield Condition(
            column, column.rows_with(exact or values), span, wanted, is_exact=bool(exact) or len(values) == 1 < len(run)
        )


def _any_of_these(column: Column, values: Sequence[int]) -> str:
    return listed((f"“{column.values[value]}”" for value in values), "or")


def _has_another_role(claim: Wording, other: Column, column: Column) -> bool:
    """As when the claim says "home team", and the name is under "away team"."""
    is_named_instead = (other.terms - column.terms) & claim.terms and not (column.terms - other.terms) & claim.terms
    return bool(is_named_instead) and bool(set(other.values).intersection(column.values) - {""})


def _runs(claim: Wording, column: Column) -> Iterator[tuple[list[Word], list[int]]]:
    """Each run of the claim's words that some cells have all of, with those cells."""
    words = claim.words
    holders = [column.holding(claim.key(word)) for word in words]
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            values = reduce(np.intersect1d, holders[start:end])
            if not len(values):
                break
            if len(values) <= MOST_SPELLINGS and not (end - start == 1 and words[start].term.isdigit()):
                yield words[start:end], sorted(set(values.tolist()))


def _exactly(claim: Wording, run: list[Word], column: Column, values: list[int]) -> list[int]:
    """The cells that say no more than the run, but for "Ltd" or something in brackets."""
    keys = _compared([claim.key(word) for word in run])
    cells = ((value, column.values[value]) for value in values)
    return [n for n, cell in cells if keys in (_compared(keys_of(form)) for form in (cell, _ASIDE.sub("", cell)))]


def _compared(keys: list[str]) -> tuple[set[str], list[str]]:
    """ "Okafor, Ada" is "Ada Okafor", but 1-0 is not 0-1."""
    return set(keys) - SUFFIXES, [key for key in keys if key[0].isdigit()]


def _may_name_a_part(claim: Wording, run: list[Word]) -> bool:
    """Not the "school" of "Elm School", where that is what all the rows are."""
    headers = (column.terms for column in claim.sheet.columns)
    general = claim.sheet.subject_terms.union(LINKS, MONEY_LINKS, ROWS, _ASKING, SUFFIXES, *headers)
    is_a_quantity = any(word.span.overlaps(span) for word in run for span in claim.said.quantities)
    return not is_a_quantity and any(word.term not in general and word.text not in lexicon.LOGIC for word in run)


def _other_spellings(said: str, column: Column, values: list[int], exact: list[int]) -> Iterator[Doubt]:
    near = process.extract(
        said, column.values, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=MISSPELT
    )
    misspelt = [n for cell, _, n in near if re.findall(r"\d+", cell) == re.findall(r"\d+", said)]
    others = [value for value in dict.fromkeys((*values, *misspelt)) if value not in exact]
    is_a_name = said[0].isupper()
    if others and (exact or len(others) > 1 or not is_a_name):
        cells = _any_of_these(column, others)
        yield Doubt(f"“{said}” may or may not mean {cells}.", is_grave=is_a_name and not exact and len(values) > 1)


def _by_answers(claim: Wording) -> Iterator[Condition]:
    """A column of yes and no, named by its header: "fatal crashes"."""
    for column in claim.sheet.columns:
        answers = len(column.values) < REACH * REACH and {fold(cell) for cell in column.values} - {""}
        words = [word for word in claim.words if word.term in column.needed_terms]
        if answers and answers <= lexicon.YES | lexicon.NO and words and column.needed_terms <= claim.terms:
            claim.take_terms(column.terms)
            values = [n for n, cell in enumerate(column.values) if fold(cell) in lexicon.YES]
            yield Condition(column, column.rows_with(values), words[0].span, "yes")


def _by_labels(claim: Wording) -> Iterator[Condition]:
    """In "Ward 3 had 40 fires", the first number is part of a name."""
    for figure in claim.figures:
        before = terms_in([claim.word_before(figure.span)])
        is_a_label = any(column.example and before and before == column.needed_terms for column in claim.sheet.columns)
        if (
            is_a_label
            and figure.text.isdecimal()
            and not figure.noun.endswith("s")
            and (found := by_size(claim, figure))
        ):
            start = claim.text.lower().rindex(claim.word_before(figure.span), 0, figure.span.start)
            yield replace(found, span=Span(start, figure.span.end))


def _by_dates(claim: Wording) -> Iterator[Condition]:
    dates = [date for date in claim.said.dates if claim.is_free(date.span)]
    while dates:
        first = last = dates.pop(0)
        link = claim.text[first.span.end : dates[0].span.start] if dates else ""
        opener = claim.word_before(first.span)
        if _RANGE.fullmatch(link) or (opener, link) == ("between", " and "):
            last = dates.pop(0)
        if dates or last is not first:  # "March and April 2024"
            year = last.year or (dates[0].year if link in (" and ", ", ") and dates else None)
            first = replace(first, year=first.year or year)
        yield from _in_a_period(claim, first, last if last.span != first.span else first, opener)


def _in_a_period(claim: Wording, first: Date, last: Date, opener: str) -> Iterator[Condition]:
    """A table may give the year and the month in columns of their own."""
    is_open = first is last and opener in ("since", "after", "before")
    start = (
        claim.text.lower().rindex(opener, 0, first.span.start) if is_open or opener == "between" else first.span.start
    )
    span, wanted = Span(start, last.span.end), {n for n, part in enumerate(first.parts) if part and last.parts[n]}
    columns = {column: _parts_in(column) & wanted for column in claim.sheet.columns if column.holds_dates}
    is_a_range = is_open or first is not last
    chosen = _covering(claim, columns, wanted - ({0} if str(first.year) in claim.sheet.subject_terms else set()))
    if not chosen or (is_a_range and len(chosen) > 1):
        return
    claim.use(span)
    for column in chosen:
        parts = sorted(columns[column])
        low, high, *cells = (_when(date, parts) for date in (first, last, *column.dates))
        test = {"since": operator.ge, "after": operator.gt, "before": operator.lt}[opener] if is_open else None
        values = [n for n, cell in enumerate(cells) if all(cell) and (test(cell, low) if test else low <= cell <= high)]
        known = [cell for cell in cells if all(cell)]
        if is_open or not (known and min(known) <= low and high <= max(known)):
            claim.doubts.append(Doubt(f"The table may not cover just the period “{span.of(claim.text)}”."))
        elif not last.month and (months := _months_missing(column, first, last)):
            claim.doubts.append(Doubt(f"The table’s dates leave out {months} months of “{span.of(claim.text)}”."))
        if _UP_TO.search(claim.text, 0, span.start):
            claim.doubts.append(Doubt(f"The claim may mean all up to “{span.of(claim.text)}”.", is_grave=True))
        if parts != [0] and column.has_unclear_months:
            claim.doubts.append(Doubt("The dates do not show which number is the month.", is_grave=True))
        words = span.of(claim.text)
        said = words if is_open or opener == "between" else f"{'on' if first.day else 'in'} {words}"
        yield Condition(column, column.rows_with(values), span, said, 0 if is_a_range else max(parts) + 1)


def _months_missing(column: Column, first: Date, last: Date) -> int:
    """Of whole years, at the table's start and end, if there are more than a quiet spell would explain."""
    months = [12 * date.year + date.month for date in column.dates if date and date.year and date.month]
    if not (months and first.year and last.year):
        return 0
    ends = (min(months) - 12 * first.year - 1, 12 * last.year + 12 - max(months))
    return sum(missing for missing in ends if missing > QUIET_MONTHS)


def _covering(claim: Wording, columns: dict[Column, set[int]], wanted: set[int]) -> list[Column]:
    """The columns that between them have the wanted parts of a date."""
    chosen: list[Column] = []
    ranked = sorted(columns, key=lambda column: (-len(columns[column]), -len(column.needed_terms & claim.terms)))
    for column in ranked:
        if columns[column].difference(*(columns[other] for other in chosen)):
            chosen.append(column)
            alike = [other for other in ranked if columns[other] == columns[column]]
            if len(alike) > 1 and claim.best_named(alike, claim.terms) is not column:
                claim.doubts.append(Doubt(f"The date may be that of {listed(f'“{c.header}”' for c in alike)}."))
    return [] if wanted.difference(*(columns[column] for column in chosen)) else chosen


def _parts_in(column: Column) -> set[int]:
    example = next(filter(None, column.dates))
    return {n for n, part in enumerate(example.parts) if part}


def _when(date: Date | None, parts: Sequence[int]) -> tuple[int, ...]:
    return tuple((date.parts[n] or 0) if date else 0 for n in parts)
