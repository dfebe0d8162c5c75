"""What the second reader's answer does to a source's finding."""

from dataclasses import dataclass, replace

from verification.engine.document import Span
from verification.engine.finding import BY_SECOND_READER, Deviation, DeviationType, Excerpt, Finding, Severity, Stance
from verification.engine.judge import Passages
from verification.engine.transcripts import allowing_for_mishearing

RULE = "second-reader"
CONTRADICTS = "This passage appears to contradict the claim."


@dataclass(frozen=True)
class Answer:
    """A stance with the sentences that it rests on, or else a note of why there is none.

    It holds no word of the claim, the source or the model. One that `failed` is worth asking for again.
    """

    stance: Stance | None = None
    span: Span | None = None
    note: str = ""
    failed: bool = False


def amended(first: Finding | None, answer: Answer, source: Passages, claim: str) -> Finding | None:
    """`first` is None where the judge had nothing to say of the source, which only a stance or a failure changes."""
    if not answer.stance or not answer.span:
        standing = first or (Finding(Stance.SILENT) if answer.failed else None)
        return standing and replace(standing, notes=(*standing.notes, answer.note))
    opening = next(passage for passage in source if passage.span.overlaps(answer.span))
    excerpt = Excerpt(answer.span.of(source.document.text), answer.span, opening.block.page, opening.heading)
    contradiction = Deviation(DeviationType.SOURCE_CONTRADICTION, Severity.HIGH, CONTRADICTS, excerpt, rule=RULE)
    deviations = (contradiction,) if answer.stance is Stance.REFUTE else ()
    finding = Finding(answer.stance, excerpt, deviations, (BY_SECOND_READER,))
    return allowing_for_mishearing(finding, source.document, claim)
