"""A Word file of a draft that came in another format, with the headings, tables, links and notes that cite for it."""

import io
from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import pairwise

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsmap, qn
from docx.text.paragraph import Paragraph
from lxml import etree
from lxml.builder import ElementMaker

from verification.engine.document import BlockKind, Document, Note, NoteKind, Span, Table
from verification.exports.word.parts import KEEP_SPACES, fit_for_xml
from verification.formats.office.package import Element

_STYLES = {
    BlockKind.HEADING: "Heading 1",
    BlockKind.LIST_ITEM: "List Bullet",
    BlockKind.QUOTE: "Quote",
    BlockKind.CAPTION: "Caption",
}
_make = ElementMaker(namespace=nsmap["w"], nsmap={"w": nsmap["w"]})


def new_file(document: Document) -> bytes:
    writer = _Writer(document)
    tables, written_to = {table.span.start: table for table in document.tables}, 0
    for block in document.blocks:
        if table := tables.get(block.span.start):
            writer.table(table)
            written_to = table.span.end
        elif block.span.start >= written_to:
            writer.fill(writer.file.add_paragraph(style=_STYLES.get(block.kind)), block.span)
    return writer.saved()


class _Writer:
    def __init__(self, document: Document) -> None:
        self.file = docx.Document()
        self.file.core_properties.author = self.file.core_properties.comments = ""
        self._text = document.text
        self._notes = [note for note in document.notes if note.kind is not NoteKind.KEYWORDS and note.anchor.end]
        self._marks: defaultdict[int, list[int]] = defaultdict(list)
        for number, note in enumerate(self._notes, start=1):
            self._marks[note.anchor.end].append(number)
        self._links = {link.span.start: link for link in reversed(document.links)}
        self._cuts = sorted({*self._marks, *self._links, *(link.span.end for link in document.links)})

    def table(self, table: Table) -> None:
        grid = self.file.add_table(0, len(table.headers), style="Table Grid")
        if any(table.headers):
            row = grid.add_row()
            row._tr.get_or_add_trPr().append(_make.tblHeader())
            for cell, header in zip(row.cells, table.headers, strict=True):
                cell.paragraphs[0].add_run(fit_for_xml(header)).bold = True
        for spans in table.rows:
            for cell, span in zip(grid.add_row().cells, spans, strict=False):
                self.fill(cell.paragraphs[0], span)

    def fill(self, paragraph: Paragraph, span: Span) -> None:
        inner = self._cuts[bisect_right(self._cuts, span.start) : bisect_left(self._cuts, span.end)]
        link = None
        content: Element = paragraph._p
        for start, end in pairwise([span.start, *inner, span.end] if span.end > span.start else []):
            link = self._links.get(start) or (link if link and start < link.span.end else None)
            run = paragraph.add_run(fit_for_xml(self._text[start:end]))
            if link:
                run.underline = True
                key = self.file.part.relate_to(fit_for_xml(link.url), RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
                content.append(_make.hyperlink({qn("r:id"): key}, run._r))
            for number in self._marks.get(end, ()):
                content.append(_raised(_make.footnoteReference({qn("w:id"): str(number)})))

    def saved(self) -> bytes:
        if self._notes:
            notes = _make.footnotes(*(_footnote(number, note) for number, note in enumerate(self._notes, start=1)))
            xml = etree.tostring(notes, xml_declaration=True, encoding="UTF-8", standalone=True)
            part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, self.file.part.package)
            self.file.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
        saved = io.BytesIO()
        self.file.save(saved)
        return saved.getvalue()


def _footnote(number: int, note: Note) -> Element:
    text = " ".join(["", note.text, *(url for url in note.urls if url not in note.text)])
    words = _make.r(_make.t(fit_for_xml(text), KEEP_SPACES))
    return _make.footnote({qn("w:id"): str(number)}, _make.p(_raised(_make.footnoteRef()), words))


def _raised(mark: Element) -> Element:
    return _make.r(_make.rPr(_make.vertAlign({qn("w:val"): "superscript"})), mark)
