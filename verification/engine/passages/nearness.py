"""How near each term of a passage stands to a value in it."""

from verification.engine.clauses import PHRASE_BREAK
from verification.engine.document import BlockKind, Span
from verification.engine.passages.passage import Passage
from verification.engine.words import terms_of

DISTANT, ADJACENT = 0.5, 1.5
# At this many words' distance, a term is halfway between the two.
HALFWAY = 3
# A comma or a conjunction puts as much distance between two words as this many other words.
CLAUSE_GAP = 4


def nearness_to(passage: Passage, value: Span) -> dict[str, float]:
    if passage.block.kind is BlockKind.TABLE_ROW and passage.heading:
        return dict.fromkeys(terms_of(passage.lead), DISTANT) | dict.fromkeys(
            _label_and_header(passage.text, value), ADJACENT
        )
    nearness = dict.fromkeys(passage.terms, DISTANT)
    for word in passage.said.words:
        between = passage.text[min(word.span.end, value.end) : max(word.span.start, value.start)]
        distance = between.count(" ") + CLAUSE_GAP * len(PHRASE_BREAK.findall(between))
        nearness[word.term] = max(
            nearness.get(word.term, 0), DISTANT + (ADJACENT - DISTANT) * HALFWAY / (HALFWAY + distance)
        )
    return nearness


def _label_and_header(statement: str, cell: Span) -> list[str]:
    """In a row, the other cells' headers say nothing of this one."""
    label, colon, _ = statement.partition(": ")
    own = statement[: cell.start].rpartition("; ")[2] + statement[cell.start :].partition("; ")[0]
    return terms_of(f"{label if colon else ''} {own}")
