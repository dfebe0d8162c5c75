"""Check boxes, ticks, crosses and arrows in a source, as the words that they stand for."""

import re
from collections.abc import Iterator

from verification.engine.document import BlockKind, Document, Span, Table
from verification.formats.edits import LINE, Edit, edited, removal

EMPTY_BOX, TICKED_BOX, TICK, CROSS, UP, DOWN = "☐☒✓✗▲▼"
TICKED = ("☑", "☒", "🗹", "🗷", "⊠", "[x]", "[X]", "[✓]")
UNTICKED = ("☐", "[ ]")
# These are also used as bullets, so they are boxes only in a document where some other is ticked.
SQUARES = ("□", "❑", "❏", "◻")
BOXES = (*TICKED, *UNTICKED, *SQUARES)
TICKS, CROSSES = "✓✔✅🗸", "✗✘✕✖❌🗴"
ARROWS = dict.fromkeys("▲▴↑⬆↗🔺", "up") | dict.fromkeys("▼▾↓⬇↘🔻", "down")

ANY_SIGN = re.compile("|".join(map(re.escape, (*TICKED, *UNTICKED, *TICKS, *CROSSES, *ARROWS))))
_ARROW = rf"[{''.join(ARROWS)}]\ufe0f?"
ARROW_AT_A_FIGURE = re.compile(
    rf"(?P<leading>{_ARROW} ?(?=[$£€]?\d)(?!(?:19|20)\d\d\b))|(?<=[\d%]) ?{_ARROW}(?! ?[$£€]?\d)"
)
CROSSED_ITEM = re.compile(rf"^[{CROSSES}]\ufe0f? ?(?=[^\W\d])", re.MULTILINE)
ANSWER = re.compile(r"(?:yes|no|n/?a|true|false|pass|fail)\W*", re.IGNORECASE)
QUESTION_AND_OPTION = re.compile(r"(.*[?:](?= )|.*(?= (?:yes|no)$)|)(.*)", re.IGNORECASE)
FIGURE = re.compile(r"\W{0,2}\d[\d., ]*\W?")
# What statistical offices mean by it among figures.
NOT_AVAILABLE = ("[x]", "[X]")
LEFT_OUT = "Options that are not ticked were left out."


def with_signs_in_words(document: Document) -> Document:
    text = document.text
    if not ANY_SIGN.search(text):
        return document
    empty = UNTICKED + SQUARES if any(box in text for box in TICKED) else UNTICKED
    document = edited(document, _forms(document, empty), LEFT_OUT)
    document = edited(document, (edit for table in document.tables for edit in _cells(document.text, table, empty)))
    crossed = (Edit(Span(*match.span()), "No: ") for match in CROSSED_ITEM.finditer(document.text))
    return edited(document, [*crossed, *map(_arrow, ARROW_AT_A_FIGURE.finditer(document.text))])


def _arrow(match: re.Match[str]) -> Edit:
    word = ARROWS[match[0].strip()[0]]
    apart = " " if match.string[match.start() - 1 : match.start()].isalnum() else ""
    return Edit(Span(*match.span()), f"{apart}{word} " if match["leading"] else f" {word}")


def _forms(document: Document, empty: tuple[str, ...]) -> Iterator[Edit]:
    text = document.text
    box = re.compile(f"({'|'.join(map(re.escape, TICKED + empty))})\ufe0f?")
    cells = {row[0].start: row for table in document.tables for row in table.rows}
    for block in document.blocks:
        if block.kind is BlockKind.CODE or not box.search(text, block.span.start, block.span.end):
            continue
        if row := cells.get(block.span.start):
            filled = [cell for cell in row if cell.of(text)]
            if len(filled) == 2 and filled[0].of(text) in empty:
                yield from removal(text, block.span)
            else:
                options = (cell for cell in filled if box.search(cell.of(text)) and not box.fullmatch(cell.of(text)))
                yield from (Edit(cell, _chosen(box.split(cell.of(text)))) for cell in options)
            continue
        for line in LINE.finditer(text, block.span.start, block.span.end):
            if _is_a_form(parts := box.split(line[0])) and (chosen := _chosen(parts)) != line[0]:
                yield from [Edit(Span(*line.span()), chosen)] if chosen else removal(text, Span(*line.span()))


def _is_a_form(parts: list[str]) -> bool:
    """In prose, "[X]" may stand for a name, and "[ ]" for letters left out of a quotation."""
    boxes = parts[1::2]
    if not boxes or any(len(box) == 1 for box in boxes):
        return bool(boxes)
    return not any(map(str.isalpha, parts[0])) or len(set(boxes)) > 1


def _chosen(parts: list[str]) -> str:
    """A line's question with its ticked options, or nothing. `parts` are its words and its boxes in turn."""
    words, boxes = [part.strip() for part in parts[::2]], parts[1::2]
    question, *options = words
    if not options[-1] and (first := QUESTION_AND_OPTION.fullmatch(question)):  # each box follows its option
        question, options = first[1], [first[2].strip(), *options[:-1]]
    chosen = [option for option, box in zip(options, boxes, strict=True) if box in TICKED]
    if len(chosen) == 1 and question and ANSWER.fullmatch(chosen[0]):
        return f"{question.rstrip(':')}{'' if question.endswith('?') else ':'} {chosen[0]}"
    return " ".join((question, *(f"{TICKED_BOX} {option}" for option in chosen))).strip() if chosen else ""


def _cells(text: str, table: Table, empty: tuple[str, ...]) -> Iterator[Edit]:
    answers = dict.fromkeys((*TICKED, *TICKS), "Yes") | dict.fromkeys((*empty, *CROSSES), "No")
    for column, header in zip(zip(*table.rows, strict=True), table.headers, strict=False):
        no_answers = NOT_AVAILABLE if any(FIGURE.fullmatch(cell.of(text)) for cell in column) else ()
        for cell in column:
            if (sign := cell.of(text).rstrip("\ufe0f")) in answers and sign not in no_answers:
                if ANSWER.fullmatch(header):  # under "Yes" and "No", any mark picks its column
                    yield Edit(cell, "" if sign in empty else header)
                else:
                    yield Edit(cell, answers[sign])
