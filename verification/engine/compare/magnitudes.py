"""A size such as "most" or "thousands", set against the source's figure for the same thing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from verification.engine.compare.case import LIKELY, SURE, Case, Objection
from verification.engine.compare.changes import way_of_change
from verification.engine.compare.counterparts import Mention, mentions, ordered_pairs
from verification.engine.compare.edits import Edit
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.numbers import ONLY_A_PART, RECURRING
from verification.engine.values.figure import Bound
from verification.engine.values.magnitudes import Magnitude, find_magnitudes
from verification.engine.values.numbers import write_number
from verification.engine.values.units import COUNT, PERCENT
from verification.engine.words import comes_after, cue, in_mid_sentence, plain

MOST_TRIALS = 3
_ONLY_A_PART, _RECURS = cue(ONLY_A_PART), cue(RECURRING)
_OUT_OF = re.compile(r"\s(?:out\s)?of\s(?:the\s|its\s|their\s)?")


@dataclass(frozen=True, slots=True)
class _Measured:
    """`edit` puts the source's figure in the claim. The true amount lies between `value` and `most`."""

    value: float
    most: float
    edit: Edit


def restate(case: Case) -> Case:
    for magnitude in _claimed(case):
        fitting = [given for given in _measured(case, magnitude) if magnitude.fits(given.value)]
        if fitting and not case.supported and (given := _first_to_hold(case, fitting)):
            return case.edited(given.edit)
    return case


def compare(case: Case) -> Iterator[Objection]:
    claimed = _claimed(case)
    if not claimed or not case.addressed:
        return
    for magnitude in claimed:
        measured = _measured(case, magnitude)
        wrong = [given for given in measured if magnitude.rules_out(given.value) and magnitude.rules_out(given.most)]
        given = _first_to_hold(case, wrong, LIKELY if len(measured) == 1 and case.entailed else SURE)
        if given and not _first_to_hold(case, [other for other in measured if other not in wrong]):
            yield _objection(case, magnitude, given.edit)


def _claimed(case: Case) -> list[Magnitude]:
    """Not one that is quoted or denied, nor one that the source has too."""
    ours = find_magnitudes(case.text)
    if not ours or case.said.is_negated or case.said.quotations:
        return []
    theirs = {size.arguable for size in find_magnitudes(case.premise)}
    return [size for size in ours if size.arguable not in theirs]


def _measured(case: Case, magnitude: Magnitude) -> list[_Measured]:
    figures = [
        mention
        for mention in mentions(case)
        if mention.figure.value > 0
        and not mention.figure.upper
        and mention.figure.bound not in (Bound.UNDER, Bound.UP_TO)
    ]
    if magnitude.is_a_share:
        return [*_percentages(magnitude, figures), *_parts_of_a_whole(magnitude, figures)]
    return list(_amounts(case.text, magnitude, figures))


def _percentages(magnitude: Magnitude, figures: list[Mention]) -> Iterator[_Measured]:
    of = "" if plain(magnitude.text) == "mostly" else " of"
    for mention in figures:
        figure, text = mention.figure, mention.passage.text
        if figure.unit == PERCENT and not way_of_change(text, figure):
            edit = Edit(magnitude.span, in_mid_sentence(figure.text) + of, (mention.passage,))
            yield _Measured(float(figure.value), 100 if _may_be_more(mention) else float(figure.value), edit)


def _parts_of_a_whole(magnitude: Magnitude, figures: list[Mention]) -> Iterator[_Measured]:
    """ "24 of the 40", or "Of the 40, 24". Beside a larger count, the forty may not be the claim's whole."""
    counts = [mention for mention in figures if mention.figure.unit == COUNT and plain(magnitude.text) != "mostly"]
    for part, whole in ordered_pairs(counts):
        text, some, total = part.passage.text, part.figure, whole.figure
        is_linked = _OUT_OF.fullmatch(text, some.span.end, total.span.start) or (
            text.startswith("Of ") and comes_after(text, total.span.start, "of", "of the")
        )
        if part.passage == whole.passage and is_linked and total.value == max(m.figure.value for m in counts):
            share, words = 100 * some.value / total.value, f"{some.text} of {total.text}"
            edit = Edit(magnitude.span, f"{words} of", (part.passage,), working=f"{words} is {write_number(share)}%.")
            yield _Measured(float(share), float(share), edit)


def _amounts(claim: str, magnitude: Magnitude, figures: list[Mention]) -> Iterator[_Measured]:
    """Eighty adults and 150 children may be the hundreds that the claim means."""
    for mention in figures:
        figure = mention.figure
        if figure.unit.measure in magnitude.measures:
            together = sum(other.figure.value for other in figures if other.figure.unit == figure.unit)
            adds_up = figure.per and not (figure.per.what == "year" and _RECURS.search(claim))
            edit = Edit(magnitude.span, in_mid_sentence(figure.text), (mention.passage,))
            yield _Measured(float(figure.value), inf if adds_up or _may_be_more(mention) else float(together), edit)


def _may_be_more(mention: Mention) -> bool:
    return mention.figure.bound in (Bound.OVER, Bound.AT_LEAST) or bool(_ONLY_A_PART.search(mention.passage.text))


def _first_to_hold(case: Case, candidates: list[_Measured], bar: float = SURE) -> _Measured | None:
    return next((given for given in candidates[:MOST_TRIALS] if case.support_for(given.edit) > bar), None)


def _objection(case: Case, magnitude: Magnitude, edit: Edit) -> Objection:
    """The figure may be a part of the amount, and "most" the largest share, so to refute takes the model too."""
    given = edit.words.removesuffix(" of")
    explanation = f"The claim says “{magnitude.text}”; the source appears to say “{given}”. {edit.working}".strip()
    values = (magnitude.text, given)
    if not case.contradicted:
        return case.unsupported(Stance.NUANCE, explanation, edit.passages, values)
    return case.objection(
        Stance.REFUTE, DeviationType.MISQUOTATION, Severity.HIGH, explanation, edit.passages, values=values
    )
