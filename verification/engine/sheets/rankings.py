"""A highest, a lowest, or a place in a ranking."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from verification.engine.document import Span
from verification.engine.lexicon import sheets as lexicon
from verification.engine.lexicon.calendar import ORDINALS
from verification.engine.sheets.answer import (
    Answer,
    Operation,
    agrees,
    these_rows,
    written,
)
from verification.engine.sheets.conditions import Condition, by_size, identity_of, rows_meeting
from verification.engine.sheets.doubts import doubt_the_period, doubt_the_rows
from verification.engine.sheets.sheet import Sheet
from verification.engine.sheets.wording import Doubt, Wording
from verification.engine.sheets.yardsticks import Yardstick, yardstick
from verification.engine.values.figure import Bound, Figure
from verification.engine.words import any_of, cue, plain, terms_of

_DOWNWARDS = lexicon.BOTTOMS | lexicon.BOTTOMS_OF_A_KIND | lexicon.LESS
_SUPERLATIVE = any_of(lexicon.TOPS | lexicon.BOTTOMS | lexicon.TOPS_OF_A_KIND | lexicon.BOTTOMS_OF_A_KIND)
_ORDINAL = rf"(?P<place>{any_of(ORDINALS)}|[1-9]\d?\d?(?:st|nd|rd|th))"
_THAN_ANY = r"\bthan\s(?:\w+\s){0,2}?(?:any|all)(?:\s(?:of\s)?(?:the\s)?others?)?\b"
_THE_FIELD = re.compile(rf"{_THAN_ANY}|\bof\s(?:any|all)\b", re.IGNORECASE)
_EXTREMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?<!\bat\s)\b(?:{_ORDINAL}[\s-])?(?P<word>{_SUPERLATIVE})\b(?!\s(?:\d|of\b(?!\sa(?:ny|ll)\b)))",
        rf"\b{any_of(lexicon.RANKED)}\s{_ORDINAL}\b(?P<word>)",
        rf"\b(?P<place>)(?P<word>{any_of(lexicon.MORE | lexicon.LESS)})\b(?=.*{_THAN_ANY})",
    )
]
_RANKED = cue(lexicon.RANKED)
_OWNS = re.compile(r"(?:\s\w+)?['’]s?\s|(?<=['’]s)\s")


class _Standing(NamedTuple):
    rows: list[int]
    value: Decimal


def ranking(claim: Wording, named: Sequence[Condition]) -> Answer | None:
    if not (extreme := next(filter(None, map(claim.take, _EXTREMES)), None)):
        return None
    claim.take(_THE_FIELD)
    claim.take(_RANKED)
    word, span, ordinal = plain(extreme["word"]), Span(*extreme.span()), plain(extreme["place"])
    place = ORDINALS.get(ordinal) or int(ordinal[:-2] or 1)
    claimed = next((figure for figure in reversed(claim.figures) if not _limits_the_field(claim, figure, span)), None)
    claim.use(*([claimed.span] if claimed else []))
    limits = filter(None, (by_size(claim, figure) for figure in claim.figures))
    subject = _subject(claim, named, claimed, span)
    field = [*(each for each in named if each not in subject), *limits]
    measure = yardstick(claim, named, claimed, word)
    if not measure or not (subject or (claimed and measure.column)):
        return None
    rows, theirs = rows_meeting(claim.sheet, field), set(rows_meeting(claim.sheet, subject) if subject else ())
    standings = sorted(
        _standings(measure, subject, rows, theirs), key=lambda s: s.value, reverse=word not in _DOWNWARDS
    )
    at = next((n for n, each in enumerate(standings) if each.rows[0] in theirs), None) if subject else place - 1
    is_grouped = any(len(each.rows) > 1 for each in standings)
    if at is None or len(standings) <= max(1, at) or not (measure.column or is_grouped):
        return None
    own = standings[at]
    level = [n + 1 for n, each in enumerate(standings) if each.value == own.value]
    doubt_the_rows(claim, measure.column, rows, measure.operation if is_grouped else Operation.HIGHEST)
    doubt_the_period(claim, named, rows)
    if is_grouped and measure.is_of_one_row:
        claim.doubts.append(Doubt("The claim may rank totals, and not single rows."))
    if subject and len(level) > 1:
        claim.doubts.append(Doubt("It is level with another.", is_grave=place in level))
    places = "; ".join(
        f"{n + 1}. {_name(claim.sheet, subject, standings[n].rows[0])}, {written(standings[n].value, measure.column)}"
        for n in sorted({0, 1, at, min(place, len(standings)) - 1})
    )
    order = "lowest" if word in _DOWNWARDS else "highest"
    working = f"By {measure.name(is_grouped=is_grouped)}, {order} first, in the {these_rows(rows, field)}: {places}."
    if place not in level:
        return Answer(False, span, f"number {level[0]} of {len(standings)}", working, own.rows)
    if claimed and not agrees(claimed, own.value, measure.column):
        return Answer(False, claimed.span, written(own.value, measure.column), working, own.rows, is_a_figure=True)
    return Answer(True, span, span.of(claim.text), working, own.rows)


def _limits_the_field(claim: Wording, figure: Figure, extreme: Span) -> bool:
    """As in "among schools with more than 500 pupils"."""
    is_open = figure.bound in (Bound.OVER, Bound.AT_LEAST, Bound.UNDER)
    return is_open and (figure.span < extreme or claim.word_before(figure.span) in ("with", "of"))


def _subject(claim: Wording, named: Sequence[Condition], claimed: Figure | None, extreme: Span) -> list[Condition]:
    """What is said to stand in that place. The other conditions say among which rows."""
    labels = [each for each in named if not each.column.holds_dates]
    dates = [each for each in named if each.precision]
    after = set(terms_of(claim.text[extreme.end :]))
    plain_ones = [
        each
        for each in labels
        if claim.word_before(each.span) not in lexicon.WITHIN and not _OWNS.match(claim.text, each.span.end)
    ]
    # "The biggest vendor" says what kind of thing is ranked.
    of_its_kind = [each for each in plain_ones if each.column.needed_terms & after]
    # With a figure, "the largest payment in 2023 was $5m" needs no subject.
    late = [each for each in (*dates, *labels) if not claimed or each.span > claimed.span]
    peaks = dates[-1:] if plain(extreme.of(claim.text)) in lexicon.PEAKS else []
    chosen = peaks or of_its_kind or plain_ones or late[-1:]
    if len(chosen) > 1:
        claim.doubts.append(Doubt("The claim does not show which of them is ranked.", is_grave=True))
    elif len(labels) > 1:
        claim.doubts.append(Doubt("The claim may mean another field."))
    return [each for each in named if chosen and each.span == chosen[0].span]


def _standings(measure: Yardstick, subject: Sequence[Condition], rows: list[int], theirs: set[int]) -> list[_Standing]:
    groups: dict[object, list[int]] = defaultdict(list)
    for row in rows:
        groups[None if row in theirs else identity_of(_group_of(subject, row)) if subject else row].append(row)
    return [_Standing(group, value) for group in groups.values() if (value := measure.of(group)) is not None]


def _group_of(subject: Sequence[Condition], row: int) -> str:
    """Rows are grouped as the subject is: by their cell in its column, or by their year or month."""
    labels = []
    for condition in subject:
        column = condition.column
        if date := condition.precision and column.dates[column.codes[row]]:
            labels.append("-".join(f"{part:02}" for part in date.parts[: condition.precision] if part))
        else:
            labels.append(column.cell(row).partition(" (")[0])
    return " ".join(labels)


def _name(sheet: Sheet, subject: Sequence[Condition], row: int) -> str:
    names = next((column for column in sheet.columns if column.holds_words), sheet.columns[0])
    return _group_of(subject, row) or names.cell(row)
