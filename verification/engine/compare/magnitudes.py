"""A size such as "most" or "thousands", set against the source's figure for the same thing."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from verification.engine.compare.case import LIKELY, NEGATION, SURE, Case, Edit, Objection
from verification.engine.compare.counterparts import Mention, mentions, ordered_pairs
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.numbers import PARTS_OF_A_SHARE, RECURRING
from verification.engine.values.figure import Bound
from verification.engine.values.magnitudes import Magnitude, find_magnitudes
from verification.engine.values.numbers import write_number
from verification.engine.values.quotations import find_quotations
from verification.engine.values.units import COUNT, PERCENT
from verification.engine.words import cue, in_mid_sentence, plain

MOST_TRIALS = 3
_A_FLOOR = (Bound.OVER, Bound.AT_LEAST)
_A_CEILING = (Bound.UNDER, Bound.UP_TO)
_RECURS = cue(RECURRING)
_IN_PARTS = cue(PARTS_OF_A_SHARE)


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
    for magnitude in _claimed(case):
        measured = list(_measured(case, magnitude))
        wrong = [given for given in measured if magnitude.rules_out(given.value) and magnitude.rules_out(given.most)]
        bar = LIKELY if len(measured) == 1 and case.entailed else SURE
        given = _first_to_hold(case, wrong, bar) if wrong and case.addressed else None
        if given and not _first_to_hold(case, [other for other in measured if other not in wrong]):
            yield _objection(case, magnitude, given.edit)


def _claimed(case: Case) -> list[Magnitude]:
    """Not one that is quoted or denied, nor one that the source has too."""
    if NEGATION.search(case.text) or find_quotations(case.text):
        return []
    theirs = {magnitude.arguable for passage in case.passages for magnitude in find_magnitudes(passage.text)}
    return [magnitude for magnitude in find_magnitudes(case.text) if magnitude.arguable not in theirs]


def _measured(case: Case, magnitude: Magnitude) -> Iterator[_Measured]:
    figures = [
        mention for mention in mentions(case) if mention.figure.upper is None and mention.figure.bound not in _A_CEILING
    ]
    return _shares(magnitude, figures) if magnitude.is_a_share else _amounts(case.text, magnitude, figures)


def _shares(magnitude: Magnitude, figures: list[Mention]) -> Iterator[_Measured]:
    of = "" if plain(magnitude.text) == "mostly" else " of"
    for mention in figures:
        if mention.figure.unit == PERCENT:
            value = float(mention.figure.value)
            is_only_a_part = mention.figure.bound in _A_FLOOR or _IN_PARTS.search(mention.passage.text)
            edit = Edit(magnitude.span, in_mid_sentence(mention.figure.text) + of, (mention.passage,))
            yield _Measured(value, 100 if is_only_a_part else value, edit)
    for part, whole in ordered_pairs([mention for mention in figures if mention.figure.unit == COUNT] if of else []):
        if part.passage == whole.passage:
            share, words = 100 * part.figure.value / whole.figure.value, f"{part.figure.text} of {whole.figure.text}"
            edit = Edit(magnitude.span, f"{words} of", (part.passage,), working=f"{words} is {write_number(share)}%.")
            yield _Measured(float(share), float(share), edit)


def _amounts(claim: str, magnitude: Magnitude, figures: list[Mention]) -> Iterator[_Measured]:
    """Eighty homes here and ninety there may be the hundreds that the claim means."""
    for mention in figures:
        figure = mention.figure
        if figure.unit.family in ("count", "money"):
            alike = [m.figure.value for m in figures if (m.figure.unit, m.figure.noun) == (figure.unit, figure.noun)]
            may_be_more = figure.bound in _A_FLOOR or (figure.per and not _RECURS.search(claim))
            edit = Edit(magnitude.span, in_mid_sentence(figure.text), (mention.passage,))
            yield _Measured(float(figure.value), inf if may_be_more else float(sum(alike)), edit)


def _first_to_hold(case: Case, candidates: list[_Measured], bar: float = SURE) -> _Measured | None:
    return next((given for given in candidates[:MOST_TRIALS] if case.support_for(given.edit) > bar), None)


def _objection(case: Case, magnitude: Magnitude, edit: Edit) -> Objection:
    """The largest share is often called "most", so where the model reads it so, the claim is only queried."""
    given = edit.words.removesuffix(" of")
    explanation = f"The claim says “{magnitude.text}”; the source appears to say “{given}”. {edit.working}".strip()
    values = (magnitude.text, given)
    if case.entailed:
        return case.unsupported(Stance.NUANCE, explanation, edit.passages, values)
    kind, fix = DeviationType.MISQUOTATION, None if edit.working else edit
    return case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, edit.passages, values=values, fix=fix)
