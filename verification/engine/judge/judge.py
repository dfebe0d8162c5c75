"""What one source says of one claim."""

from collections.abc import Sequence

from verification.engine.claim import Claim
from verification.engine.compare import (
    absences,
    aliases,
    bases,
    causes,
    caveats,
    comparatives,
    conditions,
    credits,
    dates,
    denials,
    extents,
    figures,
    framing,
    hedges,
    levels,
    limits,
    magnitudes,
    measures,
    names,
    operands,
    plans,
    quantifiers,
    questions,
    quotations,
    reversals,
    revisions,
    rows,
    sequence,
    speakers,
    spellings,
    subsets,
    superlatives,
    thresholds,
    titles,
    trends,
    wholes,
)
from verification.engine.compare.case import Case, with_edits
from verification.engine.compare.parts import NOT_ADDRESSED
from verification.engine.document import Document, Span
from verification.engine.finding import Deviation, DeviationType, Finding, Severity, Stance
from verification.engine.judge.decide import decide
from verification.engine.judge.gate import is_about_the_same_thing
from verification.engine.judge.reader import ModelReader
from verification.engine.passages.index import Passages
from verification.engine.passages.locate import locate
from verification.engine.seams import Models

# Raise this with any change that could alter a finding: stored findings are keyed by it.
RULES_VERSION = 10

# Each puts the claim in the source's terms, or the passages in a form that the model reads well. Order matters.
RESTATEMENTS = (
    aliases.restate,
    spellings.restate,
    revisions.restate,
    dates.restate,
    rows.restate,
    comparatives.restate,
    thresholds.restate,
    bases.restate,
    absences.restate,
    figures.restate,
    operands.restate,
    magnitudes.restate,
    speakers.restate,
    credits.restate,
)
# Each looks for one kind of difference. Among equally grave objections, the earlier comes first.
COMPARISONS = (
    revisions.compare,
    denials.compare,
    quotations.compare,
    speakers.compare,
    figures.compare,
    magnitudes.compare,
    bases.compare,
    levels.compare,
    extents.compare,
    reversals.compare,
    subsets.compare,
    measures.compare,
    wholes.compare,
    dates.compare,
    sequence.compare,
    titles.compare,
    spellings.compare,
    names.compare,
    credits.compare,
    plans.compare,
    superlatives.compare,
    trends.compare,
    comparatives.compare,
    thresholds.compare,
    hedges.compare,
    causes.compare,
    conditions.compare,
    caveats.compare,
    limits.compare,
    quantifiers.compare,
    questions.compare,
    absences.compare,
    framing.compare,
)

OTHER_LANGUAGE = "The source does not appear to be in English, so a person must read it."
NOTHING_FOUND = Finding(
    Stance.SILENT, deviations=(Deviation(DeviationType.UNSUPPORTED_CONCLUSION, Severity.MEDIUM, NOT_ADDRESSED),)
)
NO_MODEL = "Without the model, the passage was located but not judged."


class Judge:
    """Keeps nothing between calls, so threads may share one. Without models it only locates passages."""

    def __init__(self, models: Models | None) -> None:
        self._models = models

    @property
    def version(self) -> str:
        entailers = (self._models.base, self._models.large) if self._models else ()
        return "+".join([f"rules-{RULES_VERSION}", *(entailer.name for entailer in entailers if entailer)])

    def index(self, document: Document) -> Passages:
        return Passages(document)

    def judge(self, claim: Claim, passages: Passages, *, cited: bool, within: Sequence[Span] = ()) -> Finding:
        """A source that is not `cited` and has nothing to say gives a silent finding with no excerpt."""
        if not passages.in_english:
            return Finding(None, notes=(OTHER_LANGUAGE,)) if cited else Finding(Stance.SILENT)

        edits = framing.standing_alone(claim)
        found = locate(with_edits(claim.text, edits), passages, context=claim.context, within=within)
        if not cited and not is_about_the_same_thing(claim, passages, found):
            return Finding(Stance.SILENT)
        if self._models is None:
            return Finding(None, passages.excerpt(found[0]) if found else None, notes=(NO_MODEL,))
        if not found:
            return NOTHING_FOUND

        case = Case(claim, passages, tuple(found), ModelReader(self._models), edits)
        for restate in RESTATEMENTS:
            case = restate(case)
        objections = [objection for compare in COMPARISONS for objection in compare(case)]
        return decide(case, objections, cited=cited)
