"""PowerPoint files, through python-pptx: each slide's title, and then the rest from top to bottom."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

from lxml import etree
from pptx import Presentation

from verification.config import Limits
from verification.engine.document import BlockKind, Document, NoteKind
from verification.formats.grid import Cell
from verification.formats.inline import Linked, Piece
from verification.formats.notices import STRUCK_OUT
from verification.formats.office.content import Findings, Item, Rows, flattened, raised
from verification.formats.office.package import Element, Package, attribute, name_of, whole
from verification.formats.parts import Paragraph
from verification.formats.symbol_fonts import as_drawn
from verification.formats.tabular.number_formats import EPOCH_1900, shown

HIDDEN_SLIDES = "Hidden slides were left out."
FURNITURE = ("sldNum", "dt")


def read_pptx(data: bytes, limits: Limits) -> Document:
    """A speaker's notes are not shown with the slide, so they are notes."""
    package = Package(data, limits)
    findings, items = Findings(), list[Item]()
    deck = Presentation(io.BytesIO(data))
    for number, slide in enumerate(deck.slides):
        if slide.element.get("show") in ("0", "false"):
            findings.notices.append(HIDDEN_SLIDES)
            continue
        reader = _Slide(slide, findings)
        on_the_slide = [shape for shape in slide.shapes if _is_on_the_slide(shape, deck)]
        findings.notices += [STRUCK_OUT] if len(on_the_slide) < len(slide.shapes) else []
        items += reader.items(on_the_slide)
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
            items.append(Paragraph(findings.note(f"slide {number}", [Paragraph([notes.text])], NoteKind.COMMENT)))
    return findings.document(items, *package.title_and_authors())


def _is_on_the_slide(shape: Any, deck: Any) -> bool:
    """Old wording is often dragged off the edge, and not deleted."""
    extents = (shape.left, shape.width, deck.slide_width), (shape.top, shape.height, deck.slide_height)
    return all(-length <= start < edge for start, length, edge in extents if start and length and edge)


class _Slide:
    def __init__(self, slide: Any, findings: Findings) -> None:
        self.part, self.title, self.findings = slide.part, slide.shapes.title, findings

    def items(self, shapes: Iterable[Any]) -> Iterator[Item]:
        for shape in sorted(shapes, key=lambda shape: (shape != self.title, shape.top or 0, shape.left or 0)):
            element = shape.element
            if attribute(element.find("*/{*}cNvPr"), "hidden") in ("1", "true"):
                self.findings.notices.append(STRUCK_OUT)
            elif name_of(element) == "grpSp":
                yield from self.items(shape.shapes)
            elif getattr(shape, "has_table", False):
                yield Rows([list(self._cells(row)) for row in element.iter("{*}tr")])
            elif getattr(shape, "has_chart", False):
                yield from self._chart(shape.chart.element)
            elif (diagram := element.find(".//{*}relIds")) is not None:  # SmartArt keeps its words in another part
                words = self.part.related_part(attribute(diagram, "dm")).blob
                yield from self._paragraphs(etree.fromstring(words, etree.XMLParser(resolve_entities=False)))
            elif attribute(element.find(".//{*}ph"), "type") not in FURNITURE:
                yield from self._paragraphs(element, BlockKind.HEADING if shape == self.title else BlockKind.PARAGRAPH)

    def _paragraphs(self, container: Element, kind: BlockKind = BlockKind.PARAGRAPH) -> list[Item]:
        return [Paragraph(self._pieces(paragraph), kind) for paragraph in container.iter("{*}p")]

    def _pieces(self, paragraph: Element) -> list[Piece]:
        pieces: list[Piece] = []
        for run in paragraph.iterchildren("{*}r", "{*}fld", "{*}br"):
            look = run.find("{*}rPr")
            if attribute(look, "strike") not in ("", "noStrike"):
                self.findings.notices.append(STRUCK_OUT)
                continue
            text = as_drawn(run.findtext("{*}t", "\n"), attribute(run.find("{*}rPr/{*}latin"), "typeface"))
            text = raised(pieces, text) if whole(attribute(look, "baseline")) else text
            link = self.part.rels.get(attribute(run.find("{*}rPr/{*}hlinkClick"), "id"))
            pieces.append(Linked(text, link.target_ref) if link and link.is_external else text)
        return pieces

    def _cells(self, row: Element) -> Iterator[Cell]:
        for cell in row.iterchildren("{*}tc"):
            if not {cell.get("hMerge"), cell.get("vMerge")} & {"1", "true"}:
                spans = (whole(cell.get(name), 1) for name in ("gridSpan", "rowSpan"))
                yield Cell(flattened(self._paragraphs(cell)), next(spans), next(spans))

    def _chart(self, chart: Element) -> Iterator[Item]:
        """The values that it draws, as a table under its titles."""
        for title in chart.iter("{*}title"):
            yield from self._paragraphs(title, BlockKind.CAPTION)
        series = [(one, _points(one.find("{*}val"))) for one in chart.iter("{*}ser")]
        if categories := _points(series[0][0].find("{*}cat")) if series else {}:
            names = (Cell(one.findtext("{*}tx//{*}v", ""), header=True) for one, _ in series)
            rows = ([Cell(name), *(Cell(values.get(n, "")) for _, values in series)] for n, name in categories.items())
            yield Rows([[Cell(header=True), *names], *rows])


def _points(values: Element | None) -> dict[str, str]:
    """By their place. Categories on two levels give the inner one's name and then the outer one's."""
    points: dict[str, str] = {}
    code = "" if values is None else values.findtext(".//{*}formatCode", "")
    for point in () if values is None else values.iter("{*}pt"):
        value, place = point.findtext("{*}v", ""), point.get("idx", "")
        points[place] = f"{points.get(place, '')} {shown(value, code, EPOCH_1900) if code else value}".strip()
    return points
