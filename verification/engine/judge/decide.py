"""From the comparisons' objections and the model's reading to one stance."""

from collections.abc import Sequence

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.opposites import contradiction
from verification.engine.compare.parts import shortfall
from verification.engine.compare.rows import needs_an_unread_row
from verification.engine.compare.succession import as_stale
from verification.engine.compare.support import QUICK_MODEL_OBJECTS
from verification.engine.finding import DeviationType, Finding, Stance
from verification.engine.passages.passage import Passage
from verification.engine.values.names import find_names

# A source that nobody cited refutes only this surely, and on one named value or on nearly the claim's own words.
UNCITED_CONTRADICTION = 0.97
UNCITED_SAME_WORDS = 0.7

_PRECEDENCE = (Stance.REFUTE, Stance.NUANCE, Stance.SILENT)


def decide(case: Case, objections: Sequence[Objection], *, cited: bool) -> Finding:
    if not objections and case.confirmable and (cited or case.entailed):
        working = tuple(edit.working for edit in case.edits if edit.working)
        return Finding(Stance.CONFIRM, case.source.excerpt(*_to_show(case)), notes=working)
    if not objections and case.contradicted and case.skim().entailment < QUICK_MODEL_OBJECTS:
        objections = [] if needs_an_unread_row(case) else [contradiction(case)]
    if not objections and cited:
        objections = [shortfall(case)]
    objections = [as_stale(case, objection) for objection in objections]
    return _finding([objection for objection in objections if cited or _holds_uncited(case, objection)])


def _to_show(case: Case) -> list[Passage]:
    """The figures that the working starts from go before a passage that only has more of the claim's words."""
    operands = [passage for edit in case.edits if edit.working and not edit.aid for passage in edit.passages]
    return case.evidence if case.evidence[0] in operands else [*operands, *case.evidence]


def _finding(objections: list[Objection]) -> Finding:
    """The gravest objection sets the stance. Words already objected to are not objected to again."""
    distinct: dict[str, Objection] = {}
    for objection in sorted(objections, key=_gravity):
        distinct.setdefault(objection.deviation.claim_value or objection.deviation.explanation, objection)
    deviations = tuple(objection.deviation for objection in distinct.values())
    if not deviations:
        return Finding(Stance.SILENT)
    return Finding(min(objections, key=_gravity).stance, deviations[0].excerpt, deviations)


def _gravity(objection: Objection) -> tuple[int, bool, int]:
    is_stale = objection.deviation.type is DeviationType.DATA_STALENESS
    return _PRECEDENCE.index(objection.stance), not is_stale, -objection.deviation.severity.rank


def _holds_uncited(case: Case, objection: Objection) -> bool:
    """A source that nobody cited may be about another town or another year, so more is asked of it."""
    deviation = objection.deviation
    is_about_another = any(case.lacks(name) for name in find_names(case.wording) if not name.doubtful)
    if objection.stance is Stance.SILENT or (is_about_another and not case.entailed):
        return False
    if case.entailed or deviation.type is DeviationType.DATA_STALENESS:
        return True
    is_plain = deviation.claim_value is not None or case.share_in(case.evidence) >= UNCITED_SAME_WORDS
    return objection.stance is Stance.REFUTE and is_plain and case.reading.contradiction >= UNCITED_CONTRADICTION
