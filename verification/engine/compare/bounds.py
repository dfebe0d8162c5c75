"""The word before a figure, which the claim drops: "more than", "at least", "about"."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.counterparts import given_once
from verification.engine.compare.edits import Edit
from verification.engine.lexicon.limits import FLOORS
from verification.engine.lexicon.numbers import CEILINGS
from verification.engine.values.figure import Bound, Figure
from verification.engine.words import cue, in_mid_sentence

_KEEPS = {
    Bound.OVER: cue(FLOORS),
    Bound.AT_LEAST: cue(FLOORS),
    Bound.UNDER: cue(CEILINGS),
    Bound.UP_TO: cue(CEILINGS),
}
# "Over five years" is as often a span of time as a floor.
_DURING = re.compile(r"over\b", re.IGNORECASE)


def compare(case: Case) -> Iterator[Objection]:
    for ours, theirs, passage in given_once(case):
        if ours.bound not in (Bound.EXACT, Bound.ABOUT) or ours.loose or ours.upper or not case.supported:
            continue
        given = in_mid_sentence(theirs.text)
        values = (ours.text, given)
        if _drops_a_limit(case, ours, theirs):
            explanation = f"The claim says “{ours.text}”; the source appears to say “{given}”."
            yield case.omission(explanation, [passage], values, fix=Edit(ours.span, given, (passage,)))
        elif ours.bound is Bound.EXACT and not theirs.loose and _is_looser(ours, theirs):
            explanation = f"The claim gives “{ours.text}” as exact; the source appears to say “{given}”."
            yield case.remark(explanation, [passage], values)


def _drops_a_limit(case: Case, ours: Figure, theirs: Figure) -> bool:
    """ "About 40" may stand for "more than 40", but not for "up to 40"."""
    if theirs.bound not in _KEEPS or ours.value != theirs.value or _KEEPS[theirs.bound].search(case.text):
        return False
    if theirs.unit.measure == "duration" and _DURING.match(theirs.text):
        return False
    return ours.bound is Bound.EXACT or theirs.bound is Bound.UP_TO


def _is_looser(ours: Figure, theirs: Figure) -> bool:
    is_rounded = ours.unit == theirs.unit and ours.value != theirs.value
    return is_rounded or theirs.bound in (Bound.ABOUT, Bound.NEARLY, Bound.JUST_OVER)
