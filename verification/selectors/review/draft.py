"""The draft with its claims and skipped sentences marked, and the words in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

from verification.engine.document import BlockKind, Document
from verification.engine.parts import PartState
from verification.engine.summary import CheckedClaim
from verification.selectors.review.doubts import doubts_in_the_draft
from verification.selectors.review.entries import Entry
from verification.selectors.review.marking import MarkedText, Piece
from verification.selectors.review.outline import Outline, Show


@dataclass(frozen=True)
class Stretch:
    """`entries` cover it, the narrowest first. If that one `is_in_parts`, only its words in `doubt` stand out."""

    start: int
    text: str
    entries: list[Entry]
    ending: list[Entry]
    doubt: PartState | None
    is_in_parts: bool


@dataclass(frozen=True)
class Paragraph:
    kind: BlockKind
    stretches: list[Stretch]


def marked_draft(document: Document, outline: Outline, issues: Sequence[CheckedClaim]) -> list[Paragraph]:
    entries = (*outline.having(Show.ALL), *outline.having(Show.SKIPPED))
    open_ids = {str(entry.claim_id) for entry in entries if not entry.is_settled}
    doubts = {int(issue.id): doubts_in_the_draft(issue, document.text) for issue in issues if issue.id in open_ids}
    marked = MarkedText[Entry | PartState](
        document.text,
        [*((entry.span, entry) for entry in entries), *((p.span, p.state) for parts in doubts.values() for p in parts)],
    )

    def stretch(piece: Piece[Entry | PartState]) -> Stretch:
        covering, ending = (
            [mark for mark in marks if isinstance(mark, Entry)] for marks in (piece.marks, piece.ending)
        )
        doubt = next((mark for mark in piece.marks if isinstance(mark, PartState)), None)
        is_in_parts = bool(covering and doubts.get(covering[0].claim_id))
        return Stretch(piece.start, piece.text, covering, ending, doubt, is_in_parts)

    return [Paragraph(block.kind, [*map(stretch, marked.pieces(block.span))]) for block in document.blocks]
