"""One wrong word is drowned in a long sentence, and the passages found for the rest may not be the ones that show it.

So the word that the model suspects most is looked up by its neighbours, and that passage is read alone.
"""

from collections.abc import Sequence
from dataclasses import replace

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.neighbours import in_its_place
from verification.engine.compare.pointing import the_rest
from verification.engine.document import Span
from verification.engine.finding import Stance
from verification.engine.judge.decide import Trial, decide
from verification.engine.passages.passage import Passage

# The log-odds of being contradicted from which a word is looked up.
SUSPECT = -3.0


def with_a_second_look(trial: Trial, raised: Sequence[Objection]) -> Trial:
    """Only for a source that nobody cited, and that no rule takes to be about something else."""
    case = trial.case
    is_about_another = any(each.stance is Stance.SILENT and each.deviation.source_value for each in raised)
    if case.is_cited or not trial.may_join or is_about_another:
        return trial
    suspect = case.suspect
    if not (suspect and suspect.contradicted > SUSPECT and (passage := in_its_place(case, suspect.span))):
        return trial
    if _may_be_another_count(case, suspect.span, passage):
        return trial
    edits = tuple(edit for edit in case.edits if not edit.passages)
    close = replace(case, passages=tuple(reversed(case.source.with_lead_in(passage))), edits=edits)
    finding = decide(close, []).finding if close.refutable else trial.finding
    fault = finding.deviations[0].span if finding.stance is Stance.REFUTE else None
    if not (fault and fault.overlaps(suspect.span)):
        return trial
    # The one passage says little of the claim's other parts.
    found = the_rest(case.said, [fault, *the_rest(case.said, trial.finding.found)])
    return Trial(case, replace(finding, found=found))


def _may_be_another_count(case: Case, suspect: Span, passage: Passage) -> bool:
    """Read alone, a passage hides that the source has the claim's figure too, or that its own is of another year."""
    figures = [figure for figure in case.said.figures if figure.span.overlaps(suspect)]
    years = {date.year for date in passage.dates if date.year} - {date.year for date in case.said.dates}
    return any(years or case.mentions(str(figure.value)) for figure in figures)
