"""The one shape that every draft and source is read into."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from itertools import pairwise
from typing import Any, NamedTuple, overload


@dataclass(frozen=True, order=True, slots=True)
class Span:
    """The range [start, end) of a text, in code points."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def contains(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def shifted(self, offset: int) -> "Span":
        return Span(self.start + offset, self.end + offset)


class BlockKind(StrEnum):
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    LIST_ITEM = "list_item"
    QUOTE = "quote"
    CAPTION = "caption"
    CODE = "code"
    TABLE_ROW = "table_row"
    TURN = "turn"
    CORRECTION = "correction"
    LISTED_CLAIM = "listed_claim"


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph or its like. A turn's span includes the speaker's label, where the source prints one."""

    kind: BlockKind
    span: Span
    page: int | None = None
    speaker: str | None = None
    timestamp: str | None = None


class Rows(Sequence[tuple[Span, ...]]):
    """The cells of a table, row by row. They are packed, since a million spans would take over 100 MB."""

    def __init__(self, rows: Iterable[Iterable[Span]] = ()) -> None:
        self.edges, self.breaks = array("q"), array("q", [0])
        for row in rows:
            for cell in row:
                self.edges.extend((cell.start, cell.end))
            self.breaks.append(len(self.edges))

    def __len__(self) -> int:
        return len(self.breaks) - 1

    @overload
    def __getitem__(self, index: int) -> tuple[Span, ...]: ...

    @overload
    def __getitem__(self, index: slice) -> "Rows": ...

    def __getitem__(self, index: int | slice) -> "tuple[Span, ...] | Rows":
        if isinstance(index, slice):
            return Rows(self[row] for row in range(len(self))[index])
        row = range(len(self))[index]
        edges = self.edges[self.breaks[row] : self.breaks[row + 1]]
        return tuple(map(Span, edges[::2], edges[1::2]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows) and (self.edges, self.breaks) == (other.edges, other.breaks)

    def __hash__(self) -> int:
        return hash(self.edges.tobytes())

    def packed(self) -> dict[str, list[int]]:
        return {"edges": self.edges.tolist(), "breaks": self.breaks.tolist()}

    @staticmethod
    def unpacked(_kind: type, data: Any) -> "Rows":
        """As msgspec calls it. Snapshots never change, so earlier ones still have a list of spans for each row."""
        if isinstance(data, list):
            return Rows((Span(**cell) for cell in row) for row in data)
        rows = Rows()
        rows.edges, rows.breaks = array("q", data["edges"]), array("q", data["breaks"])
        return rows

    def column(self, place: int, text: str) -> Iterator[str]:
        """What each row has in that place."""
        for start, end in pairwise(self.breaks):
            at = start + 2 * place
            yield text[self.edges[at] : self.edges[at + 1]] if at < end else ""

    def within(self, extent: Span) -> "Rows":
        """Those that overlap it."""
        first = bisect_right(self, extent.start, key=lambda row: row[-1].end)
        return self[first : bisect_left(self, extent.end, key=lambda row: row[0].start)]


@dataclass(frozen=True, slots=True)
class Table:
    """Each row is a TABLE_ROW block, its cells joined by " | " (in a PDF, by a tab).

    `headers` has one entry for each column, with stacked headers joined; `rows` are the rows below them.
    An empty cell has an empty span. `caption` is the table's title and any line about its scale.
    """

    span: Span
    caption: str
    headers: tuple[str, ...]
    rows: Rows


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    span: Span


class NoteKind(StrEnum):
    FOOTNOTE = "footnote"
    COMMENT = "comment"
    KEYWORDS = "keywords"


@dataclass(frozen=True, slots=True)
class Note:
    """Text kept out of the body. `anchor` is the text commented on, or the empty span where the mark stood."""

    kind: NoteKind
    text: str
    anchor: Span
    urls: tuple[str, ...] = ()
    author: str | None = None


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str | None = None
    authors: tuple[str, ...] = ()
    publisher: str | None = None
    published: date | None = None
    modified: date | None = None
    language: str | None = None
    wire: str | None = None
    canonical_url: str | None = None


class Strip(NamedTuple):
    """A line or a cell of a picture, in pixels. `top` is less than `bottom`."""

    text: str
    left: int
    top: int
    right: int
    bottom: int

    @property
    def height(self) -> int:
        return self.bottom - self.top


@dataclass(frozen=True, slots=True)
class Scan:
    """What OCR saw on a page, once it was turned by `angle` degrees. With it a passage is marked on the picture."""

    page: int
    angle: float
    strips: tuple[Strip, ...]


@dataclass(frozen=True)
class Document:
    """`text` is all that may serve as evidence, and every span refers to it. Blocks are in order and never overlap.

    `main_text` is the article alone, where that is less than `text`.
    `notices` tell the reader what was assumed, such as "Tracked changes were read as accepted."
    `transcribed`: a machine took some or all of the text down from speech, and may have misheard.
    `borrowed_title`: the title names it, but its author does not stand behind those words, as in a reply's subject.
    """

    text: str
    blocks: tuple[Block, ...]
    tables: tuple[Table, ...] = ()
    links: tuple[Link, ...] = ()
    notes: tuple[Note, ...] = ()
    metadata: Metadata = field(default_factory=Metadata)
    main_text: str | None = None
    notices: tuple[str, ...] = ()
    transcribed: bool = False
    borrowed_title: bool = False
    scans: tuple[Scan, ...] = ()

    @property
    def article(self) -> str:
        return self.main_text or self.text

    @property
    def scanned_pages(self) -> frozenset[int]:
        return frozenset(scan.page for scan in self.scans)

    def time_of(self, span: Span) -> str | None:
        """When the words at the start of the span were spoken, where the source says."""
        return next((block.timestamp for block in self.blocks if block.span.end > span.start), None)

    @property
    def urls(self) -> tuple[str, ...]:
        """Every linked URL once, those in notes included."""
        in_notes = (url for note in self.notes for url in note.urls)
        return tuple(dict.fromkeys((*(link.url for link in self.links), *in_notes)))
