"""Collects paragraphs, tables and notes from any format, and works out the Document's offsets."""

import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from verification.engine.document import Block, BlockKind, Document, Link, Metadata, Note, NoteKind, Rows, Span, Table
from verification.formats.grid import Cell, Row, lay_out
from verification.formats.inline import Content, Line, Mark, is_tidy, pieces_of, plain, set_line
from verification.formats.links import BARE_URL
from verification.formats.parts import NoteBody, Paragraph, TablePart
from verification.formats.references import resolve_references

CELL_SEPARATOR = " | "
# A line that gives a table's title or scale: "Table 2: Exports", "(£ thousand)", "Figures in millions".
TABLE_LABEL = re.compile(
    r"^(table|tab\.|exhibit|schedule) ?[A-Z]?\d|:$"
    r"|(\bin|[$£€]) ?(thousands?|millions?|billions?|['’]?000s?)\b(?! of (?!dollars|pounds|euros))",
    re.IGNORECASE,
)
LONGEST_TABLE_LABEL = 200


class DocumentBuilder:
    """Add the parts in reading order, and the notes at any time. Bare URLs become links by themselves."""

    def __init__(self, base_url: str | None = None) -> None:
        self.base_url = base_url
        self.parts: list[Paragraph | TablePart] = []
        self.notes: dict[str, NoteBody] = {}

    def paragraph(
        self,
        content: Content,
        kind: BlockKind = BlockKind.PARAGRAPH,
        *,
        page: int | None = None,
        speaker: str | None = None,
        timestamp: str | None = None,
        number: int | None = None,
        label: str = "",
    ) -> None:
        """`number` is a list item's own number, where the format keeps it apart from the text.

        `label` is written before the text, unless the paragraph turns out to be a reference.
        """
        self.parts.append(Paragraph(pieces_of(content), kind, page, speaker, timestamp, number, label))

    def table(
        self,
        rows: Sequence[Row],
        *,
        caption: str = "",
        header_rows: int | None = None,
        page: int | None = None,
        separator: str = CELL_SEPARATOR,
    ) -> None:
        """`caption` is written above the table. A heading or a label just before it joins its caption too."""
        grid = lay_out(rows, header_rows)
        for title in (caption, *grid.titles):
            if plain(title):
                self.paragraph(title, BlockKind.CAPTION, page=page)
        if grid.rows or grid.header_rows:
            self.parts.append(TablePart(grid, page, separator))

    def note(self, key: str, content: Content, kind: NoteKind = NoteKind.FOOTNOTE, author: str | None = None) -> None:
        """The note that `Mark(key)` cites: once for each mark. With no mark, its anchor is Span(0, 0)."""
        self.notes[key] = NoteBody(pieces_of(content), kind, plain(author or "") or None)

    def build(self, metadata: Metadata | None = None, notices: Iterable[str] = ()) -> Document:
        """A list of references becomes notes, anchored where `[1]` marks cite them."""
        parts, references = resolve_references(self.parts)
        writer = _Writer(self.base_url)
        for part in parts:
            if isinstance(part, Paragraph):
                writer.paragraph(part)
            else:
                writer.table(part)
        return Document(
            text=writer.text.getvalue(),
            blocks=tuple(writer.blocks),
            tables=tuple(writer.tables),
            links=tuple(writer.links),
            notes=writer.notes(self.notes | references),
            metadata=metadata or Metadata(),
            notices=tuple(dict.fromkeys(notices)),
        )


@dataclass(frozen=True)
class _Written:
    kind: BlockKind
    text: str


class _Writer:
    def __init__(self, base_url: str | None) -> None:
        self.base_url = base_url
        self.text = io.StringIO()
        self.length = 0
        self.blocks: list[Block] = []
        self.tables: list[Table] = []
        self.links: list[Link] = []
        self.range_starts: dict[str, int] = {}
        self.anchors: list[tuple[str, Span]] = []
        self.since_table: list[_Written] = []

    def paragraph(self, part: Paragraph) -> None:
        line = set_line(
            [f"{part.label} ", *part.pieces] if part.label and plain(part.pieces) else part.pieces,
            base_url=self.base_url,
        )
        span = self._write(line, self._break("\n\n") if line.text else "")
        if line.text:
            self.blocks.append(Block(part.kind, span, part.page, part.speaker, part.timestamp))
            self.since_table.append(_Written(part.kind, line.text))

    def table(self, part: TablePart) -> None:
        first, grid = len(self.blocks), part.grid
        written = (self._row(row, part, "\n" if n else "\n\n") for n, row in enumerate(grid.header_rows + grid.rows))
        rows = Rows(islice(written, len(grid.header_rows), None))
        span = Span(self.blocks[first].span.start, self.length)
        self.tables.append(Table(span, _caption(self.since_table), grid.headers, rows))
        self.since_table = []

    def notes(self, bodies: dict[str, NoteBody]) -> tuple[Note, ...]:
        cited = {key for key, _ in self.anchors}
        anchors = [*self.anchors, *((key, Span(0, 0)) for key in bodies if key not in cited)]
        lines = {key: set_line(body.pieces, base_url=self.base_url) for key, body in bodies.items()}
        urls = {key: tuple(dict.fromkeys(link.url for link in line.links)) for key, line in lines.items()}
        return tuple(
            Note(bodies[key].kind, lines[key].text, anchor, urls[key], bodies[key].author)
            for key, anchor in dict.fromkeys(anchors)
            if key in bodies and lines[key].text
        )

    def _row(self, row: list[Cell], part: TablePart, line_break: str) -> tuple[Span, ...]:
        spans = []
        for n, cell in enumerate(row):
            content = "" if n and cell is row[n - 1] else cell.content
            separator = part.separator if n else self._break(line_break)
            if isinstance(content, str) and is_tidy(content) and not BARE_URL.search(content):
                spans.append(self._append(content, separator))
            else:
                spans.append(self._write(set_line(content, breaks=False, base_url=self.base_url), separator))
        self.blocks.append(Block(BlockKind.TABLE_ROW, Span(spans[0].start, self.length), part.page))
        return tuple(spans)

    def _break(self, line_break: str) -> str:
        return line_break if self.blocks else ""

    def _append(self, text: str, separator: str) -> Span:
        start = self.length + len(separator)
        self.text.write(separator + text)
        self.length = start + len(text)
        return Span(start, self.length)

    def _write(self, line: Line, separator: str) -> Span:
        start = self._append(line.text, separator).start
        self.links += (Link(link.url, link.span.shifted(start)) for link in line.links)
        for mark, offset in line.marks:
            at = start + offset
            if isinstance(mark, Mark):
                self.anchors.append((mark.key, Span(min(self.range_starts.pop(mark.key, at), at), at)))
            else:
                self.range_starts[mark.key] = at
        return Span(start, self.length)


def _caption(before: list[_Written]) -> str:
    """The captions and labels directly above a table, up to and including a heading."""
    lines: list[str] = []
    for block in reversed(before[-4:]):
        is_label = len(block.text) <= LONGEST_TABLE_LABEL and TABLE_LABEL.search(block.text)
        if block.kind not in (BlockKind.CAPTION, BlockKind.HEADING) and not is_label:
            break
        lines.insert(0, plain(block.text))
        if block.kind is BlockKind.HEADING:
            break
    return " ".join(lines)
