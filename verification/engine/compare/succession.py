"""A claim about the present that the source has as once so: out of date, and not misquoted."""

import re
from dataclasses import replace

from verification.engine.analysis import analyse
from verification.engine.compare.case import Case, Objection
from verification.engine.compare.revisions import is_superseded
from verification.engine.finding import Deviation, DeviationType, Stance
from verification.engine.lexicon.cues import ENDINGS, SUCCESSIONS
from verification.engine.passages.passage import Passage
from verification.engine.words import cue, terms_of

_SUCCESSION = cue(SUCCESSIONS, ENDINGS)
_ENDED = cue(ENDINGS)
_OTHER_TIME = re.compile(r"\b(?:was|were|had|did|will|ha(?:s|ve) (?:been|[a-z]+en)|in \d{4}|last \w+)\b")
_PAST_VERB = re.compile(r"[a-z]{2}ed\b")
_PRESENT_VERB = re.compile(r"\b(?:is|are)\b")


def as_stale(case: Case, objection: Objection) -> Objection:
    deviation = objection.deviation
    is_refuted = objection.stance is Stance.REFUTE and deviation.type is not DeviationType.DATA_STALENESS
    if not is_refuted or deviation.rule in ("quotation", "speaker"):
        return objection
    if not (
        _was_a_first_count(case, deviation) or (_is_about_the_present(case.text) and _was_once_so(case, deviation))
    ):
        return objection
    explanation = f"{deviation.explanation} The claim appears to have been true once."
    return replace(objection, deviation=replace(deviation, type=DeviationType.DATA_STALENESS, explanation=explanation))


def _was_a_first_count(case: Case, deviation: Deviation) -> bool:
    claimed = {(figure.value, figure.unit) for figure in analyse(deviation.claim_value or "").figures}
    return any((f.value, f.unit) in claimed and is_superseded(f, p) for p in case.passages for f in p.figures)


def _is_about_the_present(text: str) -> bool:
    return not _OTHER_TIME.search(text) and bool(_PRESENT_VERB.search(text) or not _PAST_VERB.search(text))


def _was_once_so(case: Case, deviation: Deviation) -> bool:
    if not deviation.claim_value:
        return bool(_ENDED.search(case.passages[0].text))
    then, now = _having(case, deviation.claim_value), _having(case, deviation.source_value or "")
    if then and now and 0 < _latest_year(then) < _latest_year(now):
        return True
    near = [] if not then else [then] if then == now else case.source.around(then)
    return any(_SUCCESSION.search(passage.text) for passage in near)


def _having(case: Case, value: str) -> Passage | None:
    terms = set(terms_of(value))
    return next((passage for passage in case.passages if terms and terms <= passage.terms), None)


def _latest_year(passage: Passage) -> int:
    return max((date.year or 0 for date in passage.dates), default=0)
