"""From the rules' objections and the model's reading to one source's stance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from verification.engine.compare.case import LIKELY, Case, Objection
from verification.engine.compare.differences import contradiction
from verification.engine.compare.framing import antecedent
from verification.engine.compare.gaps import has_a_fair_part, missing_part, shortfall
from verification.engine.compare.pointing import Doubt, doubted_phrases, phrases, the_rest, with_its_preposition
from verification.engine.compare.rows import needs_an_unread_row
from verification.engine.compare.succession import as_stale
from verification.engine.document import Span
from verification.engine.finding import Deviation, DeviationType, Finding, Stance
from verification.engine.judge.wording import suggestion
from verification.engine.passages.passage import Passage
from verification.engine.words import terms_of

_PRECEDENCE = (Stance.REFUTE, Stance.NUANCE, Stance.SILENT)
# What these rules find holds whether or not the model agrees.
NEED_NO_MODEL = ("quotation", "speaker", "spelling", "weekday", "revision", "denial")
# A word's doubt may be only its neighbour's, when that is so much greater in log-odds.
SPILLS_OVER = 3.0


@dataclass(frozen=True)
class Trial:
    """One source's finding by itself. `ruled_out` is what the rules did not find in it, whatever the model reads."""

    case: Case
    finding: Finding
    ruled_out: tuple[Span, ...] = ()
    may_join: bool = False


def decide(case: Case, raised: Sequence[Objection]) -> Trial:
    remarks = [objection.deviation for objection in raised if objection.stance is Stance.CONFIRM]
    objections = [objection for objection in raised if objection.stance is not Stance.CONFIRM]
    if not objections and case.confirmable:
        working = tuple(edit.working for edit in case.edits if edit.working)
        return Trial(case, Finding(Stance.CONFIRM, case.source.excerpt(*_to_show(case)), tuple(remarks), working))
    gaps = [objection for objection in objections if objection.is_a_gap]
    if (
        len(gaps) == len(objections)
        and case.refutable
        and not needs_an_unread_row(case)
        and not _is_explained(case, gaps)
    ):
        objections.append(contradiction(case))
    objections = [as_stale(case, objection) for objection in objections]
    against = [objection for objection in objections if not objection.is_a_gap and _holds(case, objection)]
    # An objection that does not hold still keeps the source from bearing out the words that it was about.
    ruled_out = tuple(objection.deviation.span or Span(0, len(case.text)) for objection in objections)
    lacking = _lacking(case, ruled_out)
    found = the_rest(case.said, lacking) if has_a_fair_part(case, lacking) else ()
    if against:
        return Trial(case, _finding(case, [*against, *gaps], found))
    # A rule that found the gap says best what it is.
    reasons = gaps if gaps and case.is_cited else [shortfall(case, lacking)]
    # A source that the model reads as against the claim tells of another vote or another trial, if of nothing worse.
    return Trial(case, _finding(case, reasons, found), ruled_out, may_join=case.reading.contradiction < LIKELY)


def heeds_every_rule(case: Case) -> bool:
    """Where the model reads an uncited source as neither for nor against, no other rule's objection would hold."""
    return case.is_cited or case.supported or case.reading.contradiction >= LIKELY or case.refutable


def partly(case: Case, lacking: Sequence[Span], found: tuple[Span, ...]) -> Finding:
    """For a source that has nothing against the claim, and has only some of it."""
    deviation = missing_part(case, lacking).deviation
    return Finding(Stance.NUANCE, deviation.excerpt, (deviation,), found=found)


def _lacking(case: Case, ruled_out: Sequence[Span]) -> list[Span]:
    doubted = [] if ruled_out and case.confirmable else doubted_phrases(case.said, _own_doubts(case))
    return [with_its_preposition(case.said, span) for span in phrases(case.said, [*ruled_out, *doubted])]


def _own_doubts(case: Case) -> list[Doubt]:
    """Without the words that the passages have, and that only stand beside one that is far more in doubt."""
    doubts, given = case.doubts, set(terms_of(case.premise))
    return [
        doubt
        for at, doubt in enumerate(doubts)
        if not given.issuperset(terms_of(doubt.span.of(case.text)))
        or all(beside.unsupported < doubt.unsupported + SPILLS_OVER for beside in doubts[max(0, at - 1) : at + 2])
    ]


def _is_explained(case: Case, gaps: Sequence[Objection]) -> bool:
    """The model also finds a contradiction in a date or a figure that the source only lacks."""
    worst = max(case.doubts, key=lambda doubt: doubt.contradicted, default=None)
    return any(not worst or not gap.deviation.span or gap.deviation.span.overlaps(worst.span) for gap in gaps)


def _holds(case: Case, objection: Objection) -> bool:
    """A source that nobody cited may be about another town or another year, so more is asked of it."""
    if case.is_cited:
        return True
    if objection.stance is Stance.SILENT:
        return False
    if objection.deviation.type is DeviationType.DATA_STALENESS or case.entailed:
        return True
    if _is_another_count(case) or _lacks_its_subject(case):
        return False
    is_likely = case.reading.contradiction >= LIKELY and objection.deviation.source_value
    return objection.stance is Stance.REFUTE and bool(
        objection.deviation.rule in NEED_NO_MODEL or is_likely or case.refutable
    )


def _is_another_count(case: Case) -> bool:
    """A figure that differs is no surprise where the place or the year differs too. "Pier 9" is one name."""
    given = {figure.value for passage in case.passages for figure in passage.figures}
    figures = [figure.span for figure in case.said.figures if figure.value not in given]
    names = (name for name in case.said.names if all(name.span.end + 1 != span.start for span in figures))
    has_another_name = any(not name.doubtful and not case.mentions(name.words[-1].term) for name in names)
    has_another_year = any(date.year and not case.mentions(str(date.year)) for date in case.said.dates)
    return bool(figures) and (has_another_name or has_another_year)


def _lacks_its_subject(case: Case) -> bool:
    """A source says nothing of "That was double" without the figure that "That" stands for."""
    subject = antecedent(case.claim)
    return bool(subject and not case.source.with_about(subject))


def _to_show(case: Case) -> list[Passage]:
    """The figures that the working starts from go before a passage that only has more of the claim's words."""
    operands = [passage for edit in case.edits if edit.working and not edit.aid for passage in edit.passages]
    return case.evidence if case.evidence[0] in operands else [*operands, *case.evidence]


def _finding(case: Case, objections: Sequence[Objection], found: tuple[Span, ...]) -> Finding:
    """The gravest objection sets the stance. Words already objected to are not objected to again."""
    distinct: dict[str, Objection] = {}
    for objection in sorted(objections, key=_gravity):
        distinct.setdefault(objection.deviation.claim_value or objection.deviation.explanation, objection)
    is_alone = sum(objection.stance is Stance.REFUTE for objection in distinct.values()) < 2
    deviations = tuple(_with_its_wording(case, objection, is_alone=is_alone) for objection in distinct.values())
    return Finding(min(objections, key=_gravity).stance, deviations[0].excerpt, deviations, found=found)


def _with_its_wording(case: Case, objection: Objection, *, is_alone: bool) -> Deviation:
    """Mending one of two faults leaves a wording that is still wrong."""
    wording = suggestion(case, objection.fix) if objection.fix and is_alone else None
    return replace(objection.deviation, suggested_wording=wording)


def _gravity(objection: Objection) -> tuple[int, bool, int]:
    is_stale = objection.deviation.type is DeviationType.DATA_STALENESS
    return _PRECEDENCE.index(objection.stance), not is_stale, -objection.deviation.severity.rank
