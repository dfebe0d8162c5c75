"""A claim that the source repeats only to reject it."""

import re
from collections.abc import Iterator
from itertools import product

from verification.engine.compare.accounts import covered_by
from verification.engine.compare.agreement import Agreement, agreement
from verification.engine.compare.case import SAME_STATEMENT, Case, Objection
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon import speech
from verification.engine.lexicon.cues import DENIALS, EXHIBITS, HEARSAY, MISREPORTS, MISTAKENLY, NEGATIONS, RETRACTIONS
from verification.engine.passages.passage import Passage
from verification.engine.words import any_of, cue, terms_of

# A sentence this short can only be about the one before it.
VERDICT_WORDS = 12
_DENIAL = cue(DENIALS)
_HEARSAY = cue(HEARSAY)
_SPEECH = cue(speech.QUOTING)
_AND_SPOKE = re.compile(rf"\b(?:and|where\s\w+)\s{any_of(speech.QUOTING)}\b")
_EXHIBIT = cue(EXHIBITS)
# What follows a denial of something said: "false.", "no evidence for this", "debunked the claim".
_OF_WHAT_WAS_SAID = re.compile(
    rf"\W*$|[,;:.]|\s?[—–]|\s(?:and|as|because|by|according|at all|to support|to suggest|{any_of(speech.QUOTING)})\b"
    rf"|(?:\s\w+){{0,2}}\s(?:this|that|it|such|any|{any_of(HEARSAY)})\b"
)
_ANOTHER_CLAIM = re.compile(rf"\b(?:another|an?\s(?:similar|separate|different))\s{any_of(HEARSAY)}\b", re.IGNORECASE)
# "Claims that the army has no tanks are false" says which claim it means.
_NAMED_CLAIM = re.compile(
    rf"\b(?i:{any_of(HEARSAY)})\s(?:(?:by|from)\s(?:\w+\s){{1,3}})?that\s(?!(?:it|he|she|they|this)\b)"
    r"(?P<said>(?:\S+\s){3,20}?)(?:is|are|was|were)\s"
)
# To be wrongly convicted is no correction; to be wrongly reported is.
_REPORTED = any_of(speech.QUOTING | MISREPORTS)
_RETRACTION = re.compile(
    rf"{cue(RETRACTIONS - MISTAKENLY).pattern}"
    rf"|\b{any_of(MISTAKENLY)}\s{_REPORTED}\b|\b{_REPORTED},?\s{any_of(MISTAKENLY)}",
    re.IGNORECASE,
)
_FLAT_NO = re.compile(r"(?:It|They|He|She|That|This|There)\s\w{2,5}(?:\snot|n['’]t)\.")
_REPORTS_IT = cue(DENIALS, HEARSAY, NEGATIONS, RETRACTIONS)


def compare(case: Case) -> Iterator[Objection]:
    if _REPORTS_IT.search(case.text):
        return
    repeats = (passage for passage in case.passages[:3] if _repeats_it(case, passage))
    if objection := next(filter(None, (_disowned(case, passage) for passage in repeats)), None):
        yield objection


def _repeats_it(case: Case, passage: Passage) -> bool:
    """Not with another figure, nor outside the words that someone is said to have spoken."""
    ours = case.said.figures
    pairs = product(ours, passage.figures)
    if ours and passage.figures and all(agreement(*pair) is Agreement.DIFFERENT for pair in pairs):
        return False
    spoke = _AND_SPOKE.search(passage.text)
    is_before_the_speech = spoke and case.terms.isdisjoint(covered_by(spoke))
    return len(case.terms & passage.terms) >= SAME_STATEMENT * len(case.terms) and not is_before_the_speech


def _disowned(case: Case, passage: Passage) -> Objection | None:
    if (verdict := _rejection(case, passage)) and case.rests_on(passage, verdict):
        explanation = "The source appears to repeat this only in order to reject it."
        kind = DeviationType.SOURCE_CONTRADICTION
        return case.objection(Stance.REFUTE, kind, Severity.CRITICAL, explanation, [passage, verdict])
    if _RETRACTION.search(passage.text) and not passage.figures and case.rests_on(passage):
        explanation = "The source appears to have said this once, and to have corrected it since."
        notice = case.source.around(passage, 0, 1)
        return case.objection(Stance.REFUTE, DeviationType.DATA_STALENESS, Severity.HIGH, explanation, notice)
    return None


def _rejection(case: Case, passage: Passage) -> Passage | None:
    """The sentence that calls this one false: itself, or one of the next two."""
    # That someone said a thing stays true when the thing is false.
    is_hearsay = _HEARSAY.search(passage.text) or len(_SPEECH.findall(passage.text)) > len(_SPEECH.findall(case.text))
    if _DENIAL.search(passage.text):
        return passage if is_hearsay and not case.supported else None
    for later in case.source.around(passage, 0, 2 if is_hearsay else 1)[1:]:
        rejects = _denies_it(case, later) or _FLAT_NO.fullmatch(later.text)
        if rejects and (not case.supported or (is_hearsay and later.length <= VERDICT_WORDS)):
            return later
        if _ANOTHER_CLAIM.search(later.text) and case.supported:
            break  # A verdict after this one is on the other claim.
    return None


def _denies_it(case: Case, passage: Passage) -> bool:
    """Not so "fake cigarettes" or "no evidence of arson", which deny something else."""
    named = _NAMED_CLAIM.search(passage.text)
    if named and case.terms.isdisjoint(terms_of(named["said"])):
        return False
    rests = [passage.text[denial.end() :] for denial in _DENIAL.finditer(passage.text)]
    if rests and _EXHIBIT.search(passage.text):
        return True
    return any(_OF_WHAT_WAS_SAID.match(rest) or len(case.terms.intersection(terms_of(rest))) > 1 for rest in rests)
