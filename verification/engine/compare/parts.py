"""What is missing, when a source neither confirms a claim nor contradicts it."""

from verification.engine.claims import split_statement
from verification.engine.compare.case import SURE, Case, Edit, Objection
from verification.engine.document import Span
from verification.engine.finding import Stance
from verification.engine.words import find_words

NOT_ADDRESSED = "The source does not appear to address this."
MOST_PARTS = 4
MOST_WORDS_NAMED = 6


def shortfall(case: Case) -> Objection:
    if not case.addressed:
        return case.unsupported(Stance.SILENT, NOT_ADDRESSED, ())
    if part := _unsupported_part(case):
        explanation = f"The source appears to support only some of this, and not: “{part}”"
        return case.unsupported(Stance.NUANCE, explanation, case.evidence, (part, None))
    words = (word for word in find_words(case.text) if not any(edit.span.contains(word.span) for edit in case.edits))
    unseen = [word.text for word in words if word.term and not case.source.mentions(word.term)]
    listed = ", ".join(f"“{word}”" for word in list(dict.fromkeys(unseen))[:MOST_WORDS_NAMED])
    explanation = "The source is on the subject, but does not appear to say this."
    return case.unsupported(
        Stance.SILENT, f"{explanation} It nowhere has {listed}." if listed else explanation, case.evidence
    )


def _unsupported_part(case: Case) -> str | None:
    """The first part that the source lacks, if it has another."""
    parts = split_statement(case.text)
    if not 1 < len(parts) <= MOST_PARTS:
        return None
    lacking = [part for part in parts if case.support_for(Edit(Span(0, len(case.text)), part)) < SURE]
    return lacking[0] if 0 < len(lacking) < len(parts) else None
