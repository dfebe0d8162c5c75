"""A claim about many rows of a table. The model sees only a few, so the arithmetic has the last word."""

from collections.abc import Sequence
from dataclasses import replace

from verification.engine.compare.case import SURE, Case
from verification.engine.compare.edits import Edit, with_edits
from verification.engine.compare.pointing import phrases, the_rest
from verification.engine.document import Span
from verification.engine.finding import MISSING_PART, Deviation, DeviationType, Excerpt, Finding, Severity, Stance
from verification.engine.passages.index import LONGEST_EXCERPT
from verification.engine.phrasing import listed
from verification.engine.sheets.questions import Worked, unread_rows, work_out
from verification.engine.sheets.sheet import Sheet

RULE = "sheet"
# These come of reading a few rows as if they were all. What any other rule finds, no arithmetic puts right.
_OVERRULED = (MISSING_PART, "not-addressed", "contradiction", "difference", "figure", "date", "name", "particular")
MOST_DOUBTS_SHOWN = 2


def review(case: Case, finding: Finding) -> Finding:
    worked = work_out(case.text, case.source.sheets)
    if worked and not _is_settled_otherwise(worked, finding):
        return _weighed(case, worked, finding)
    sheets = (sheet for sheet in case.source.sheets if sheet.stands_alone and finding.stance is Stance.CONFIRM)
    if unread := next(filter(None, (unread_rows(case.text, sheet) for sheet in sheets)), None):
        return _left_to_a_person(case, unread, ())
    return finding


def bears_out(finding: Finding) -> bool:
    """All of the claim, or a part that another source could complete."""
    return finding.stance is Stance.CONFIRM or (finding.stance is not Stance.REFUTE and bool(finding.found))


def rows_relied_on(case: Case, sheet: Sheet) -> Sequence[int]:
    """Those that the arithmetic used, or else those that the model read."""
    if (worked := work_out(case.text, [sheet])) and worked.answer.holds:
        return worked.answer.rows
    return [sheet.row_at(p.span.start) for p in case.evidence if p.is_row and sheet.table.span.contains(p.span)]


def omission_in(sheet: Sheet, row: int, explanation: str, left_out: str, *, rule: str) -> Finding:
    excerpt, kind = _excerpt_of(sheet, [row]), DeviationType.SELECTIVE_OMISSION
    deviation = Deviation(kind, Severity.HIGH, explanation, excerpt, None, left_out, rule=rule)
    return Finding(Stance.NUANCE, excerpt, (deviation,))


def _weighed(case: Case, worked: Worked, finding: Finding) -> Finding:
    answer = worked.answer
    doubts = [doubt.reason for doubt in worked.doubts if doubt.is_grave or not answer.holds]
    if answer.may_be_a_cell and (doubts or not answer.holds or finding.stance is Stance.CONFIRM):
        return finding
    if answer.holds and not doubts:
        if _means_no_more(case, worked, case.text):
            return Finding(Stance.CONFIRM, _excerpt(worked), notes=(answer.working,))
        return finding if finding.stance is Stance.CONFIRM else _in_part(case, worked)
    mended = Edit(answer.span, answer.result).applied_to(case.text) if answer.is_a_figure else None
    if worked.sheet.stands_alone and not doubts and _means_no_more(case, worked, mended):
        return _refuted(case, worked)
    is_about_it = worked.sheet.stands_alone and (case.is_cited or not worked.unexplained)
    if not (is_about_it or finding.stance is Stance.CONFIRM):
        return finding
    words = listed(f"“{span.of(case.text)}”" for span in phrases(case.said, worked.unexplained))
    lack = f"The table does not appear to say {words}." if words else "The table may be a selection."
    return _left_to_a_person(case, worked, doubts or [lack])


def _is_settled_otherwise(worked: Worked, finding: Finding) -> bool:
    """An article's own total outranks the sum of the rows that it chose to print."""
    if any(d.rule not in _OVERRULED and d.severity is not Severity.LOW for d in finding.deviations):
        return True
    is_prose = bool(finding.excerpt and not finding.excerpt.span.overlaps(worked.sheet.table.span))
    return is_prose and finding.stance in (Stance.CONFIRM, Stance.REFUTE) and not worked.sheet.stands_alone


def _means_no_more(case: Case, worked: Worked, wording: str | None) -> bool:
    """Whether the words that the table lacks only put its result into English, as "won" does for medals."""
    if not worked.unexplained:
        return True
    if not wording or any(span.start and span.of(case.text)[0].isupper() for span in worked.unexplained):
        return False
    sheet, rows = worked.sheet, worked.answer.rows[:1]
    example = [statement for row in rows for statement in sheet.reader.statements(sheet.table.rows[row])]
    rest = with_edits(case.text, (Edit(span, "") for span in worked.unexplained)) if worked.answer.holds else ""
    title = (f"{line}." for line in case.source.introduction)
    premise = " ".join((*title, *example, worked.answer.in_prose, *rest.split()))
    return case.reader.entailment(premise, wording) > SURE


def _in_part(case: Case, worked: Worked) -> Finding:
    lacking = phrases(case.said, worked.unexplained)
    words = listed(f"“{span.of(case.text)}”" for span in lacking)
    explanation = f"The table’s rows bear out the rest, but it does not appear to say {words}."
    deviation = replace(_gap(case, worked, explanation, lacking[0]), rule=MISSING_PART)
    found = the_rest(case.said, lacking)
    return Finding(Stance.NUANCE, deviation.excerpt, (deviation,), (worked.answer.working,), found)


def _left_to_a_person(case: Case, worked: Worked, reasons: Sequence[str]) -> Finding:
    explanation = " ".join(("The rows are in doubt.", worked.answer.working, *reasons[:MOST_DOUBTS_SHOWN]))
    deviation = _gap(case, worked, explanation, worked.answer.span)
    return Finding(Stance.NUANCE, deviation.excerpt, (deviation,))


def _gap(case: Case, worked: Worked, explanation: str, span: Span) -> Deviation:
    kind, said = DeviationType.UNSUPPORTED_CONCLUSION, span.of(case.text)
    return Deviation(kind, Severity.MEDIUM, explanation, _excerpt(worked), said, span=span, rule=RULE)


def _refuted(case: Case, worked: Worked) -> Finding:
    answer, excerpt = worked.answer, _excerpt(worked)
    said = answer.span.of(case.text)
    kind = DeviationType.MISQUOTATION if answer.is_a_figure else DeviationType.SOURCE_CONTRADICTION
    explanation = f"The claim says “{said}”, but the table appears to give otherwise. {answer.working}"
    deviation = Deviation(kind, Severity.HIGH, explanation, excerpt, said, answer.result, span=answer.span, rule=RULE)
    return Finding(Stance.REFUTE, excerpt, (deviation,), found=the_rest(case.said, [answer.span]))


def _excerpt(worked: Worked) -> Excerpt:
    return _excerpt_of(worked.sheet, worked.answer.rows or [0])


def _excerpt_of(sheet: Sheet, rows: Sequence[int]) -> Excerpt:
    """The first of the rows, with those of them that follow it directly."""
    first, *others = rows
    span = sheet.span_of(first)
    for step, row in enumerate(others, 1):
        if row != first + step or sheet.span_of(row).end - span.start > LONGEST_EXCERPT:
            break
        span = Span(span.start, sheet.span_of(row).end)
    span = Span(span.start, min(span.end, span.start + LONGEST_EXCERPT))
    return Excerpt(span.of(sheet.document.text), span, sheet.block_of(first).page, sheet.reader.heading or None)
